package landscape

import (
	"crypto/sha256"
	"fmt"
	"image"
	"slices"
	"testing"
)

const kilometre = 1000 * metre

func recipe(seed uint64, side int64) Recipe {
	return Recipe{Seed: seed, Width: side, Height: side, Hills: 90 * metre, Spread: 900 * metre, Cliffs: 350, Forest: 300, Lakes: 40, Rivers: 1500 * metre, Fords: 700 * metre, Deposits: 16}
}

// spots samples a whole map.
func spots(l *Landscape, side int64) (all []Spot) {
	for i := range side * side {
		all = append(all, l.At((2*(i%side)+1)*l.Width/side/2, (2*(i/side)+1)*l.Height/side/2))
	}
	return all
}

func share(all []Spot, holds func(Spot) bool) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(all), func(s Spot) bool { return !holds(s) }))) / float64(len(all))
}

func wet(s Spot) bool { return s.Height < 0 }

// Saved games on generated ground depend on it never changing.
func TestARecipeAlwaysGivesTheSameGround(t *testing.T) {
	digest := func(r Recipe) string {
		l, sum := New(r), sha256.New()
		for _, s := range spots(l, 60) {
			_, _ = fmt.Fprintln(sum, s.Height, s.Woods, s.Rubble)
		}
		corner := Area{0, 0, kilometre / 2, kilometre / 2}
		_, _ = fmt.Fprintln(sum, slices.Collect(l.Trees(corner)), slices.Collect(l.DepositsIn(corner)))
		return fmt.Sprintf("%x", sum.Sum(nil)[:8])
	}
	r := recipe(1, 9*kilometre)
	r.Sea = South | West
	if got := digest(r); got != "6c60524716299b53" {
		t.Errorf("its digest is %s", got)
	}
	if other := r; digest(r) == func() string { other.Seed += 1 << 32; return digest(other) }() {
		t.Error("another seed has made no difference")
	}
}

func TestLakesAndForestsTakeTheirShares(t *testing.T) {
	for seed, thousandths := range []int{0, 100, 500} {
		r := recipe(uint64(seed), 6*kilometre)
		r.Rivers, r.Cliffs, r.Lakes, r.Forest = 0, 0, thousandths, 0
		lakes := share(spots(New(r), 70), wet)
		r.Lakes, r.Forest = 0, thousandths
		forest := share(spots(New(r), 70), func(s Spot) bool { return s.Woods > 0 })
		want := float64(thousandths) / 1000
		if slack := min(want, 0.03); max(lakes, forest) > want+slack || min(lakes, forest) < want-slack {
			t.Errorf("%.3f is lake and %.3f forest, where each should be %.3f", lakes, forest, want)
		}
	}
}

func TestTheSeaLiesAlongItsEdgesAlone(t *testing.T) {
	for _, sea := range []int{North, East, South | West, North | East | South | West} {
		r := recipe(uint64(sea), 8*kilometre)
		r.Sea, r.Lakes, r.Rivers = sea, 0, 0
		l := New(r)
		for edge, p := range [][2]int64{{4, 0}, {8, 4}, {4, 8}, {0, 4}, {4, 4}} {
			if got := wet(l.At(p[0]*kilometre, p[1]*kilometre)); got != (sea>>edge&1 != 0) {
				t.Errorf("with sea %04b, water at %v km: %v", sea, p, got)
			}
		}
	}
}

// pieces returns the sizes of the connected parts of a square grid's chosen cells, largest first.
func pieces(side int, chosen func(i int) bool, steps ...image.Point) (sizes []int) {
	seen := make([]bool, side*side)
	for first := range seen {
		size := 0
		for stack := []int{first}; len(stack) > 0; {
			i := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; seen[i] || !chosen(i) {
				continue
			}
			seen[i], size = true, size+1
			for _, step := range steps {
				for _, p := range []image.Point{image.Pt(i%side, i/side).Add(step), image.Pt(i%side, i/side).Sub(step)} {
					if p.In(image.Rect(0, 0, side, side)) {
						stack = append(stack, p.Y*side+p.X)
					}
				}
			}
		}
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return sizes
}

func TestRiversBranchRunToTheSeaAndCanBeForded(t *testing.T) {
	const side = 420
	for seed := range uint64(2) {
		r := recipe(seed, 1700*metre)
		r.Sea, r.Lakes, r.Cliffs, r.Rivers, r.Fords = South, 0, 0, 500*metre, 400*metre
		l := New(r)
		all := spots(l, side)
		inland := all[:len(all)*2/3]
		water := pieces(side, func(i int) bool { return all[i].reach.bank < 2*metre || wet(all[i]) }, image.Pt(1, 0), image.Pt(0, 1), image.Pt(1, 1), image.Pt(1, -1))
		if deep := share(inland, func(s Spot) bool { return s.Height < -Wading }); deep < 0.005 || water[0] < int(0.95*side*side*share(all, wet)) {
			t.Errorf("seed %d: %.3f is deep inland, and the water lies in pieces of %v", seed, deep, water)
		}
		walkable := func(s Spot) bool { return s.Height >= -Wading }
		if land := pieces(side, func(i int) bool { return walkable(all[i]) }, image.Pt(1, 0), image.Pt(0, 1)); land[0] < int(0.95*side*side*share(all, walkable)) {
			t.Errorf("seed %d: rivers cut the land into %v", seed, land)
		}
		fords := share(inland, func(s Spot) bool { return s.reach.bank < -s.reach.half/2 && s.reach.half > 4*Wading && walkable(s) })
		d, forks := newDrainage(l), 0
		for i, b := range d.basins {
			if b.outflow != noBasin && b.catchment >= 4 && d.basins[b.outflow].main != i && d.basins[b.outflow].outflow != noBasin {
				forks++
			}
		}
		if fords == 0 || forks == 0 {
			t.Errorf("seed %d: %.4f is ford, and there are %d forks", seed, fords, forks)
		}
	}
}

func TestRubbleLiesUnderCliffsAndNoTreeOnEither(t *testing.T) {
	r := recipe(3, 2*kilometre)
	r.Cliffs, r.Forest = 1000, 1000
	l, rubble := New(r), 0
	for i, s := range spots(l, 150) {
		if s.Rubble < 128 {
			continue
		}
		x, y, highest := (2*int64(i%150)+1)*r.Width/300, (2*int64(i/150)+1)*r.Height/300, s.Height
		for _, slant := range slants {
			highest = max(highest, l.At(x+slant[0]*3/2, y+slant[1]*3/2).Height)
		}
		if rubble++; highest < s.Height+3*metre || s.Woods > 0 {
			t.Fatalf("at %d, %d the rubble has woods of %d, and the ground near it rises by %d mm", x, y, s.Woods, highest-s.Height)
		}
	}
	if r.Cliffs = 0; rubble < 50 || share(spots(New(r), 60), func(s Spot) bool { return s.Rubble > 0 }) > 0 {
		t.Errorf("%d spots have rubble, or some do with no cliffs", rubble)
	}
}

func TestTreesAndDepositsAreTheSameHoweverAnAreaIsCut(t *testing.T) {
	l := New(recipe(2, kilometre))
	for name, finds := range map[string]func(Area) []Find{
		"trees":    func(a Area) []Find { return slices.Collect(l.Trees(a)) },
		"deposits": func(a Area) []Find { return slices.Collect(l.DepositsIn(a)) },
	} {
		const x, y = 333_333, 700_001
		whole := finds(Area{-kilometre, -1, 2 * kilometre, kilometre})
		parts := slices.Concat(finds(Area{x, y, kilometre, kilometre}), finds(Area{0, 0, x, kilometre}), finds(Area{x, 0, kilometre, y}))
		for _, list := range [][]Find{whole, parts} {
			slices.SortFunc(list, func(a, b Find) int { return int((a.X-b.X)*2*kilometre + a.Y - b.Y) })
		}
		if len(whole) < 3 || !slices.Equal(whole, parts) || slices.ContainsFunc(whole, func(f Find) bool { return l.At(f.X, f.Y).Height <= 0 }) {
			t.Errorf("%d %s in the whole and %d in its parts, or one is in the water", len(whole), name, len(parts))
		}
	}
}

func TestExtremeRecipesStayWithinTheirHills(t *testing.T) {
	for _, size := range [][2]int64{{1, 1}, {64 * kilometre, 1}, {30 * metre, 64 * kilometre}} {
		for i, hills := range [][2]int64{{2 * metre, 20 * kilometre}, {2 * kilometre, 100 * metre}} {
			r := Recipe{Width: size[0], Height: size[1], Hills: hills[0], Spread: hills[1], Cliffs: 1000, Forest: 1000, Lakes: 1000 * i, Rivers: 200 * metre, Fords: 200 * metre, Sea: 15 * i, Deposits: 400}
			for _, s := range spots(New(r), 12) {
				if s.Height > 2*r.Hills+60*metre || s.Height < -6*r.Hills-seaDepth {
					t.Fatalf("%+v has a height of %d", r, s.Height)
				}
			}
		}
	}
}
