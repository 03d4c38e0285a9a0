package report

import (
	"cmp"
	"errors"
	"fmt"
)

const (
	mostScenes = 10_000
	// A nanosecond and about a year. Between them no sum, square or ratio of times overflows.
	leastMS, mostMS = 1e-6, 3e10
)

// settle refuses a decoded report with figures that no run gives, and makes its missing lists empty.
func (r *Report) settle() error {
	if len(r.Scenes) > mostScenes {
		return fmt.Errorf("is too large: it has %d scenes, and a report may have %d", len(r.Scenes), mostScenes)
	}
	r.Scenes, r.Skipped, r.Warnings, r.Definitions = listed(r.Scenes), listed(r.Skipped), listed(r.Warnings), listed(r.Definitions)
	for i := range r.Scenes {
		s := &r.Scenes[i]
		if err := s.possible(); err != nil {
			return fmt.Errorf("scenes[%d] (%.64q): %w", i, s.Name, err)
		}
		s.Passes, s.Repeats, s.Spikes, s.Hashes = listed(s.Passes), listed(s.Repeats), listed(s.Spikes), listed(s.Hashes)
	}
	return nil
}

func listed[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func (s *Scene) possible() error {
	if s.Name == "" {
		return errors.New("has no name")
	}
	// A scene that is wrong may fail before it is timed.
	if len(s.Repeats) == 0 && s.FrameMS == (Times{}) && s.Valid != nil && !*s.Valid {
		return nil
	}
	if len(s.Repeats) == 0 {
		return errors.New("has no repeats")
	}
	if s.LastFrame < s.FirstFrame {
		return fmt.Errorf("last_frame: %d is before first_frame, %d", s.LastFrame, s.FirstFrame)
	}
	err := cmp.Or(s.FrameMS.possible(), notNegative("units", s.Units), notNegative("first_frame", s.FirstFrame), notNegative("ticks", s.Ticks),
		notNegative("first_tick", s.FirstTick), notNegative("spread", s.Spread), notNegative("units_per_second", s.UnitsPerSecond), notNegative("device_memory_bytes", s.Memory),
		timeFrom(0, "cpu_ms", s.CPUMS), timeFrom(0, "gpu_ms", s.GPUMS))
	if err != nil {
		return err
	}
	for i, repeat := range s.Repeats {
		if err := repeat.FrameMS.possible(); err != nil {
			return fmt.Errorf("repeats[%d].%w", i, err)
		}
	}
	for i, pass := range s.Passes {
		if err := cmp.Or(timeFrom(0, "gpu_ms", pass.GPUMS), timeFrom(0, "cpu_ms", pass.CPUMS)); err != nil {
			return fmt.Errorf("passes[%d].%w", i, err)
		}
	}
	return nil
}

func (t Times) possible() error {
	err := cmp.Or(timeFrom(leastMS, "frame_ms.mean", t.Mean), timeFrom(leastMS, "frame_ms.p50", t.P50), timeFrom(leastMS, "frame_ms.p95", t.P95),
		timeFrom(leastMS, "frame_ms.p99", t.P99), timeFrom(leastMS, "frame_ms.worst", t.Worst))
	// The mean of equal times can round to just above them.
	const rounding = 1 + 1e-6
	if err == nil && (t.P50 > t.P95 || t.P95 > t.P99 || t.P99 > t.Worst || t.Mean > t.Worst*rounding) {
		return fmt.Errorf("frame_ms: mean %v, p50 %v, p95 %v, p99 %v and worst %v are impossible together", t.Mean, t.P50, t.P95, t.P99, t.Worst)
	}
	return err
}

func timeFrom(least float64, key string, ms float64) error {
	if ms < least || ms > mostMS {
		return fmt.Errorf("%s: %v is impossible; it must be from %v to %v ms", key, ms, least, mostMS)
	}
	return nil
}

func notNegative[Number int | int64 | float64](key string, n Number) error {
	if n < 0 {
		return fmt.Errorf("%s: %v is impossible; it must be 0 or more", key, n)
	}
	return nil
}
