package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/load"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Rig is a device to run on.
type Rig struct {
	Device  *gpu.Device
	Shaders report.Shaders // those that it uses, for the report
	// Swap is set for a window's device, and shows what has been presented.
	Swap func()
	// Timed, if set, is called with each measured frame. Each repeat has a profile, and a clock, of its own.
	Timed func(timers profile.Timers, scene string, repeat, number int, frame gpu.Frame)
}

// Progress is how far one run through a scene has come.
type Progress struct {
	Scene, Run string // such as "melee" and "repeat 2 of 5"
	Frame, Of  int
}

// session is a benchmark that is running.
type session struct {
	*Benchmark
	ctx      context.Context
	sides    []*side
	progress func(Progress)
	unfit    bool // a scene was too large, and so holds no rate
}

// side is a rig, and what has been found of it.
type side struct {
	Rig
	heater *load.Heater // nil on a software driver, which would take the CPU from the loading
	report *report.Report
}

// Run returns a report for each rig. Several take turns every few frames, so that they meet the same
// noise. The end of ctx, or an error, leaves them with the scenes so far. Progress may be nil.
func (b *Benchmark) Run(ctx context.Context, progress func(Progress), rigs ...Rig) (reports []*report.Report, err error) {
	s := &session{Benchmark: b, ctx: ctx, progress: progress}
	if progress == nil {
		s.progress = func(Progress) {}
	}
	for _, rig := range rigs {
		one := &side{Rig: rig, report: b.newReport(rig)}
		if one.report.Timers, err = profile.CheckTimers(rig.Device); err == nil && (!rig.Device.Info().Software || b.heatsSoftware) {
			one.heater, err = load.NewHeater(rig.Device)
		}
		if err != nil {
			return nil, err
		}
		if one.heater != nil {
			defer one.heater.Close()
		}
		s.sides, reports = append(s.sides, one), append(reports, one.report)
	}
	for i := 0; i < len(b.works) && len(rigs) > 0; i++ {
		w := b.works[i]
		if err == nil {
			err = s.scene(w)
		}
		if err != nil && !slices.ContainsFunc(reports[0].Scenes, func(scene report.Scene) bool { return scene.Name == w.Name }) {
			s.skip(w, "the run was cut short")
		}
	}
	interrupted := ctx.Err() != nil && errors.Is(err, ctx.Err())
	for _, r := range reports {
		r.Interrupted = err != nil
		if conclude(r); s.unfit && b.settings.TargetFPS > 0 {
			r.Passed = new(false)
		}
	}
	if interrupted {
		err = nil
	}
	return reports, err
}

// scene runs a piece of work, or notes why not.
func (s *session) scene(w work.Work) error {
	if why := s.whyNoDrawing(); why != "" && w.Drawn {
		if w.OfSuite() {
			s.skip(w, why)
			return nil
		}
		if w.Drawn = false; !s.settings.NoDraw {
			s.warn(fmt.Sprintf("only the ticks of %s were timed: %s", w.Name, why))
		}
	}
	measure := s.measure
	if s.settings.Capacity {
		measure = s.search
	}
	scenes, err := measure(w)
	for i, scene := range scenes {
		s.sides[i].report.Scenes = append(s.sides[i].report.Scenes, scene)
	}
	if w.OfSuite() && lacksRoom(err) {
		s.skip(w, causeOf(err))
		s.unfit = true
		return nil
	}
	if err != nil && !errors.As(err, new(scenario.Faults)) {
		return fmt.Errorf("%s: %w", w.Name, err)
	}
	return err
}

func (s *session) whyNoDrawing() string {
	for _, one := range s.sides {
		if backend := one.Device.Info().Backend; backend != gpu.GL {
			return fmt.Sprintf("the %s back end does not draw", backend)
		}
	}
	if s.settings.NoDraw {
		return "drawing is switched off"
	}
	return ""
}

// lacksRoom reports whether a scene of the suite, which has no other faults, is too large for the device or for its own map.
func lacksRoom(err error) bool {
	return errors.As(err, new(scenario.Faults)) || errors.Is(err, gpu.ErrNoRoom)
}

// causeOf leaves out the place in a scene's file, which the user never sees.
func causeOf(err error) string {
	if faults, ok := errors.AsType[scenario.Faults](err); ok && len(faults) > 0 {
		return faults[0].Cause
	}
	return err.Error()
}

func (s *session) skip(w work.Work, why string) {
	for _, one := range s.sides {
		one.report.Skipped = append(one.report.Skipped, report.Skipped{Name: w.Name, Reason: why})
	}
}

func (s *session) warn(warning string) {
	for _, one := range s.sides {
		one.warn(warning)
	}
}

func (one *side) warn(warning string) {
	if !slices.Contains(one.report.Warnings, warning) {
		one.report.Warnings = append(one.report.Warnings, warning)
	}
}
