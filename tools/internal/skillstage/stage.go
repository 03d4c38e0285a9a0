// Package skillstage makes a small scenario in which one skill is cast and can be seen.
package skillstage

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// What every stage has.
const (
	SkillName                   = "shown" // of its [skill.NAME]
	Nation    scenario.NationID = 0       // the casters'
	Casters   scenario.ArmyID   = 0
	// FirstOrder is when casters are first told to cast. By then their allies are wounded, drained and fighting.
	FirstOrder scenario.Tick = 12
	// MaxCasters keeps them clear of their targets.
	MaxCasters = 200
)

const (
	usualTicks = 5 * 60 * scenario.TicksPerSecond
	mostCasts  = 1000
	// windUp is the most ticks from an order to its cast: a caster's turn to ponder, and then its chant.
	windUp = 10 + chant
	chant  = 8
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

// Stage is a scenario for a skill. Its casters never lack mana, and never cast by themselves. Its default camera frames it.
type Stage struct {
	Scenario *scenario.Scenario
	Text     string        // of the scenario
	Aim      navmesh.Point // where a cast is best sent
	View     scenario.Viewpoint
	Period   scenario.Tick // between two orders to cast
}

// New returns the stage for a skill.
func New(skill *scenario.Skill, options Options) (*Stage, error) {
	options.Casters, options.Ticks = min(max(options.Casters, 1), MaxCasters), cmp.Or(options.Ticks, usualTicks)
	options.Cooldown = cmp.Or(options.Cooldown, skill.Cooldown)
	p := planFor(skill, options.Casters)
	stage := &Stage{Aim: p.aim.point(), View: p.view(), Period: options.Cooldown + windUp}

	var text strings.Builder
	fmt.Fprintf(&text, header, options.Ticks, mapSide, mapSide)
	if options.Sky != "" {
		fmt.Fprintf(&text, "\n[sky]\n%s\n", options.Sky)
	}
	text.WriteString("\n" + skilltext.TOML(SkillName, skill, scenario.Change{Key: "auto", Value: "false"},
		scenario.Change{Key: "cooldown", Value: fmt.Sprint(float64(options.Cooldown) / scenario.TicksPerSecond)}))
	health := healthFor(skill, options.Casters)
	fmt.Fprintf(&text, troupe, float64(chant)/scenario.TicksPerSecond, health, -min(health, mostHeal))
	writeArmies(&text, p, skill.Scope.Helps(), options.Casters)
	fmt.Fprintf(&text, camera, p.middle(), stage.View.Distance, stage.View.Pitch, stage.View.Field)
	for i := range min(cmp.Or(options.Casts, mostCasts), mostCasts) {
		if tick := FirstOrder + scenario.Tick(i)*stage.Period; !options.Player && tick < options.Ticks {
			fmt.Fprintf(&text, cast, tick, p.aim)
		}
	}

	stage.Text = text.String()
	var err error
	stage.Scenario, err = scenario.Parse("stage.toml", []byte(stage.Text))
	return stage, err
}

// The limits of a type's health and of its heal.
const (
	mostHealth = 1_000_000
	mostHeal   = 10_000
)

// healthFor lets a target stand about a dozen casts, so that the skill is seen to tell but the stage does not soon empty.
func healthFor(skill *scenario.Skill, casters int) int {
	each := int(skill.Amount(scenario.Health)/scenario.Point) * (skill.Splits*(1+skill.Recasts)*casters + skill.Iterations - 1)
	most := mostHealth
	if skill.Scope.Helps() {
		most = 4 * mostHeal // the ambush must leave them wounded
	}
	return min(max(12*each, 200), most)
}

func writeArmies(text *strings.Builder, p plan, helps bool, casters int) {
	fmt.Fprintf(text, army, "casters", "Casters", "caster", casters, p.caster, "east")
	for i, knot := range p.knots {
		if !helps {
			fmt.Fprintf(text, army, fmt.Sprint("targets ", i+1), "Targets", "target", knot.count, knot.at, "west")
			continue
		}
		fmt.Fprintf(text, army, fmt.Sprint("allies ", i+1), "Casters", "ally", knot.count, knot.at, "east")
		fmt.Fprintf(text, army, fmt.Sprint("foes ", i+1), "Targets", "foe", (knot.count+2)/3, knot.at.plus(knot.radius()+0.5, 0), "west")
	}
}
