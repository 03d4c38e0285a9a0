package battle

import (
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

const mostEventsShown = 40 // on a terminal

// weight is how soon an event is left out of a log that is too long.
type weight int

const (
	chief   weight = iota
	notable        // research
	minor          // an empty deposit, a computer leader's proposal, the loss of a building that has no name
	routine        // building and training
)

// excerpt is as much of a log as can be read.
type excerpt struct {
	first, last []Event
	between     int // that are cut from the middle
	lesser      int // that are left out all along
}

// excerptOf leaves out the lightest kinds of event until no more than most are left, and then cuts the middle.
func excerptOf(events []Event, most int) excerpt {
	kept := slices.Clone(events)
	for w := routine; w > chief && len(kept) > most; w-- {
		kept = slices.DeleteFunc(kept, func(e Event) bool { return e.weight == w })
	}
	x := excerpt{first: kept, lesser: len(events) - len(kept)}
	if len(kept) > most {
		x.first, x.between, x.last = kept[:most/2], len(kept)-most, kept[len(kept)-(most-most/2):]
	}
	return x
}

func (o Outcome) log() string {
	rows := [][]string{{"Time", "Tick", "Event"}}
	add := func(events []Event) {
		for _, e := range events {
			rows = append(rows, []string{clock(e.Tick), console.Count(int(e.Tick)), e.String()})
		}
	}
	x := excerptOf(o.Events, mostEventsShown)
	if add(x.first); x.between > 0 {
		rows = append(rows, []string{"", "", console.Count(x.between) + " more, which --json lists"})
	}
	if add(x.last); x.lesser > 0 {
		rows = append(rows, []string{"", "", console.Counted(x.lesser, "lesser event", "lesser events") + ", which --json lists"})
	}
	for _, cue := range o.Unfired[:min(len(o.Unfired), mostEventsShown)] {
		rows = append(rows, []string{"never", "", cue.String()})
	}
	if hidden := len(o.Unfired) - mostEventsShown; hidden > 0 {
		rows = append(rows, []string{"never", "", console.Count(hidden) + " more, which --json lists"})
	}
	return console.Table(len(rows[0]), rows)
}
