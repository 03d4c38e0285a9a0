package gpu

import (
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func framesOf(p *Profile) (frames []Frame) {
	for frame, ok := p.Next(); ok; frame, ok = p.Next() {
		frames = append(frames, frame)
	}
	return frames
}

func TestAProfileHasTheCommandsOfItsFramesInOrder(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		for _, timing := range []Timing{Timers, Fences} {
			d := openDevice(t, Options{})
			source, result := bufferOf(t, d, "source", 0), bufferOf(t, d, "result", 0)
			program := programOf(t, d, Buffers{"source": source, "result": result}, add)
			back := d.NewSet(nil).Readback("back", 16)
			p := d.StartProfile(timing)
			for range 2 {
				program.Dispatch(1, word(0)) // in no frame
				p.Begin()
				source.Write(0, word(1))
				program.Dispatch(1, word(0))
				back.Start(result)
				p.Wait("screen", func() {})
				source.Fill(0)
				p.End()
			}
			p.Stop()
			frames := framesOf(p)
			if len(frames) != 2 || p.Timing() != timing || d.Err() != nil {
				t.Fatalf("%s: %d frames by %s, %v", timing, len(frames), p.Timing(), d.Err())
			}
			for _, f := range frames {
				var names []string
				for _, span := range f.Spans {
					if span.Name != "submit" {
						names = append(names, span.Name)
					}
					if span.CPU.Start < f.CPU.Start || span.CPU.End() > f.CPU.End() {
						t.Errorf("%s: %+v lies outside %+v", timing, span, f.CPU)
					}
				}
				f.Barriers = min(f.Barriers, 1)
				if !slices.Equal(names, []string{"transfer", "add", "transfer", "screen", "transfer"}) || f.Go < 0 ||
					f.Traffic != (Traffic{Dispatches: 1, Barriers: 1, Uploaded: 4, Downloaded: 16, Copied: 16}) {
					t.Errorf("%s: got %v, %+v", timing, names, f.Traffic)
				}
			}
		}
	})
}

func TestAFrameMayHaveMoreCommandsThanTheDeviceHasTimers(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		buffer, p := bufferOf(t, d, "filled", 0), d.StartProfile(Timers)
		p.Begin()
		for range driver.Timers + 100 {
			buffer.Fill(0)
		}
		p.Stop()
		frame, _ := p.Next()
		spans := slices.DeleteFunc(frame.Spans, func(s Span) bool { return s.Name != "transfer" })
		if len(spans) != driver.Timers+100 || !slices.IsSortedFunc(spans, func(a, b Span) int { return int(a.GPU.Start - b.GPU.Start) }) {
			t.Errorf("%d spans, or some out of order", len(spans))
		}
	})
}

// lagging is a device whose every command takes an hour, and which runs only when it is told to.
type lagging struct {
	driver.Device
	clock    time.Duration
	taken    map[int]time.Duration
	done     time.Duration // it has run up to here
	finishes int
}

func (l *lagging) Fill(driver.Buffer, int, uint32) { l.clock += time.Hour }
func (l *lagging) Stamp(timer int)                 { l.taken[timer] = l.clock }
func (l *lagging) Finish()                         { l.done, l.finishes = l.clock, l.finishes+1 }
func (l *lagging) Stamped(timer int) (time.Duration, bool) {
	return l.taken[timer], l.taken[timer] <= l.done
}

func TestTimersAreReadWithoutWaitingAndQueuedFramesDoNotCountTwice(t *testing.T) {
	d := openDevice(t, Options{})
	buffer := bufferOf(t, d, "filled", 0)
	slow := &lagging{Device: d.driver, taken: map[int]time.Duration{}}
	d.driver = slow
	p := d.StartProfile(Timers)
	slow.finishes = 0
	for commands := 1; commands <= 3; commands++ {
		p.Begin()
		for range commands {
			buffer.Fill(0)
		}
		p.End()
	}
	slow.done = 4 * time.Hour // into the third frame
	frames := framesOf(p)
	if len(frames) != 2 || slow.finishes != 0 {
		t.Fatalf("%d frames were ready, after %d waits", len(frames), slow.finishes)
	}
	p.Stop()
	for i, f := range append(frames, framesOf(p)...) {
		if f.Time.Length.Round(time.Minute) != time.Duration(i+1)*time.Hour || f.Spans[0].GPU.Length != time.Hour {
			t.Errorf("frame %d took %v, and its first command %v", i, f.Time.Length, f.Spans[0].GPU.Length)
		}
	}
}
