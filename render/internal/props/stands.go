package props

import (
	"cmp"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/cores"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	standBits                = 17
	standSide navmesh.Length = 1 << standBits
	// A frame has at most so many stands, the nearest, with so many things in all.
	mostStands, mostThings = 4096, 1 << 19
	// One in a hurry makes so many for each core.
	hurriedStands = 16
	// No tree or its shadow reaches more metres from its foot.
	treeReach = 45
	// Trees past the map's edge are as dense as those on it.
	treesAcross, bouldersAcross = 22, 36
)

// stand names the trees, or else the boulders, of a square of ground.
type stand struct {
	at       image.Point
	boulders bool
}

func (s stand) bounds() navmesh.Rect {
	corner := navmesh.Point{X: navmesh.Length(s.at.X) * standSide, Y: navmesh.Length(s.at.Y) * standSide}
	return navmesh.Rect{Min: corner, Max: navmesh.Point{X: corner.X + standSide, Y: corner.Y + standSide}}
}

// sighting is a stand in a frame.
type sighting struct {
	stand
	pixels float64
	things []navmesh.Point
}

// stands lists the scenery of generated ground: the trees that no economy works, and the boulders under cliffs.
type stands struct {
	country  *navmesh.Country
	size     navmesh.Point
	painting navmesh.Painting
	economy  *scenario.Economy
	book     *pages.Book

	cache   pages.Cache[stand, []navmesh.Point]
	lens    lens.Lens // that the list is for
	behind  bool
	sighted []sighting
	things  []navmesh.Point

	list, veils *gpu.Buffer
	veil, plant *gpu.Program
	params      twin.StandParams
}

func newStands(set *gpu.Set, s *scenario.Scenario, wilds Wilds) *stands {
	t := &stands{
		country: wilds.Country, size: s.Map.Size, painting: s.Map.Painting(), economy: s.Economy, book: wilds.Book,
		cache: pages.Cache[stand, []navmesh.Point]{Most: mostStands + mostStands/4},
		list:  set.Table("stands", make([]byte, 8)), veils: set.Buffer("veils", 4*twin.VeilCells*twin.VeilCells),
		params: twin.StandParams{SpeciesCount: uint32(len(woodland))},
	}
	t.veil, t.plant = stages.Add(set, "veil.comp"), stages.Add(set, "stands.comp")
	return t
}

// survey brings the list up to date, once the book has the pages of the same lens.
func (t *stands) survey(l lens.Lens, hurried bool) error {
	if l == t.lens && !t.behind {
		return nil
	}
	hurried = hurried && t.lens != lens.Lens{}
	t.lens, t.behind, t.sighted = l, t.book.Behind(), t.sighted[:0]
	frustum := l.Frustum()
	for _, root := range t.book.Surveyed[:pages.Roots] {
		t.sight(&frustum, root, 0, image.Point{})
	}
	slices.SortStableFunc(t.sighted, func(a, b sighting) int { return cmp.Compare(b.pixels, a.pixels) })
	t.sighted = t.sighted[:min(len(t.sighted), mostStands)]
	t.fill(hurried)

	t.things = t.things[:0]
	for _, boulders := range []bool{false, true} {
		t.params.Trees = uint32(len(t.things))
		for _, s := range t.sighted {
			if s.boulders == boulders && len(t.things)+len(s.things) <= mostThings {
				t.things = append(t.things, s.things...)
			}
		}
	}
	t.params.Things = uint32(len(t.things))
	if err := t.list.Grow(8 * cap(t.things)); err != nil {
		return err
	}
	t.list.Write(0, gpu.Bytes(t.things))
	return nil
}

// sight goes down the pages to the parts that are no larger than a stand, or the finest there are.
func (t *stands) sight(f *lens.Frustum, p *pages.Page, depth int, at image.Point) {
	if depth == 1 && p.Quarters[2*at.Y+at.X] != nil {
		p, depth, at = p.Quarters[2*at.Y+at.X], 0, image.Point{}
	}
	part := p.Reach(depth, at)
	pixelsOf := func(ground navmesh.Rect) float64 { return f.Pixels(lens.BoxOf(ground, part.Low, part.High, treeReach)) }
	if pixelsOf(part.Rect) < twin.FaintestTrees/10.0 {
		return
	}
	if part.Max.X-part.Min.X > standSide && depth+1 < pages.Depths {
		for i := range p.Quarters {
			t.sight(f, p, depth+1, at.Mul(2).Add(pages.Quarter(i)))
		}
		return
	}
	across := max(int((part.Max.X-part.Min.X)>>standBits), 1)
	for i := 0; i < across*across && len(t.sighted) < 4*mostStands; i++ {
		s := stand{at: image.Pt(int(part.Min.X>>standBits)+i%across, int(part.Min.Y>>standBits)+i/across)}
		pixels := pixelsOf(s.bounds())
		if pixels >= twin.FaintestTrees/10.0 {
			t.sighted = append(t.sighted, sighting{stand: s, pixels: pixels})
		}
		if s.boulders = true; pixels >= twin.FaintestBoulders/10.0 {
			t.sighted = append(t.sighted, sighting{stand: s, pixels: pixels})
		}
	}
}

// fill finds the things of each stand that is sighted.
func (t *stands) fill(hurried bool) {
	t.cache.Begin()
	var fresh []*sighting
	for i := range t.sighted {
		s := &t.sighted[i]
		things, kept := t.cache.Use(s.stand)
		if s.things = things; !kept {
			fresh = append(fresh, s)
		}
	}
	if most := hurriedStands * runtime.GOMAXPROCS(0); hurried && len(fresh) > most {
		fresh, t.behind = fresh[:most], true
	}
	cores.Each(len(fresh), func(i int) { fresh[i].things = t.thingsOf(fresh[i].stand) })
	for _, s := range fresh {
		t.cache.Add(s.stand, s.things)
	}
}

func (t *stands) thingsOf(s stand) []navmesh.Point {
	if s.boulders {
		return scatter(s, bouldersAcross, t.holdsBoulder)
	}
	trees := scatter(s, treesAcross, func(p navmesh.Point) bool {
		return (min(p.X, p.Y) < 0 || p.X >= t.size.X || p.Y >= t.size.Y) && t.country.SpotAt(p).Woods > 0
	})
	for p := range t.country.Trees(s.bounds()) {
		if !t.painting.ClearsNear(p, scenario.TrunkRoom) && (t.economy == nil || !t.economy.Claims.Has(p)) {
			trees = append(trees, p)
		}
	}
	return trees
}

// holdsBoulder reports whether a point has rubble that is not too steep for one to lie on.
func (t *stands) holdsBoulder(p navmesh.Point) bool {
	const run, steepest = 3 * navmesh.Metre, 2 * navmesh.Metre
	spot := t.country.SpotAt(p)
	if spot.Rubble <= 0 || t.painting.Clears(p) {
		return false
	}
	around := navmesh.Rect{Min: navmesh.Point{X: p.X - run/2, Y: p.Y - run/2}, Max: navmesh.Point{X: p.X + run/2, Y: p.Y + run/2}}
	return !slices.ContainsFunc(around.Polygon(), func(q navmesh.Point) bool { return t.country.SpotAt(q).Height > spot.Height+steepest })
}

// scatter tries a point in each square of a lattice over a stand.
func scatter(s stand, across int, takes func(navmesh.Point) bool) (points []navmesh.Point) {
	dice, corner := rand.New(rand.NewPCG(uint64(s.at.X), uint64(s.at.Y))), s.bounds().Min
	along := func(square int) navmesh.Length {
		return navmesh.Length((float64(square) + 0.1 + 0.8*dice.Float64()) * float64(standSide) / float64(across))
	}
	for i := range across * across {
		if p := (navmesh.Point{X: corner.X + along(i%across), Y: corner.Y + along(i/across)}); takes(p) {
			points = append(points, p)
		}
	}
	return points
}

// prepare comes before the lodes are listed, which read its veil.
func (t *stands) prepare(slots int) {
	t.veils.Fill(0)
	t.veil.Dispatch(slots, nil)
	t.plant.Dispatch(int(t.params.Things), gpu.BytesOf(&t.params))
}
