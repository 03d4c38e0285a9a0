package script

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// watchID is a watch's place in a report.
type watchID int

const noWatch watchID = -1

// enemiesOf is the kind of a planned party whose nations are known only when it is asked for.
const enemiesOf = math.MaxUint32

// lookout counts units on the device. All its watches are planned at the start, and a tick runs
// only those that are asked for.
type lookout struct {
	scenario *scenario.Scenario
	court    *relations.Court
	slots    int
	planned  []twin.Watch
	ids      map[twin.Watch]watchID
	zones    []twin.Watch // the zone's part of a watch
	corners  [][2]int32

	asked        []bool // by watch, in this tick
	due, running []twin.Watch

	// Nil with no watch.
	watches, readings *gpu.Buffer
	reported          *report.Attachment
	watch             pass.With[twin.WatchParams]
}

func newLookout(w system.World) *lookout {
	l := &lookout{scenario: w.Scenario, court: w.Court, slots: w.Store.Slots, ids: map[twin.Watch]watchID{}}
	for _, zone := range w.Scenario.Script.Zones {
		watch := twin.Watch{
			Low: [2]int32{math.MaxInt32, math.MaxInt32}, High: [2]int32{math.MinInt32, math.MinInt32},
			FirstCorner: uint32(len(l.corners)), Corners: uint32(len(zone.Outline)),
		}
		for _, p := range zone.Outline {
			corner := twin.Pair(p)
			for axis, at := range corner {
				watch.Low[axis], watch.High[axis] = min(watch.Low[axis], at), max(watch.High[axis], at)
			}
			l.corners = append(l.corners, corner)
		}
		l.zones = append(l.zones, watch)
	}
	return l
}

// plan adds a watch, or finds its like.
func (l *lookout) plan(watch twin.Watch) watchID {
	id, known := l.ids[watch]
	if !known {
		id = watchID(len(l.planned))
		l.ids[watch], watch.Reading = id, uint32(id)
		l.planned = append(l.planned, watch)
	}
	return id
}

func (l *lookout) planOver(test uint32, who scenario.Party) watchID {
	return l.plan(twin.Watch{Test: test, Who: l.partyOf(who)})
}

func (l *lookout) planIn(zone scenario.ZoneID, test uint32, who scenario.Party) watchID {
	watch := l.zones[zone]
	watch.Test, watch.Who = test, l.partyOf(who)
	return l.plan(watch)
}

func (l *lookout) partyOf(party scenario.Party) [2]uint32 {
	switch party.Kind {
	case scenario.OfArmy:
		return [2]uint32{twin.PartyArmy, uint32(party.ID)}
	case scenario.OfGroup:
		return [2]uint32{twin.PartyGroup, uint32(len(l.scenario.Armies) + party.ID - 1)}
	case scenario.EnemiesOf:
		return [2]uint32{enemiesOf, uint32(party.ID)}
	}
	return [2]uint32{twin.PartyNations, nationsIn(l.court, party)}
}

// post ends the planning.
func (l *lookout) post(w system.World) {
	if len(l.planned) == 0 {
		return
	}
	l.asked, l.due, l.running = make([]bool, len(l.planned)), make([]twin.Watch, 0, len(l.planned)), make([]twin.Watch, 0, len(l.planned))
	w.Set.Table("zoneCorners", gpu.Bytes(l.corners))
	l.watches = w.Set.Table("watches", gpu.Bytes(l.planned))
	l.readings = w.Set.Table("readings", make([]byte, twin.SizeOfReading*len(l.planned)))
	l.reported = report.Attach[twin.Reading](w.Reports, "readings")
	l.watch = pass.Taking[twin.WatchParams](pass.New(w.Set, "watch"))
}

// ask wants a watch run at the end of this tick.
func (l *lookout) ask(id watchID) {
	if id == noWatch || l.asked[id] {
		return
	}
	watch := l.planned[id]
	if watch.Who[0] == enemiesOf {
		watch.Who = [2]uint32{twin.PartyNations, l.court.Related(scenario.NationID(watch.Who[1]), scenario.War)}
	}
	l.asked[id], l.due = true, append(l.due, watch)
}

// look runs the watches that were asked for.
func (l *lookout) look() {
	if len(l.due) == 0 && len(l.running) == 0 {
		return
	}
	if !slices.Equal(l.due, l.running) {
		l.watches.Write(0, gpu.Bytes(l.due))
	}
	l.due, l.running = l.running[:0], l.due
	clear(l.asked)
	l.readings.Fill(0)
	for first := 0; first < len(l.running); first += twin.WatchesAtOnce {
		count := min(len(l.running)-first, twin.WatchesAtOnce)
		l.watch.Run(max(l.slots, 1), twin.WatchParams{First: uint32(first), Count: uint32(count)})
	}
}

// read returns what a watch found, by the last report.
func (l *lookout) read(id watchID) twin.Reading { return report.Records[twin.Reading](l.reported)[id] }
