package economy

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Source is a site as a player sees it.
type Source struct {
	Resource scenario.ResourceID
	At       navmesh.Point
	Grove    bool
	Left     scenario.Amount
	Found    scenario.Amount
	Mined    bool
	Miner    scenario.NationID
}

// SourceAt returns the site with anything left that has the nearest lode to a point, if that is near enough to seem under it.
func (e *Economy) SourceAt(p navmesh.Point) (s Source, found bool) {
	const crown = 3 * navmesh.Metre
	best, least := nobody, outcrop
	for _, i := range e.land.index.Near(footprint.Around(p, outcrop)) {
		site := &e.land.sites[i]
		for _, lode := range e.land.lodesOf(site) {
			distance := p.DistanceTo(twin.Point(lode.Position))
			if site.Left > 0 && distance < least && (distance < crown || !site.Grove) {
				best, least = i, distance
			}
		}
	}
	if best == nobody {
		return s, false
	}
	site := &e.land.sites[best]
	s = Source{Resource: site.Resource, At: site.Centre, Grove: site.Grove, Left: scenario.Amount(site.Left) * scenario.Whole}
	for _, lode := range e.land.lodesOf(site) {
		s.Found += scenario.Amount(lode.Left) * scenario.Whole
	}
	if s.Mined = site.Mine != nobody; s.Mined {
		s.Miner = e.nationOf(site.Mine)
	}
	return s, true
}
