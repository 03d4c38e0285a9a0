package sim

import (
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Province is how one of a scenario's stands.
type Province struct {
	Owner, Claimant scenario.NationID        // either may be scenario.Unowned
	Held            scenario.Tick            // for how long the claimant has had the upper hand
	Soldiers        [scenario.MaxNations]int // by nation, up to a second ago
}

// Province returns one of the scenario's, without waiting.
func (w *World) Province(id province.ID) Province {
	h := w.conquest.Holding(id)
	p := Province{Owner: h.Owner, Claimant: h.Claimant, Held: h.Held}
	for nation, count := range w.conquest.Soldiers(id) {
		p.Soldiers[nation] = int(count)
	}
	return p
}

// Conquests counts the times that a province has changed hands, for those who keep pictures of them.
func (w *World) Conquests() int { return len(w.conquest.Events()) }

// owners returns nil if there are no provinces.
func (w *World) owners() (owners []scenario.NationID) {
	for id := 0; w.conquest != nil && id < len(w.scenario.Provinces.List); id++ {
		owners = append(owners, w.conquest.Holding(province.ID(id)).Owner)
	}
	return owners
}

// conquestEvents returns those from the first on.
func (w *World) conquestEvents(first int) (events []Event) {
	for _, e := range w.conquest.Events()[first:] {
		p := &w.scenario.Provinces.List[e.Province]
		events = append(events, Event{Tick: e.Tick, Kind: ProvinceTaken, From: e.Taker, To: e.Former, Province: e.Province, Subject: p.Name, At: p.Seat})
	}
	return events
}
