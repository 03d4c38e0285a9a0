package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// Text implements console.Document.
func (o Outcome) Text() string {
	var tables []string
	if o.hasSides() {
		tables = append(tables, o.sides())
	}
	if len(o.resources) > 0 && len(o.Nations) > 0 {
		tables = append(tables, o.stocks())
		if realms := o.realms(); realms != "" {
			tables = append(tables, realms)
		}
	} else if len(o.Buildings) > 0 {
		tables = append(tables, o.buildings())
	}
	if len(o.Provinces) > 0 {
		tables = append(tables, o.territories())
	}
	if len(o.Skills) > 0 {
		tables = append(tables, console.Table(2, o.skillRows(mostSkillsShown)))
	}
	tables = append(tables, o.wildlife()...)
	// The end of a plain battle is told below.
	if len(o.Unfired) > 0 || slices.ContainsFunc(o.Events, func(e Event) bool { return e.Kind != victoryKind }) {
		tables = append(tables, o.log())
	}
	if len(o.Journeys) > 0 {
		tables = append(tables, o.journeys())
	}
	if len(o.Passes) > 0 {
		tables = append(tables, passTable("Pass, a tick (mean of "+console.Count(o.Tick.Count)+")", "Real tick", *o.Tick, o.Passes))
	}
	if o.Drawing != nil {
		tables = append(tables, o.Drawing.table())
	}
	return strings.Join(append(tables, console.Table(2, o.facts())), "\n")
}

func (o Outcome) hasSides() bool { return len(o.Nations)+len(o.Wizards) > 0 }

func (o Outcome) facts() [][]string {
	facts := [][]string{{"Scenario", fmt.Sprintf("%s, seed %d", o.Scenario, o.Seed)}}
	if o.hasSides() {
		facts = append(facts, []string{"Winner", o.verdict()})
	} else if o.Ending == Interrupted {
		facts = append(facts, []string{"Ending", string(Interrupted)})
	}
	if o.Winner != nil && o.Victory != nil {
		facts = append(facts, []string{"Won by", o.Victory.account()})
	}
	if o.Sky != nil {
		facts = append(facts, []string{"Sky", o.Sky.String()})
	}
	facts = append(facts, [][]string{
		{"Ticks", fmt.Sprintf("%s (%s)", console.Count(int(o.Ticks)), o.span())},
		{"Device", device.Title(o.Device, o.Software)},
		{"Speed", fmt.Sprintf("%.1f ticks a second", o.TicksPerSecond)},
		{"Hash", o.Hash},
	}...)
	if o.Shaders != nil {
		facts = append(facts, []string{"Shaders", o.Shaders.String()})
	}
	if o.Timers != nil {
		facts = append(facts, []string{"Timing", o.Timers.Reason})
	}
	if o.Trace != "" {
		facts = append(facts, []string{"Trace", o.Trace})
	}
	if o.Replay != nil {
		facts = append(facts, []string{"Replay", o.Replay.String()})
	}
	if o.Network != nil {
		facts = append(facts, []string{"Network", o.Network.String()})
	}
	if o.Record != nil {
		facts = append(facts, []string{"Recorded", o.Record.String()})
	}
	if o.Save != nil {
		facts = append(facts, []string{"Saved", o.Save.String()})
	}
	if o.Shot != nil {
		facts = append(facts, []string{"Picture", o.Shot.String()})
	}
	if o.Video != nil {
		facts = append(facts, []string{"Film", o.Video.String()})
	}
	return facts
}

// clock returns minutes and seconds.
func clock(ticks scenario.Tick) string {
	seconds := ticks / scenario.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (o Outcome) sides() string {
	rows := [][]string{{"Nation and army", "Spawned", "Alive", "Dead", "Kills", "Routed"}}
	for _, nation := range o.Nations {
		rows = append(rows, nation.row(nation.Name))
		var trained Tally
		listed := len(rows)
		for _, army := range o.Armies {
			if army.Nation == nation.Name && army.Levy {
				trained = trained.plus(army.Tally)
			} else if army.Nation == nation.Name {
				rows = append(rows, army.row("  "+army.Name))
			}
		}
		if trained.Spawned > 0 && len(rows) > listed { // else the nation's own row says it all
			rows = append(rows, trained.row("  (trained)"))
		}
	}
	var wizards Tally
	for _, wizard := range o.Wizards {
		wizards = wizards.plus(wizard.Tally)
	}
	if len(o.Wizards) > 0 {
		rows = append(rows, wizards.row("(lone wizards)"))
	}
	if !o.anyRouted() {
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
	return console.Table(1, rows)
}

func (o Outcome) anyRouted() bool {
	return slices.ContainsFunc(o.Nations, func(n Nation) bool { return n.Routed > 0 })
}

func (t Tally) row(name string) []string {
	return []string{name, console.Count(t.Spawned), console.Count(t.Alive), console.Count(t.Dead), console.Count(t.Kills), console.Count(t.Routed)}
}

func (o Outcome) verdict() string {
	if o.Winner != nil {
		return *o.Winner
	}
	return "none: " + o.whyNoWinner()
}

func (o Outcome) whyNoWinner() string {
	switch {
	case o.Drawn():
		return "the strongest were level when time ran out"
	case o.Ending == Decided && o.anyRouted():
		return "all who are left are routed"
	case o.Ending == Decided:
		return "nobody is left"
	case o.Ending == Interrupted:
		return "interrupted"
	}
	return "undecided at the last tick"
}
