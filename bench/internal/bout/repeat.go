package bout

import (
	"context"
	"image"

	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/gpu"
)

// SwapName is the span in which a frame waits for the window.
const SwapName = "swap"

// Repeat is a run that is timed.
type Repeat struct {
	stage   *stage
	profile *gpu.Profile
	timed   func(number int, frame gpu.Frame)
	told    int // the last frame that the profile has given
	drained int // the last before the device was left to run dry
}

// Open opens a world. Timed will be called with each measured frame, in order and a few frames late.
func Open(v Venue, w *work.Loaded, timed func(number int, frame gpu.Frame)) (*Repeat, error) {
	s, err := openStage(v.Device, w, v.Swap)
	if err != nil {
		return nil, err
	}
	return &Repeat{stage: s, timed: timed, told: s.frame}, nil
}

// Start runs the ticks before the first frame, and starts the clock.
func (r *Repeat) Start(ctx context.Context, timing gpu.Timing) error {
	s := r.stage
	if err := s.stepTo(ctx, s.work.Lead); err != nil {
		return err
	}
	r.profile = s.world.Device().StartProfile(timing)
	return nil
}

// RunTo runs the frames up to that one, and waits for the device.
func (r *Repeat) RunTo(ctx context.Context, frame int) error {
	s := r.stage
	for r.drained = s.frame; s.frame < frame; {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := r.frame(); err != nil {
			return err
		}
		r.collect()
	}
	err := s.world.Device().Finish()
	r.collect()
	return err
}

func (r *Repeat) frame() error {
	s := r.stage
	r.profile.Begin()
	defer r.profile.End()
	if s.tickDue() {
		if err := s.step(); err != nil {
			return err
		}
	}
	if err := s.draw(); err != nil {
		return err
	}
	if s.shown() {
		r.profile.Wait(SwapName, s.swap)
	}
	return nil
}

func (r *Repeat) collect() {
	for frame, ok := r.profile.Next(); ok; frame, ok = r.profile.Next() {
		if r.told == r.drained {
			frame.Time = overlapped(frame)
		}
		if r.told++; r.told >= r.stage.work.First {
			r.timed(r.told, frame)
		}
	}
}

// overlapped returns the time of a frame that found the device idle, as it would have been in a full
// queue: the longer of the two sides' work, and not their sum.
func overlapped(f gpu.Frame) gpu.Interval {
	for _, span := range f.Spans {
		if span.GPU != (gpu.Interval{}) {
			length := max(f.Time.End()-max(span.GPU.Start, f.Time.Start), f.CPU.Length)
			return gpu.Interval{Start: f.Time.End() - length, Length: length}
		}
	}
	return f.Time
}

// Outcome returns the hash and the last frame's thumbnail, which is nil if nothing is drawn.
func (r *Repeat) Outcome() (hash string, picture *image.RGBA, err error) {
	r.profile.Stop()
	r.collect()
	if hash, err = r.stage.hash(); err == nil {
		picture, err = r.stage.picture()
	}
	return hash, picture, err
}

// Close frees the world.
func (r *Repeat) Close() {
	if r.profile != nil {
		r.profile.Stop()
	}
	r.stage.close()
}
