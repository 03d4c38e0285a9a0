package ledger

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/bout"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

func ms(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

func pass(name string, device float64) gpu.Span {
	return gpu.Span{Name: name, GPU: gpu.Interval{Length: ms(device)}}
}

func wait(name string, idle float64) gpu.Span {
	return gpu.Span{Name: name, Waits: true, CPU: gpu.Interval{Length: ms(idle)}}
}

// frame lasts as long as its parts, end to end.
func frame(inGo float64, spans ...gpu.Span) gpu.Frame {
	f := gpu.Frame{Go: ms(inGo), Spans: spans, Time: gpu.Interval{Length: ms(inGo)}}
	for _, span := range spans {
		f.Time.Length += span.GPU.Length + span.CPU.Length
	}
	return f
}

func fill(repeats, frames int, of func(repeat, number int) gpu.Frame) (l *Ledger, s report.Scene) {
	l = &Ledger{}
	for repeat := 1; repeat <= repeats; repeat++ {
		for number := 1; number <= frames; number++ {
			l.Add(number, number, of(repeat, number), report.Work{Alive: 1000})
		}
		l.EndRepeat(time.Duration(repeat)*time.Second, "hash")
	}
	l.Fill(&s, gpu.Fences)
	return l, s
}

func TestFiguresAreOfAllRepeatsThatEnded(t *testing.T) {
	l, _ := fill(2, 500, func(repeat, number int) gpu.Frame { return frame(0, pass("a", float64(500*(repeat-1)+number))) })
	l.Add(1, 1, frame(0, pass("unfinished", 1e6)), report.Work{})
	var s report.Scene
	l.Fill(&s, gpu.Fences)
	if want := (report.Times{Mean: 500.5, P50: 500, P95: 950, P99: 990, Worst: 1000}); s.FrameMS != want {
		t.Errorf("got %+v, want %+v", s.FrameMS, want)
	}
	for name, pair := range map[string][2]float64{
		"1% low": {s.FPS.Low1, 1000 / 995.5}, "0.1% low": {s.FPS.LowTenth, 1}, "spread": {s.Spread, 250 * math.Sqrt2 / 500.5},
		"units a second": {s.UnitsPerSecond, 1000 / 0.5005}, "pass": {s.Passes[1].GPUMS, 500.5}, "passes": {float64(len(s.Passes)), 2},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestTheLimitIsTheGPUOnlyIfItWasKeptBusy(t *testing.T) {
	for _, c := range []struct {
		timing       gpu.Timing
		device, swap float64 // in a frame of 10 ms
		want         report.Limit
	}{
		{gpu.Timers, 9.5, 0, report.GPU}, {gpu.Timers, 9.5, 9, report.GPU}, {gpu.Timers, 6, 0, report.CPU}, {gpu.Timers, 6, 8, report.Presentation},
		{gpu.Fences, 6, 0, report.GPU}, {gpu.Fences, 4, 1, report.CPU}, {gpu.Fences, 2, 7, report.Presentation},
	} {
		f := frame(0, pass("a", c.device), wait(bout.SwapName, c.swap))
		f.Time.Length = ms(10)
		l, s := fill(1, 3, func(int, int) gpu.Frame { return f })
		if l.Fill(&s, c.timing); s.Limit != c.want {
			t.Errorf("%+v: got %s", c, s.Limit)
		}
	}
}

func TestASpikeNamesThePassThatGrewNotTheLargest(t *testing.T) {
	_, s := fill(3, 50, func(repeat, number int) gpu.Frame {
		switch {
		case number == 7:
			return frame(1, pass("large", 21), pass("rare", 9))
		case number == 9 && repeat == 2:
			return frame(8, pass("large", 20))
		case number == 11:
			return frame(1, pass("large", 20), wait(bout.SwapName, 5))
		}
		return frame(1, pass("large", 20))
	})
	want := []report.Spike{
		{Frame: 7, Repeat: 1, Tick: 7, MS: 31, Pass: "rare", PassMS: 9, Recurs: 3},
		{Frame: 9, Repeat: 2, Tick: 9, MS: 28, Pass: "go", PassMS: 8, UsualMS: 1, Recurs: 1},
		{Frame: 11, Repeat: 1, Tick: 11, MS: 26, Pass: "wait", PassMS: 5, Recurs: 3},
	}
	if !slices.Equal(s.Spikes, want) {
		t.Errorf("got  %+v\nwant %+v", s.Spikes, want)
	}
}

func TestALongSoakKeepsFewFramesButTheWorst(t *testing.T) {
	_, s := fill(500, 500, func(repeat, number int) gpu.Frame {
		if repeat == 338 && number == 5 {
			return frame(0, pass("a", 1), pass("late", 50))
		}
		return frame(0, pass("a", 1))
	})
	if len(s.Frames) > mostKept+worstKept || len(s.Frames) < mostKept/4 || s.Spikes[0].Repeat != 338 || s.FrameMS.Worst != 51 || len(s.Repeats) != 500 {
		t.Errorf("%d frames are kept, and the worst is %+v", len(s.Frames), s.Spikes[0])
	}
	if slices.ContainsFunc(s.Frames, func(f report.Frame) bool { return len(f.PassGPU) != len(s.Passes) }) {
		t.Error("a frame lacks a pass")
	}
}

func TestASoakTellsThrottlingFromNoise(t *testing.T) {
	for name, c := range map[string]struct {
		repeats int
		ms      func(repeat int) float64
		want    bool
	}{
		"steady":          {40, func(int) float64 { return 10 }, false},
		"warming":         {40, func(r int) float64 { return 10 + float64(r)/20 }, true},
		"noisy":           {40, func(r int) float64 { return 10 + float64(r*7%10) + float64(r)/30 }, false},
		"too few to tell": {3, func(r int) float64 { return 10 * float64(r) }, false},
	} {
		l, _ := fill(c.repeats, 2, func(repeat, _ int) gpu.Frame { return frame(0, pass("a", c.ms(repeat))) })
		if soak := l.Soak(time.Minute); soak.Throttled != c.want {
			t.Errorf("%s: %+v", name, soak)
		}
	}
}
