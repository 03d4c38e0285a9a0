package province

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
)

// Limits of a generated map.
const (
	MaxGenerated     = 1024 // provinces
	maxGeneratedSide = 2048
	leastPixelsEach  = 64
)

// Recipe says what map to generate.
type Recipe struct {
	Seed          uint64
	Width, Height int
	Wraps         bool
	Count         int           // of provinces
	Seas          int           // how many of them are, at most
	Homes         []image.Point // pixels that are each to lie in the middle of a province on land
}

// Generate returns a map that follows from its recipe alone, and which of its provinces are sea. The sea
// lies mostly round the edges, and never cuts land off.
func Generate(r Recipe) (m *Map, sea []bool, err error) {
	switch {
	case min(r.Width, r.Height) < 1 || max(r.Width, r.Height) > maxGeneratedSide:
		return nil, nil, fmt.Errorf("a generated map has 1 to %d pixels along a side, not %d by %d", maxGeneratedSide, r.Width, r.Height)
	case r.Count < max(len(r.Homes), 1) || r.Count > min(MaxGenerated, r.Width*r.Height/leastPixelsEach):
		return nil, nil, fmt.Errorf("must be from %d to %d, for this map and the provinces that are placed on it",
			max(len(r.Homes), 1), min(MaxGenerated, r.Width*r.Height/leastPixelsEach))
	}
	g := generator{Recipe: r, spacing: int(math.Sqrt(float64(r.Width * r.Height / r.Count)))}
	g.raiseRipples()
	g.scatter()
	if m, err = scan(r.Width, r.Height, r.Wraps, g.paintRow); err != nil {
		return nil, nil, err
	}
	return m, g.flood(m), nil
}

// generator gives each pixel to the nearest of some sites, after bending the plane so that borders wind.
type generator struct {
	Recipe
	spacing int // between sites, roughly
	ripples []ripple
	sway    int           // the most that they move a pixel along an axis
	sites   []image.Point // like all that has been bent, in fine pixels
	near    [][]int       // for each block of the present rows, the sites that may be nearest
}

const fine, block = 16, 16 // parts of a pixel, and pixels along a block

// chance is a hash of the seed and some keys, from 0 up to a bound.
func (g *generator) chance(bound int, keys ...int) int {
	x := g.Seed
	for _, key := range keys {
		x += uint64(key) + 0x9E3779B97F4A7C15
		x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
		x = (x ^ x>>27) * 0x94D049BB133111EB
		x ^= x >> 31
	}
	return int(x % uint64(bound))
}

// The first key of each use of chance.
const (
	forRipples = iota
	forSites
	forColors
	forSeas
)

// ripple is a lattice of random shifts, a whole number of which span the map's width.
type ripple struct {
	columns, rows int
	shifts        []image.Point
}

func (g *generator) raiseRipples() {
	const octaves, steepness = 5, 3 // a shift is at most that part of its lattice's step, so the plane seldom folds
	for octave := range octaves {
		step := max(g.spacing>>octave, 4)
		r, most := ripple{columns: max(g.Width/step, 1), rows: max(g.Height/step, 1)}, step*fine/steepness
		for i := range r.columns * (r.rows + 1) {
			r.shifts = append(r.shifts, image.Pt(g.chance(2*most+1, forRipples, octave, i, 0)-most, g.chance(2*most+1, forRipples, octave, i, 1)-most))
		}
		g.ripples, g.sway = append(g.ripples, r), g.sway+most
	}
}

func (g *generator) bent(x, y int) image.Point {
	const whole = 256
	p := image.Pt(x, y).Mul(fine)
	for _, r := range g.ripples {
		u, v := x*r.columns*whole/g.Width, y*r.rows*whole/g.Height
		along := func(row int) image.Point {
			shifts := r.shifts[row*r.columns:]
			return shifts[u/whole].Mul(whole - u%whole).Add(shifts[(u/whole+1)%r.columns].Mul(u % whole))
		}
		p = p.Add(along(v / whole).Mul(whole - v%whole).Add(along(v/whole + 1).Mul(v % whole)).Div(whole * whole))
	}
	return p
}

func (g *generator) squareBetween(a, b image.Point) int {
	across := max(a.X-b.X, b.X-a.X)
	if g.Wraps {
		across = min(across, max(g.Width*fine-across, across-g.Width*fine))
	}
	return square(across) + square(a.Y-b.Y)
}

// scatter adds each site at the loneliest of a few places, so that provinces are of like size.
func (g *generator) scatter() {
	const tries = 16
	for _, home := range g.Homes {
		g.sites = append(g.sites, g.bent(min(max(home.X, 0), g.Width-1), min(max(home.Y, 0), g.Height-1)))
	}
	for i := len(g.sites); i < g.Count; i++ {
		best, most := image.Point{}, -1
		for try := range tries {
			place, room := g.bent(g.chance(g.Width, forSites, i, try, 0), g.chance(g.Height, forSites, i, try, 1)), math.MaxInt
			for _, site := range g.sites {
				room = min(room, g.squareBetween(place, site))
			}
			if room > most {
				best, most = place, room
			}
		}
		g.sites = append(g.sites, best)
	}
}

func (g *generator) paintRow(y int, row []Color) {
	if y%block == 0 {
		g.shortlist(y)
	}
	for x := range row {
		place, nearest, least := g.bent(x, y), 0, math.MaxInt
		for _, site := range g.near[x/block] {
			if distance := g.squareBetween(place, g.sites[site]); distance < least {
				nearest, least = site, distance
			}
		}
		// The low bits tell sites apart.
		row[x] = Color(g.chance(1<<24/MaxGenerated, forColors, nearest)*MaxGenerated + nearest)
	}
}

// shortlist finds the sites that the blocks from row y down may belong to.
func (g *generator) shortlist(y int) {
	reach := (g.sway + block*fine/2) * 3 / 2 // from a block's middle to its farthest bent pixel
	g.near = g.near[:0]
	for x := 0; x < g.Width; x += block {
		middle, least := image.Pt(x+block/2, y+block/2).Mul(fine), math.MaxInt
		for _, site := range g.sites {
			least = min(least, g.squareBetween(middle, site))
		}
		var near []int
		bound := square(int(math.Sqrt(float64(least))) + 1 + 2*reach)
		for i, site := range g.sites {
			if g.squareBetween(middle, site) <= bound {
				near = append(near, i)
			}
		}
		g.near = append(g.near, near)
	}
}

// flood sinks provinces from the outside in. Those on the seam go first, since no army can cross it.
func (g *generator) flood(m *Map) []bool {
	const whole, whim = 1000, 450
	sea, lowness, order := make([]bool, len(m.Provinces)), make([]int, len(m.Provinces)), []ID{}
	for x := range m.Width {
		lowness[m.At(x, 0)], lowness[m.At(x, m.Height-1)] = whole, whole
	}
	for y := 0; g.Wraps && y < m.Height; y++ {
		lowness[m.At(0, y)], lowness[m.At(-1, y)] = 4*whole, 4*whole
	}
	for i, p := range m.Provinces {
		lowness[i] += (square(2*whole*p.Label.X/m.Width-whole)+square(2*whole*p.Label.Y/m.Height-whole))/whole + g.chance(whim, forSeas, i)
		if !slices.ContainsFunc(g.Homes, func(home image.Point) bool { return m.At(home.X, home.Y) == ID(i) }) {
			order = append(order, ID(i))
		}
	}
	slices.SortStableFunc(order, func(a, b ID) int { return cmp.Compare(lowness[b], lowness[a]) })
	left, masses := min(g.Seas, len(sea)-1), g.landmasses(m, sea)
	for _, id := range order {
		if left <= 0 {
			break
		}
		sea[id] = true
		if now := g.landmasses(m, sea); now <= masses {
			left, masses = left-1, now
		} else {
			sea[id] = false
		}
	}
	return sea
}

// landmasses counts the parts of the land that are joined by borders wide enough for an army, other than across the seam.
func (g *generator) landmasses(m *Map, sea []bool) (count int) {
	seen := slices.Clone(sea)
	for first := range seen {
		if seen[first] {
			continue
		}
		count, seen[first] = count+1, true
		for queue := []ID{ID(first)}; len(queue) > 0; queue = queue[1:] {
			p := m.Provinces[queue[0]]
			for _, n := range p.Neighbours {
				acrossSeam := m.Wraps && square(2*(p.Label.X-m.Provinces[n.ID].Label.X)) > square(m.Width)
				if !seen[n.ID] && n.Length >= g.spacing/3 && !acrossSeam {
					seen[n.ID], queue = true, append(queue, n.ID)
				}
			}
		}
	}
	return count
}
