package battle

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/picture"
)

// Outcome is a run's result. No list in it is nil, but for Passes without a profile, and Provinces, Wildlife, Plants and Skills without any.
type Outcome struct {
	Scenario       string                `json:"scenario"`
	Seed           uint64                `json:"seed"`
	Ticks          scenario.Tick         `json:"ticks"`
	Hash           string                `json:"hash"`
	Backend        string                `json:"backend"`
	Device         string                `json:"device"`
	Software       bool                  `json:"software"`
	TicksPerSecond float64               `json:"ticks_per_second"`
	Ending         Ending                `json:"ending"`
	Winner         *string               `json:"winner"`
	Victory        *Victory              `json:"victory"`
	Nations        []Nation              `json:"nations"`
	Armies         []Army                `json:"armies"`
	Wizards        []Wizard              `json:"wizards"`
	Buildings      []Building            `json:"buildings"`
	Provinces      []Province            `json:"provinces,omitzero"`
	Wildlife       map[string]Population `json:"wildlife,omitzero"`
	Plants         map[string]Crop       `json:"plants,omitzero"`
	Skills         []Skill               `json:"skills,omitzero"`
	Journeys       []Journey             `json:"journeys"`
	Events         []Event               `json:"events"`
	Unfired        []Cue                 `json:"unfired"`
	Warnings       []string              `json:"warnings"`
	Sky            *Sky                  `json:"sky,omitzero"`
	Passes         []Pass                `json:"passes,omitzero"`
	Tick           *Mean                 `json:"tick,omitzero"`
	Drawing        *Drawing              `json:"drawing,omitzero"`
	Timers         *profile.Timers       `json:"timers,omitzero"`
	Trace          string                `json:"trace,omitzero"`
	Shaders        *Edits                `json:"shaders,omitzero"`
	Shot           *picture.Written      `json:"shot,omitzero"`
	Save           *Stored               `json:"save,omitzero"`
	Record         *Stored               `json:"record,omitzero"`
	Replay         *Played               `json:"replay,omitzero"`
	Network        *Network              `json:"network,omitzero"`
	Video          *film.Written         `json:"video,omitzero"`

	resources []string           // their names, in the scenario's order; none with no economy
	habitat   *scenario.Wildlife // which has the order of the species and the plants; nil with none
	failure   error
}

// Failure returns why a file could not be written, or a game could not be followed. The result is sound all the same.
func (o Outcome) Failure() error { return o.failure }

// Fail adds to that, unless err is nil.
func (o *Outcome) Fail(err error) { o.failure = errors.Join(o.failure, err) }

// Ending is why a run stopped.
type Ending string

// The endings.
const (
	Decided     Ending = "decided"
	OutOfTicks  Ending = "ticks"
	Interrupted Ending = "interrupted"
)

// Describe waits for the device, and returns the outcome of a world that somebody else has run for
// that long. Its warnings begin with those given.
func Describe(world *sim.World, elapsed time.Duration, warnings []string) (Outcome, error) {
	result, err := world.Result()
	if err != nil {
		return Outcome{}, err
	}
	return describe(world, result, elapsed, warnings), nil
}

func describe(world *sim.World, result sim.Result, elapsed time.Duration, warnings []string) Outcome {
	s, info := world.Scenario(), world.Device().Info()
	o := Outcome{
		Scenario: s.Name, Seed: s.Seed, Ticks: result.Tick, Hash: fmt.Sprintf("%016x", result.Hash),
		Backend: info.Backend, Device: info.Name, Software: info.Software,
		Ending:    endingOf(world, result),
		Skills:    skillsOf(s.Magic, result.Skills),
		Journeys:  journeysOf(s, result.Journeys),
		Events:    eventsOf(s, result, func(e sim.Event) bool { return !concernsWizard(s, e) }),
		Unfired:   make([]Cue, len(result.Unfired)),
		Warnings:  append(append([]string{}, warnings...), result.Warnings...),
		Sky:       SkyOf(world),
		resources: resourceNames(s),
	}
	o.Time(int(result.Tick), elapsed)
	if result.Winner != nil {
		o.Winner = &s.Nations[*result.Winner].Name
	}
	if result.Victory != nil {
		o.Victory = new(victoryOf(s, *result.Victory))
	}
	for i, id := range result.Unfired {
		o.Unfired[i] = cueOf(s, id)
	}
	o.addSides(s, result)
	o.addBuildings(s, result.Buildings)
	o.addProvinces(s, result.Owners)
	o.addWildlife(s.Wildlife, result.Wildlife)
	return o
}

// Time gives the speed of a battle that did not run each of its ticks once, from the first.
func (o *Outcome) Time(ticks int, elapsed time.Duration) {
	o.TicksPerSecond = rounded(float64(ticks)/max(elapsed, time.Nanosecond).Seconds(), 2)
}

func endingOf(world *sim.World, result sim.Result) Ending {
	switch {
	case result.Victory != nil:
		return Decided
	case Over(world):
		return OutOfTicks
	}
	return Interrupted
}

func (o *Outcome) addFilm(written film.Written, from scenario.Tick) {
	if written.Frames > 0 {
		written.Seconds = rounded(written.Seconds, 3)
		o.Video = &written
		return
	}
	cause := "the run was interrupted"
	if o.Ending == Decided {
		cause = "the battle was decided"
	}
	o.warn(fmt.Sprintf("%s at tick %d, before --from %d, so no film was written to %s", cause, o.Ticks, from, written.Path))
}

// warn adds those warnings that are new.
func (o *Outcome) warn(warnings ...string) {
	o.Warnings = append(o.Warnings, console.Untold(warnings, o.Warnings)...)
}

func rounded(x float64, decimals int) float64 {
	return math.Round(x*math.Pow10(decimals)) / math.Pow10(decimals)
}
