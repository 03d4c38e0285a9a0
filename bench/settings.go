package bench

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Settings say what to run. A zero asks for what the preset has, or for nothing.
type Settings struct {
	// Scenes are scenes of the suite, scenario files, built-in scenarios, saves and replays. With none, the whole suite runs.
	Scenes []string
	Preset string // "standard" by default

	Units   int // in each scene of the suite
	Ticks   scenario.Tick
	Seed    *uint64
	Size    image.Point
	Samples int
	Camera  string // of the scenarios, and in place of a replay's own
	NoDraw  bool   // as on a device that cannot draw: scenarios only run their ticks, and the suite's drawn scenes are skipped

	FirstFrame, LastFrame int           // the frames to measure, if not all
	At                    scenario.Tick // or else those within a second of this tick
	Repeats               int
	Duration              time.Duration // for which to go on repeating each scene

	TargetFPS float64
	Capacity  bool // search for the most units that hold TargetFPS

	Expect string // a report whose hashes and pictures are the references
}

// FewestUnits is the least that Settings.Units may ask for.
const FewestUnits = work.FewestUnits

// SettingError is a setting that cannot be used.
type SettingError struct {
	Setting, Value string // as a command line has them, such as "units" and "5"
	cause          error
}

// Error returns "setting value: cause".
func (e *SettingError) Error() string {
	return fmt.Sprintf("%s: %v", strings.TrimSpace(e.Setting+" "+e.Value), e.cause)
}

// Unwrap returns the cause.
func (e *SettingError) Unwrap() error { return e.cause }

func (s Settings) check() error {
	switch {
	case s.Units != 0 && (s.Units < work.FewestUnits || s.Units > scenario.MaxUnits):
		return &SettingError{"units", strconv.Itoa(s.Units), fmt.Errorf("a scene has from %d to %d", work.FewestUnits, scenario.MaxUnits)}
	case s.Repeats < 0:
		return &SettingError{"repeat", strconv.Itoa(s.Repeats), errors.New("is negative")}
	case !(s.TargetFPS >= 0):
		return &SettingError{"target-fps", fmt.Sprint(s.TargetFPS), errors.New("is not above 0")}
	case s.Capacity && s.TargetFPS == 0:
		return &SettingError{"capacity", "", errors.New("needs a target rate to hold")}
	}
	return nil
}

// cut gives work the ticks and frames that are asked for.
func (s Settings) cut(w *work.Work) error {
	if s.Ticks != 0 {
		w.Last = int(s.Ticks) * w.Pace
	} else if s.At != 0 || s.LastFrame != 0 {
		w.Last = max(w.Last, w.End)
	}
	if w.Replay != nil && w.Last > w.End {
		return &SettingError{"ticks", strconv.Itoa(w.Last), fmt.Errorf("%s goes only to tick %d", w.Argument, w.End)}
	}
	if w.Last < w.First {
		cause := fmt.Errorf("%s must run to tick %d at least, since its warm-up is left out", w.Name, w.TickOf(w.First))
		if s.Ticks == 0 {
			return &SettingError{"", w.Argument, fmt.Errorf("it has %d ticks, and %w", w.Last, cause)}
		}
		return &SettingError{"ticks", strconv.Itoa(w.Last / w.Pace), cause}
	}
	return s.narrow(w)
}

// ticksAround are measured on either side of At, to show what is usual.
const ticksAround = 20

func (s Settings) narrow(w *work.Work) error {
	switch at := int(s.At) * w.Pace; {
	case at != 0 && (at < w.First || at > w.Last):
		cause := fmt.Errorf("%s has the ticks from %d to %d, after its warm-up", w.Name, w.TickOf(w.First), w.TickOf(w.Last))
		return &SettingError{"at", strconv.Itoa(int(s.At)), cause}
	case at != 0:
		w.Narrow(max(at-ticksAround*w.Pace, w.First), min(at+ticksAround*w.Pace, w.Last))
	case s.FirstFrame == 0 && s.LastFrame == 0:
	case s.FirstFrame < w.First || s.LastFrame > w.Last || s.LastFrame < s.FirstFrame:
		cause := fmt.Errorf("%s has the frames from %d to %d, after its warm-up", w.Name, w.First, w.Last)
		return &SettingError{"frames", fmt.Sprintf("%d-%d", s.FirstFrame, s.LastFrame), cause}
	default:
		w.Narrow(s.FirstFrame, s.LastFrame)
	}
	return nil
}
