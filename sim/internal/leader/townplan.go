package leader

import (
	"cmp"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A town is laid out round its oldest building. Its houses line four streets that run from west to
// east, two avenues cross those, and a palisade with a gate for each encloses it. All in metres.
const (
	innerStreet, outerStreet = 13, 39
	avenue                   = 16
	setBack                  = 4 // from the middle of a way to the walls along it
	halfWidth, halfHeight    = 62, 56
	halfGate                 = 5
)

const metre = navmesh.Metre

const east, south, west, north = footprint.Heading(0), footprint.QuarterTurn, 2 * footprint.QuarterTurn, 3 * footprint.QuarterTurn

// frontage is a point on the edge of a street, from the town's centre, and the way that a house there faces.
type frontage struct {
	at    navmesh.Point
	front footprint.Heading
}

// frontages are nearest first.
var frontages = sync.OnceValue(func() (all []frontage) {
	for _, street := range [...]navmesh.Length{innerStreet, -innerStreet, outerStreet, -outerStreet} {
		for x := navmesh.Length(-halfWidth); x <= halfWidth; x++ {
			all = append(all, frontage{navmesh.Point{X: x * metre, Y: (street - setBack) * metre}, south}, frontage{navmesh.Point{X: x * metre, Y: (street + setBack) * metre}, north})
		}
	}
	slices.SortStableFunc(all, func(a, b frontage) int {
		return cmp.Compare(a.at.DistanceTo(navmesh.Point{}), b.at.DistanceTo(navmesh.Point{}))
	})
	return all
})

func (l *leader) inTown(offset navmesh.Point) navmesh.Point {
	return navmesh.Point{X: l.home.Centre.X + offset.X, Y: l.home.Centre.Y + offset.Y}
}

// isTaken is a quick test for ground whose middle lies under one of the nation's own buildings, or beside it.
func (l *leader) isTaken(ground footprint.Footprint, margin navmesh.Length) bool {
	return slices.ContainsFunc(l.estates, func(e economy.Estate) bool {
		x, y := e.Centre.X-ground.Centre.X, e.Centre.Y-ground.Centre.Y
		return max(x, -x, y, -y) < min(e.HalfWidth, e.HalfDepth)+margin
	})
}

// findLot returns the free one that is nearest to the centre, or any ground by the town if there is none, or nil.
func (l *leader) findLot(t *scenario.UnitType) *footprint.Footprint {
	half, depth := t.Structure.Width/2, t.Structure.Depth
	for _, f := range frontages() {
		at := f.front.Step(f.at, -depth/2)
		x, y := max(at.X, -at.X), max(at.Y, -at.Y)
		onAvenue := x+half > (avenue-setBack)*metre && x-half < (avenue+setBack)*metre
		inSquare := x < avenue*metre && y < innerStreet*metre
		if onAvenue || inSquare || x+half > (halfWidth-setBack)*metre {
			continue
		}
		if ground := town.GroundOf(t, l.inTown(at), f.front); !l.isTaken(ground, min(half, depth/2)) && l.economy.Fits(t, ground) {
			return &ground
		}
	}
	// That search is dear, and so is made seldom.
	if l.thoughts%10 != 0 {
		return nil
	}
	reach := navmesh.Point{X: halfWidth * metre, Y: halfHeight * metre}
	if ground, found := l.economy.FindGround(t, l.facingHome(t, l.somewhere(int(l.nation), l.home.Centre, reach))); found {
		return &ground
	}
	return nil
}

// side is one of the palisade's, which has a gate so far to each side of its middle.
type side struct {
	front               footprint.Heading
	out, halfSpan, gate navmesh.Length
}

var sides = [...]side{
	{south, halfHeight, halfWidth, avenue},
	{north, halfHeight, halfWidth, avenue},
	{east, halfWidth, halfHeight, innerStreet},
	{west, halfWidth, halfHeight, innerStreet},
}

// wantRampart returns the next tower, and then the next piece of the palisade, if the nation has goods to spare.
func (l *leader) wantRampart() *project {
	const spare, keptFree = 3, 8
	if l.heads < firstRaid || len(l.estates) >= l.mostBuildings-keptFree || l.thoughts%2 != 0 {
		return nil
	}
	for _, name := range [...]string{"tower", "fence"} {
		t := l.buildable(named(name))
		if t == nil {
			continue
		}
		if !l.affords(&t.Trade.Cost, spare) {
			return nil
		}
		for _, s := range sides {
			for _, along := range s.placesFor(t, name == "tower") {
				ground := town.GroundOf(t, footprint.Footprint{Centre: l.home.Centre, Front: s.front}.At(s.out*metre, along), s.front)
				if !l.isTaken(ground, 1) && l.economy.Fits(t, ground) {
					return &project{kind: t, ground: &ground}
				}
			}
		}
	}
	return nil
}

// placesFor returns where pieces stand along a side: towers at its middle and at one end, and the rest from each gate outwards.
func (s side) placesFor(t *scenario.UnitType, towers bool) (places []navmesh.Length) {
	if towers {
		return []navmesh.Length{0, s.halfSpan * metre}
	}
	width, gate := max(t.Structure.Width, metre), s.gate*metre
	for _, way := range [...]navmesh.Length{1, -1} {
		for at := gate - halfGate*metre - width/2; at > 0; at -= width {
			places = append(places, way*at)
		}
		for at := gate + halfGate*metre + width/2; at+width/2 <= s.halfSpan*metre; at += width {
			places = append(places, way*at)
		}
	}
	return places
}

// postOf returns where a squad of guards stands: at a crossing, or inside a gate.
func (l *leader) postOf(squad int) navmesh.Point {
	const gateX, gateY, host = halfWidth - 10, halfHeight - 8, 1000
	posts := [...]navmesh.Point{{X: avenue, Y: outerStreet}, {X: gateX, Y: innerStreet}, {X: avenue, Y: gateY}, {X: 34, Y: outerStreet}, {X: 34, Y: innerStreet}, {X: gateX, Y: outerStreet}}
	p := posts[squad/4%len(posts)]
	if squad&1 != 0 {
		p.X, p.Y = -p.X, -p.Y
	}
	if squad&2 != 0 {
		p.X = -p.X
	}
	// A host would choke the streets, so it stands outside.
	scale := metre
	if l.heads > host {
		scale = metre + metre*navmesh.Length(min(l.heads, 8*host))/(4*host)
		p.X, p.Y = p.X*3/2, p.Y*3/2
	}
	return l.onMap(l.inTown(navmesh.Point{X: p.X * scale, Y: p.Y * scale}))
}
