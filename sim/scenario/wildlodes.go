package scenario

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// TrunkRoom is how far a generated tree keeps from walls and paints.
const TrunkRoom = 2 * navmesh.Metre

const (
	leastReach, defaultReach, mostReach = 50 * navmesh.Metre, 500 * navmesh.Metre, 2000 * navmesh.Metre
	// A map with no side longer than this is all within reach, unless one is set.
	smallMap = 2000 * navmesh.Metre
	// The square kilometres within reach of all nations, for which a streamed map has room.
	mostReached = 32
	// A generated deposit keeps so far from walls, paints, buildings and other lodes.
	mineRoom = 10 * navmesh.Metre
)

// Claims is the generated ground whose trees an economy takes over.
type Claims struct {
	reaches []navmesh.Rect
	planted map[navmesh.Point]bool // the squares of GroveSide, by column and row, that have a lode of the scenario's own
}

func groveOf(p navmesh.Point) navmesh.Point {
	return navmesh.Point{X: p.X / GroveSide, Y: p.Y / GroveSide}
}

// reachOf returns the first that holds a point, or -1.
func (c *Claims) reachOf(p navmesh.Point) int {
	return slices.IndexFunc(c.reaches, func(r navmesh.Rect) bool { return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y })
}

// Has reports whether a generated tree at a point is among the lodes, or has made way for them. Any other is only scenery.
func (c *Claims) Has(p navmesh.Point) bool {
	return c.reachOf(p) >= 0 || c.planted[groveOf(p)]
}

// addWildLodes makes lodes of the generated trees and deposits round where each nation starts.
func (m *muster) addWildLodes(reach setting) {
	e, layout, far := m.scenario.Economy, m.scenario.Map, defaultReach
	if readLength(reach, &far, leastReach, mostReach); reach.given() && layout.Landscape == nil {
		reach.fail("is how far generated trees and deposits can be worked, and this map is not generated")
	}
	if layout.Landscape == nil || m.log.total > 0 {
		return
	}
	homes := m.scenario.homes()
	e.Claims.planted = map[navmesh.Point]bool{}
	for _, lode := range e.Lodes {
		e.Claims.planted[groveOf(lode.At)] = true
	}
	if !reach.given() && max(layout.Size.X, layout.Size.Y) <= smallMap {
		e.Claims.reaches = []navmesh.Rect{{Max: layout.Size}}
	} else if side := 2 * far.Metres() / 1000; min(float64(len(homes))*side*side, layout.Size.X.Metres()*layout.Size.Y.Metres()/1e6) > mostReached {
		reach.fail("gives %s over %d square kilometres to work; shorten it", counted(len(homes), "nation"), mostReached)
		return
	} else {
		for _, at := range homes {
			e.Claims.reaches = append(e.Claims.reaches, navmesh.Rect{Min: navmesh.Point{X: at.X - far, Y: at.Y - far}, Max: navmesh.Point{X: at.X + far, Y: at.Y + far}})
		}
	}
	w := prospector{m.scenario, layout.Country(), layout.Painting()}
	own := len(slices.DeleteFunc(slices.Clone(e.Lodes), func(l Lode) bool { return l.Tree }))
	trees := slices.Concat(e.Lodes[own:], w.trees())
	sortTrees(trees)
	e.Lodes = slices.Concat(e.Lodes[:own], w.deposits(homes), trees)
}

// homes returns where each nation that may gather starts: at its first building, or else at its first army.
func (s *Scenario) homes() (homes []navmesh.Point) {
	for id, nation := range s.Nations {
		own := func(a Army) bool { return int(a.Nation) == id && a.Count > 0 }
		first := slices.IndexFunc(s.Armies, func(a Army) bool { return own(a) && a.Site != nil })
		if first < 0 {
			first = slices.IndexFunc(s.Armies, own)
		}
		switch {
		case first < 0 || nation.Lone:
		case s.Armies[first].Starts != nil:
			homes = append(homes, s.Armies[first].Starts[0])
		default:
			homes = append(homes, s.Armies[first].At)
		}
	}
	return homes
}

// prospector finds what generated ground has within an economy's reach.
type prospector struct {
	*Scenario
	country  *navmesh.Country
	painting navmesh.Painting
}

func (w prospector) trees() (trees []Lode) {
	c := &w.Economy.Claims
	for i, reach := range c.reaches {
		for p := range w.country.Trees(reach) {
			if c.reachOf(p) == i && !c.planted[groveOf(p)] && !w.painting.ClearsNear(p, TrunkRoom) {
				trees = append(trees, Lode{At: p, Resource: Lumber, Amount: wildTree, Tree: true})
			}
		}
	}
	return trees
}

// deposits gives those nearest to each home the resources that are mined, in turn, so that no nation lacks one by chance.
func (w prospector) deposits(homes []navmesh.Point) (deposits []Lode) {
	var mined []ResourceID
	for id, r := range w.Economy.Resources {
		if r.Mine != "" && r.Load > 0 {
			mined = append(mined, ResourceID(id))
		}
	}
	if mined == nil {
		return nil
	} else if homes == nil {
		homes = []navmesh.Point{{}}
	}
	near := map[navmesh.Point][]navmesh.Point{}
	for i, reach := range w.Economy.Claims.reaches {
		for p := range w.country.Deposits(reach) {
			if w.Economy.Claims.reachOf(p) == i && w.hasRoom(p) {
				home := slices.MinFunc(homes, byDistanceFrom(p))
				near[home] = append(near[home], p)
			}
		}
	}
	for _, home := range homes {
		slices.SortStableFunc(near[home], byDistanceFrom(home))
		for i, p := range near[home] {
			deposits = append(deposits, Lode{At: p, Resource: mined[i%len(mined)], Amount: defaultDeposit})
		}
		delete(near, home) // two nations may share one
	}
	return deposits
}

func byDistanceFrom(p navmesh.Point) func(a, b navmesh.Point) int {
	return func(a, b navmesh.Point) int { return cmp.Compare(a.DistanceTo(p), b.DistanceTo(p)) }
}

func (w prospector) hasRoom(p navmesh.Point) bool {
	for i := range navmesh.Length(9) {
		if w.Economy.Claims.planted[groveOf(navmesh.Point{X: p.X + (i%3-1)*mineRoom, Y: p.Y + (i/3-1)*mineRoom})] {
			return false
		}
	}
	builtOn := slices.ContainsFunc(w.Armies, func(a Army) bool {
		return a.Site != nil && slices.ContainsFunc(a.Starts, func(at navmesh.Point) bool {
			t, far := &w.Types[a.Type], at.DistanceTo(p)
			mined := far < min(t.Structure.Width, t.Structure.Depth)/2 && w.Economy.IsMine(t)
			return far < (t.Structure.Width+t.Structure.Depth)/2+mineRoom && !mined
		})
	})
	return !builtOn && !w.painting.ClearsNear(p, mineRoom/2)
}
