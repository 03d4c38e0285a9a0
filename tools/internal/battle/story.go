package battle

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chronicle"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const mostEventsReported, mostWarningsReported, mostSkillsReported = 120, 12, 30

// story words an outcome for its report as the summary does.
func (o Outcome) story(s *scenario.Scenario, result sim.Result, history chronicle.History) chronicle.Story {
	story := chronicle.Story{Scenario: s, Result: result, History: history, Span: o.span(), Warnings: o.Warnings}
	if more := len(o.Warnings) - mostWarningsReported; more > 0 {
		story.Warnings = append(slices.Clone(o.Warnings[:mostWarningsReported]), console.Count(more)+" more went to standard error")
	}
	switch {
	case o.Winner != nil:
		story.Verdict, story.Account = *o.Winner+" wins", "by "+o.Victory.account()
	case !o.hasSides() && o.Ending == Interrupted:
		story.Verdict, story.Account = "Interrupted", "before the last tick"
	case len(o.Nations) > 1 || o.Ending != OutOfTicks:
		story.Verdict, story.Account = "No winner:", o.whyNoWinner()
	default:
		story.Verdict, story.Account = "Finished", "at the last tick"
	}
	for _, fact := range o.facts() {
		story.Facts = append(story.Facts, chronicle.List{Heading: fact[0], Items: fact[1:]})
	}
	for _, nation := range o.Nations {
		story.Inventories = append(story.Inventories, o.inventoriesOf(nation))
	}
	if len(o.Skills) > 0 {
		story.Skills = o.skillRows(mostSkillsReported)
	}
	x := excerptOf(o.Events, mostEventsReported)
	add := func(events []Event) {
		for _, e := range events {
			nation := slices.IndexFunc(o.Nations, func(n Nation) bool { return n.Name == e.Nation || n.Name == e.From })
			story.Entries = append(story.Entries, chronicle.Entry{Tick: e.Tick, Nation: scenario.NationID(nation), Text: e.String(), Chief: e.weight == chief})
		}
	}
	add(x.first)
	add(x.last)
	if hidden := x.between + x.lesser; hidden > 0 {
		story.Omitted = console.Counted(hidden, "event is", "events are") + " left out, the least important first. The result's JSON lists them all."
	}
	return story
}
