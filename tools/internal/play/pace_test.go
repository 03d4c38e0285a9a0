package play

import (
	"math"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/prefs"
)

// bench is a pace on a device whose ticks and frames take set times.
type bench struct {
	pace
	meter      meter
	now, last  time.Time
	tick, draw time.Duration
	ticks, end int
}

func newBench(speed float64, tick, draw time.Duration) *bench {
	b := &bench{tick: tick, draw: draw, end: math.MaxInt}
	b.pace = pace{speed: speed, clock: func() time.Time { return b.now }}
	return b
}

func (b *bench) shown() float64 { return float64(b.ticks) - b.lag }

// frame returns how many ticks it ran.
func (b *bench) frame() int {
	ticks, shown, elapsed := b.ticks, b.shown(), b.now.Sub(b.last)
	b.last = b.now
	b.advance(elapsed, b.draw, func() bool {
		if b.ticks == b.end {
			return false
		}
		b.ticks, b.now = b.ticks+1, b.now.Add(b.tick)
		return true
	})
	b.meter.count(elapsed, b.shown()-shown)
	b.now = b.now.Add(b.draw)
	return b.ticks - ticks
}

func TestPictureKeepsToRealTimeAtAnyFrameRate(t *testing.T) {
	for _, speed := range []float64{prefs.LeastSpeed, 1, 8} {
		for _, draw := range []time.Duration{7 * time.Millisecond, 300 * time.Millisecond} {
			b := newBench(speed, time.Millisecond, draw)
			for range 500 {
				b.frame()
				if want := b.last.Sub(time.Time{}).Seconds() * 20 * speed; math.Abs(b.shown()-want) > 1e-6 || b.lag < 0 || b.lag > 1 {
					t.Fatalf("at speed %v, frames of %v show tick %v with a lag of %v, want %v", speed, draw, b.shown(), b.lag, want)
				}
			}
			if b.meter.slowed(speed) || b.meter.framesASecond == 0 {
				t.Errorf("at speed %v, frames of %v measure %+v", speed, draw, b.meter)
			}
		}
	}
}

func TestSlowDeviceSlowsTheBattleAndLeavesNoBacklog(t *testing.T) {
	b := newBench(4, 3*time.Second, 10*time.Millisecond)
	b.frame()
	for range 10 {
		if ticks := b.frame(); ticks != 1 {
			t.Fatalf("a frame ran %d ticks of three seconds", ticks)
		}
	}
	if !b.meter.slowed(4) || math.Abs(b.meter.speed-1/3.01/20) > 1e-6 {
		t.Errorf("measured %+v", b.meter)
	}
	b.tick = 0
	b.frame()
	if ticks := b.frame(); ticks > 1 {
		t.Errorf("once the device was fast, a frame of 10 ms ran %d ticks", ticks)
	}
}

func TestTicksTakeABoundedPartOfAFrame(t *testing.T) {
	for draw, want := range map[time.Duration]int{time.Millisecond: 5, 100 * time.Millisecond: 20, 5 * time.Second: 40} {
		b := newBench(prefs.MostSpeed, 5*time.Millisecond, draw)
		for range 5 {
			b.frame()
		}
		if ticks := b.frame(); ticks != want {
			t.Errorf("frames of %v run %d ticks of 5 ms, want %d", draw, ticks, want)
		}
	}
}

func TestPauseHoldsThePictureAndEachStepIsOneTick(t *testing.T) {
	b := newBench(1, 0, 30*time.Millisecond)
	b.frame()
	b.frame()
	b.togglePause()
	if before := b.shown(); b.frame() != 0 || b.shown() != before || b.lag == 0 {
		t.Errorf("a pause between ticks, at %v, moved to %v", before, b.shown())
	}
	b.togglePause()
	b.step(false)
	b.step(false)
	b.step(true) // a held key waits for the device
	if ticks := b.frame() + b.frame(); ticks != 2 || b.lag != 0 || !b.paused {
		t.Errorf("two steps ran %d ticks, to %+v", ticks, b.pace)
	}
}

func TestPictureComesToRestOnTheLastTick(t *testing.T) {
	b := newBench(1, 0, 30*time.Millisecond)
	b.end = 3
	for range 10 {
		b.frame()
	}
	if b.shown() != 3 {
		t.Errorf("it rests at %v", b.shown())
	}
}
