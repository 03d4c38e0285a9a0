package leader

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A nation knows the ground within this range of its buildings, and within half of it of its soldiers.
const sight = 120 * navmesh.Metre

// On generated ground, where deposits lie far apart, its buildings know this much.
const wildSight = 300 * navmesh.Metre

// With less than this left in sight, it looks for more.
const leanReserves = 5000

// lore is the deposits and groves that a nation has found.
type lore struct {
	known    []bool    // by site
	sites    [][]int   // by resource
	looked   int       // the id of the newest building that it has looked round from, plus one
	wanting  bool      // it knows of little more of a resource that it needs
	ventures []venture // lately, oldest first
}

// venture is a mine that it has ordered.
type venture struct {
	at   navmesh.Point
	tick scenario.Tick
}

// hasTried reports whether it has lately built on a deposit. If that is free again, the enemy is likely still there.
func (l *leader) hasTried(at navmesh.Point) bool {
	const memory = 240 * second
	l.lore.ventures = slices.DeleteFunc(l.lore.ventures, func(v venture) bool { return l.now-v.tick >= memory })
	return slices.ContainsFunc(l.lore.ventures, func(v venture) bool { return v.at == at })
}

func (l *leader) explore() {
	known := sight
	if l.Scenario.Map.Landscape != nil {
		known = wildSight
	}
	for _, e := range l.estates {
		if int(e.ID) >= l.lore.looked {
			if l.lore.looked = int(e.ID) + 1; !e.Type.Is("fence") {
				l.lookRound(e.Centre, known)
			}
		}
	}
	for i := range l.forces.squads {
		if at, there := l.whereIs(i); there && l.forces.squads[i].duty >= visiting && (l.thoughts+i)%5 == 0 {
			l.lookRound(at, sight/2)
		}
	}
	if l.thoughts%shiftTurns != 0 {
		return
	}
	// One that lives off its provinces has no use for a deposit.
	if l.lore.wanting = false; l.conquest != nil && l.hands+len(l.workers) == 0 {
		return
	}
	for good := range l.lore.sites {
		l.lore.wanting = l.lore.wanting || l.needs(scenario.ResourceID(good)) && l.reservesOf(scenario.ResourceID(good)) < leanReserves
	}
}

// reservesOf returns what is left in the known sites of a resource that no other nation has taken.
func (l *leader) reservesOf(good scenario.ResourceID) (left int) {
	for _, i := range l.lore.sites[good] {
		if site := &l.economy.Sites()[i]; site.Mine < 0 || l.Staff.Buildings()[site.Mine].Nation == l.nation {
			left += site.Left
		}
	}
	return left
}

func (l *leader) lookRound(from navmesh.Point, reach navmesh.Length) {
	all := l.economy.Sites()
	for _, i := range l.economy.SitesNear(footprint.Around(from, reach)) {
		if site := &all[i]; !l.lore.known[i] && site.Centre.DistanceTo(from) <= reach {
			l.lore.known[i], l.lore.sites[site.Resource] = true, append(l.lore.sites[site.Resource], i)
		}
	}
}

// nearestSite returns the known site of a resource that is nearest to a point, has anything left, and is wanted; or nil.
func (l *leader) nearestSite(good scenario.ResourceID, from navmesh.Point, wanted func(*economy.Site) bool) (nearest *economy.Site) {
	all, least := l.economy.Sites(), navmesh.Length(math.MaxInt32)
	l.lore.sites[good] = slices.DeleteFunc(l.lore.sites[good], func(i int) bool { return all[i].Left == 0 })
	for _, i := range l.lore.sites[good] {
		if distance := all[i].Centre.DistanceTo(from); distance < least && wanted(&all[i]) {
			nearest, least = &all[i], distance
		}
	}
	return nearest
}

// isAbroad reports whether a point lies in the town of a nation that it has met.
func (l *leader) isAbroad(p navmesh.Point) bool {
	for id := range l.Scenario.Nations {
		other := scenario.NationID(id)
		if town := l.economy.PrecinctOf(other); other != l.nation && l.relationTo(other) != scenario.Undiscovered && town.Centre.DistanceTo(p) <= town.Radius {
			return true
		}
	}
	return false
}
