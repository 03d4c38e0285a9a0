// Package skillstage makes small scenarios in which skills are cast and can be seen.
package skillstage

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// What a stage has, if it is alone or the first of several.
const (
	skillName                   = "shown" // of its [skill.NAME]
	Nation    scenario.NationID = 0       // the casters'
	Casters   scenario.ArmyID   = 0
)

const (
	// FirstOrder is when casters are first told to cast. By then their allies are wounded, drained and fighting.
	FirstOrder scenario.Tick = 12
	// WindUp is the most ticks from an order to its cast: a caster's turn to ponder, and then its chant.
	WindUp = 10 + chant
	// MaxCasters keeps them clear of their targets.
	MaxCasters = 200
	// MaxStages is how many share a scenario, within its limit on types.
	MaxStages = 36
)

const (
	usualTicks = 5 * 60 * scenario.TicksPerSecond
	mostCasts  = 1000
	chant      = 8 // a caster's blow_delay
)

// Options say who casts, and when. The zero value gives one caster, who casts whenever it has rested.
type Options struct {
	Casters int  // from 1 to MaxCasters
	Player  bool // they get no orders, and cast only on those that are submitted
	// Cooldown, unless it is 0, takes the place of the skill's.
	Cooldown scenario.Tick
	Casts    int           // the most that are ordered; 0 for as many as there is time for
	Ticks    scenario.Tick // 0 for five minutes
	Sky      string        // the body of a [sky] table, if any
}

// Stage is where a skill is shown. Its casters never lack mana, and never cast by themselves.
type Stage struct {
	Scenario *scenario.Scenario // whose default camera frames its first stage
	Aim      navmesh.Point      // where a cast is best sent
	View     scenario.Viewpoint // for a picture at least half as wide again as it is high
	Period   scenario.Tick      // between two orders to cast
	// Flight and Leap are about how long a spell takes to the aim, and a recast to its next target.
	Flight, Leap scenario.Tick

	casters scenario.ArmyID
	plan    plan
}

// New returns the stage for a skill.
func New(skill *scenario.Skill, options Options) (*Stage, error) {
	stages, err := Several([]scenario.Skill{*skill}, options)
	if err != nil {
		return nil, err
	}
	return &stages[0], nil
}

// Several returns a stage for each of up to MaxStages skills, out of each other's reach in one scenario, where
// they keep their order. Opening a world costs more than running a stage does.
func Several(skills []scenario.Skill, options Options) ([]Stage, error) {
	options.Casters, options.Ticks = min(max(options.Casters, 1), MaxCasters), cmp.Or(options.Ticks, usualTicks)
	across := int(math.Ceil(math.Sqrt(float64(len(skills)))))
	w := writer{options: options}
	side := (across + 1) * stageGap
	w.write(header, options.Ticks, side, side)
	if options.Sky != "" {
		w.write("\n[sky]\n%s\n", options.Sky)
	}
	stages := make([]Stage, len(skills))
	for i := range skills {
		stages[i] = w.stage(&skills[i], i, place{float64((1 + i%across) * stageGap), float64((1 + i/across) * stageGap)})
	}
	view := stages[0].View
	w.write(camera, view.Target.X, view.Target.Y, view.Distance, view.Pitch, view.Field)

	s, err := scenario.Parse("stage.toml", []byte(w.text.String()))
	for i := range stages {
		stages[i].Scenario = s
	}
	return stages, err
}

// Order returns one that has the stage's casters cast at its aim.
func (s *Stage) Order(tick scenario.Tick) scenario.Order {
	return scenario.Order{Tick: tick, Army: s.casters, Action: scenario.CastAt, To: s.Aim}
}

// ViewFor is View for a picture of any shape.
func (s *Stage) ViewFor(size image.Point) scenario.Viewpoint {
	return s.plan.view(float64(size.X) / float64(size.Y))
}

// A writer makes a scenario's text.
type writer struct {
	options Options
	text    strings.Builder
	armies  scenario.ArmyID
}

func (w *writer) write(format string, values ...any) { fmt.Fprintf(&w.text, format, values...) }

func (w *writer) stage(skill *scenario.Skill, index int, at place) Stage {
	p, cooldown := planFor(skill, at, w.options.Casters), cmp.Or(w.options.Cooldown, skill.Cooldown)
	stage := Stage{
		Aim: p.aim.point(), View: p.view(usualAspect), Period: cooldown + WindUp, casters: w.armies, plan: p,
		Flight: flightOver(skill, p.throw), Leap: flightOver(skill, p.leap),
	}
	suffix := ""
	if index > 0 {
		suffix = "_" + strconv.Itoa(index+1)
	}
	w.write("\n%s", skilltext.TOML(skillName+suffix, skill, scenario.Change{Key: "auto", Value: "false"},
		scenario.Change{Key: "cooldown", Value: fmt.Sprint(float64(cooldown) / scenario.TicksPerSecond)}))
	w.write(troupe, suffix, healthFor(skill, w.options.Casters))
	w.army("casters"+suffix, "Casters", "caster"+suffix, knot{p.caster, w.options.Casters})
	for i, k := range p.knots {
		if !skill.Scope.Helps() {
			w.army(fmt.Sprint("targets", suffix, " ", i+1), "Targets", "target"+suffix, k)
			continue
		}
		w.army(fmt.Sprint("allies", suffix, " ", i+1), "Casters", "ally"+suffix, k)
		w.army(fmt.Sprint("foes", suffix, " ", i+1), "Targets", "foe", knot{k.at.plus(k.radius()+0.5, 0), (k.count + 2) / 3})
	}
	for i := range min(cmp.Or(w.options.Casts, mostCasts), mostCasts) {
		if tick := FirstOrder + scenario.Tick(i)*stage.Period; !w.options.Player && tick < w.options.Ticks {
			w.write(cast, tick, suffix, p.aim)
		}
	}
	return stage
}

func (w *writer) army(name, nation, unit string, k knot) {
	facing := "east"
	if nation == "Targets" {
		facing = "west"
	}
	w.write(army, name, nation, unit, k.count, k.at, spacing, facing)
	w.armies++
}

// flightOver follows flightTime in skill/launch.comp.
func flightOver(skill *scenario.Skill, metres float64) scenario.Tick {
	if skill.Trail == scenario.Circular {
		metres *= 3
	}
	return max(scenario.Tick((metres+skill.Height.Metres())/skill.Speed.Metres()*scenario.TicksPerSecond), skill.ShortestFlight())
}

// healthFor lets a target stand about a dozen casts, so that the skill is seen to tell but the stage does not soon empty.
func healthFor(skill *scenario.Skill, casters int) int {
	each := int(skill.Amount(scenario.Health)/scenario.Point) * (skill.Splits*(1+skill.Recasts)*casters + skill.Iterations - 1)
	most := 1_000_000
	if skill.Scope.Helps() {
		most = 40_000 // the ambush must leave them wounded
	}
	return min(max(12*each, 200), most)
}
