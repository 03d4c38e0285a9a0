package economy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	treesInGrove = 32
	glade        = 8 * navmesh.Metre // round a deposit, in which no tree grows
	shade        = navmesh.Metre     // round a building, likewise
	maxFaults    = 50
)

// Site is a deposit, or a grove: trees that stand near each other, and are worked together.
type Site struct {
	Centre   navmesh.Point
	Resource scenario.ResourceID
	Grove    bool
	Left     int // when it was last assayed, so never too little
	Mine     int // the building that stands on it, or -1

	first, lodes int
	shunned      town.Nations  // those whose workers have failed to get at it
	shrank       scenario.Tick // heeded only on that tick, by the crews of all nations that share it
}

// Land is the deposits and trees of a map.
type Land struct {
	lodes []twin.Lode // as they start
	sites []Site      // the deposits first
	index footprint.Index
}

// Survey lays out a scenario's on a mesh that has its buildings. A tree that has no ground to grow on is
// left out. Any error is of type scenario.Faults.
func Survey(s *scenario.Scenario, mesh *navmesh.Mesh) (*Land, error) {
	l := &Land{index: footprint.Index{}}
	all, built := s.Economy.Lodes, town.New(s, mesh)
	var faults scenario.Faults
	for ; len(all) > 0 && !all[0].Tree; all = all[1:] {
		if cause := l.addDeposit(s, mesh, built, all[0]); cause != "" && all[0].Source != nil {
			faults = append(faults, scenario.Fault{Source: *all[0].Source, Cause: cause})
		}
	}
	if faults = append(faults, l.strayMines(s, built)...); faults != nil {
		return nil, faults[:min(len(faults), maxFaults)]
	}
	chart := mesh.Chart(0, navmesh.Land)
	if i := slices.IndexFunc(s.Types, func(t scenario.UnitType) bool { return t.IsWorker() }); i >= 0 {
		chart = mesh.Chart(s.Types[i].Radius, s.Types[i].Mover)
	}
	for len(all) > 0 {
		patch := 1
		for patch < len(all) && samePatch(all[0], all[patch]) {
			patch++
		}
		l.addGroves(chart, built, all[:patch])
		all = all[patch:]
	}
	return l, nil
}

func samePatch(a, b scenario.Lode) bool {
	const side = scenario.GroveSide
	return a.Resource == b.Resource && a.At.X/side == b.At.X/side && a.At.Y/side == b.At.Y/side
}

// addDeposit returns what is wrong with its place, or "".
func (l *Land) addDeposit(s *scenario.Scenario, mesh *navmesh.Mesh, built *town.Town, lode scenario.Lode) (cause string) {
	site, resource := l.add([]scenario.Lode{lode}), &s.Economy.Resources[lode.Resource]
	if !mesh.Buildable(footprint.Around(lode.At, 1).Polygon()) {
		return "the deposit lies on a wall, on water or on other ground that cannot be walked"
	}
	for _, number := range built.Near(footprint.Around(lode.At, 0)) {
		b := &built.Buildings[number]
		t := &s.Types[s.Armies[b.Army].Type]
		switch {
		case b.Gap(lode.At) > 0:
		case !t.Is(resource.Mine):
			return fmt.Sprintf("the deposit lies under the %s at [%v, %v], which does not mine %s", t.Name, b.Centre.X, b.Centre.Y, resource.Name)
		case l.depositUnder(b.Footprint, number) != nobody:
			return fmt.Sprintf("the %s at [%v, %v] stands on another deposit too", t.Name, b.Centre.X, b.Centre.Y)
		default:
			site.Mine = number
		}
	}
	return ""
}

// strayMines finds those that stand on no deposit.
func (l *Land) strayMines(s *scenario.Scenario, built *town.Town) (faults scenario.Faults) {
	for number, b := range built.Buildings {
		army := &s.Armies[b.Army]
		if t := &s.Types[army.Type]; s.Economy.IsMine(t) && l.depositUnder(b.Footprint, number) == nobody {
			cause := fmt.Sprintf("the %s at [%v, %v] stands on no deposit; add a [[deposit]] there", t.Name, b.Centre.X, b.Centre.Y)
			faults = append(faults, scenario.Fault{Source: army.Source, Cause: cause})
		}
	}
	return faults
}

// depositUnder returns the one that a building mines, or nobody.
func (l *Land) depositUnder(ground footprint.Footprint, number int) int {
	for _, i := range l.index.Near(ground.Bounds()) {
		if l.sites[i].Mine == number {
			return i
		}
	}
	return nobody
}

// addGroves parts the trees of a patch by the ground from which they can be reached.
func (l *Land) addGroves(chart navmesh.Chart, built *town.Town, trees []scenario.Lode) {
	around := footprint.Around(trees[0].At, scenario.GroveSide+glade)
	buildings, neighbours := built.Near(around), l.index.Near(around)
	trees = slices.DeleteFunc(slices.Clone(trees), func(tree scenario.Lode) bool {
		return chart.Island(tree.At) < 0 ||
			slices.ContainsFunc(buildings, func(i int) bool { return built.Buildings[i].Gap(tree.At) < shade }) ||
			slices.ContainsFunc(neighbours, func(i int) bool { return !l.sites[i].Grove && l.sites[i].Centre.DistanceTo(tree.At) < glade })
	})
	for len(trees) > 0 {
		island := chart.Island(trees[0].At)
		var grove, rest []scenario.Lode
		for _, tree := range trees {
			if len(grove) < treesInGrove && chart.Island(tree.At) == island {
				grove = append(grove, tree)
			} else {
				rest = append(rest, tree)
			}
		}
		l.add(grove)
		trees = rest
	}
}

// add makes a site of some lodes. Its centre is the one nearest to their middle.
func (l *Land) add(lodes []scenario.Lode) *Site {
	site := Site{Resource: lodes[0].Resource, Grove: lodes[0].Tree, Mine: nobody, first: len(l.lodes), lodes: len(lodes)}
	low, high := lodes[0].At, lodes[0].At
	for _, lode := range lodes {
		record := twin.Lode{Position: twin.Pair(lode.At), Left: uint32(lode.Amount), Traits: uint32(lode.Resource)}
		if lode.Tree {
			record.Traits |= twin.Tree
		}
		l.lodes, site.Left = append(l.lodes, record), site.Left+lode.Amount
		low, high = navmesh.Point{X: min(low.X, lode.At.X), Y: min(low.Y, lode.At.Y)}, navmesh.Point{X: max(high.X, lode.At.X), Y: max(high.Y, lode.At.Y)}
	}
	bounds := footprint.Footprint{Centre: navmesh.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}, HalfDepth: (high.X-low.X)/2 + 1, HalfWidth: (high.Y-low.Y)/2 + 1}
	site.Centre = slices.MinFunc(lodes, func(a, b scenario.Lode) int {
		return cmp.Compare(a.At.DistanceTo(bounds.Centre), b.At.DistanceTo(bounds.Centre))
	}).At
	l.index.Add(len(l.sites), bounds)
	l.sites = append(l.sites, site)
	return &l.sites[len(l.sites)-1]
}

func (l *Land) lodesOf(site *Site) []twin.Lode { return l.lodes[site.first:][:site.lodes] }

// Sites returns them all, the deposits first. They must not be changed.
func (e *Economy) Sites() []Site { return e.land.sites }

// SitesNear returns the places in that list of those that may reach into a rectangle.
func (e *Economy) SitesNear(r navmesh.Rect) []int { return e.land.index.Near(r) }
