package formation

import (
	"errors"
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// TestMain fixes the seed of the property tests. Pass -rapid.seed=0 for a random one.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

const radius = 400

var shapes = []scenario.Shape{scenario.Rectangle, scenario.Circle, scenario.Bicircle, scenario.Crescent, scenario.Triangle}

func maskOf(picture string) *scenario.Mask {
	lines := strings.Fields(picture)
	mask := &scenario.Mask{Width: len(lines[0]), Height: len(lines)}
	for _, pixel := range strings.Join(lines, "") {
		mask.White = append(mask.White, pixel == '#')
	}
	return mask
}

func lengths(ranks [][]navmesh.Point) (counts []int) {
	for _, rank := range ranks {
		counts = append(counts, len(rank))
	}
	return counts
}

func TestAnyFormationHoldsItsCountInOrderAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mask := &scenario.Mask{Width: rapid.IntRange(1, 9).Draw(t, "width"), Height: rapid.IntRange(1, 9).Draw(t, "height")}
		mask.White = rapid.SliceOfN(rapid.Bool(), mask.Width*mask.Height, mask.Width*mask.Height).Draw(t, "pixels")
		f := scenario.Formation{Mask: mask, Spacing: navmesh.Length(rapid.IntRange(0, 3000).Draw(t, "spacing"))}
		if rapid.Bool().Draw(t, "by ranks") {
			f.Ranks = rapid.IntRange(0, 50).Draw(t, "ranks")
		} else {
			f.Frontage = navmesh.Length(rapid.IntRange(0, 90_000).Draw(t, "frontage"))
		}
		count, spacing := rapid.IntRange(1, 3000).Draw(t, "count"), Spacing(f, radius)
		for f.Shape = range scenario.Masked + 1 {
			ranks := Ranks(f, radius, count)
			places := slices.Concat(ranks...)
			if len(places) != count || spacing < 2*radius || places[0].Y != -places[count-1].Y {
				t.Fatalf("shape %d has ranks of %v, from %v to %v", f.Shape, lengths(ranks), places[0], places[len(places)-1])
			}
			for i, p := range places[1:] {
				if before := places[i]; before.Y-p.Y < spacing && (before.Y != p.Y || p.X-before.X < spacing) {
					t.Fatalf("shape %d has %v after %v", f.Shape, p, before)
				}
			}
		}
	})
}

func TestShapesAreSymmetricAtEveryCount(t *testing.T) {
	for _, f := range []scenario.Formation{{}, {Ranks: 1}, {Ranks: 4}, {Frontage: 12_000}, {Frontage: 13_000}} {
		for _, f.Shape = range shapes {
			for count := 1; count < 400; count++ {
				for _, rank := range Ranks(f, radius, count) {
					for i, p := range rank {
						if p.X != -rank[len(rank)-1-i].X {
							t.Fatalf("%d in %+v have the rank %v", count, f, rank)
						}
					}
				}
			}
		}
	}
}

func TestRanksHaveTheLengthsThatWereAskedFor(t *testing.T) {
	for _, c := range []struct {
		scenario.Formation
		count int
		want  []int
	}{
		{scenario.Formation{Shape: scenario.Rectangle}, 18, []int{6, 6, 6}},
		{scenario.Formation{Shape: scenario.Rectangle, Frontage: 10_000, Spacing: 1000}, 23, []int{10, 10, 3}},
		{scenario.Formation{Ranks: 3}, 20, []int{7, 7, 6}},
		{scenario.Formation{Ranks: 6}, 10, []int{2, 2, 2, 2, 1, 1}},
		{scenario.Formation{Ranks: 6}, 2, []int{1, 1}},
		{scenario.Formation{Shape: scenario.Triangle}, 16, []int{1, 3, 5, 7}},
		{scenario.Formation{Shape: scenario.Circle}, 21, []int{3, 5, 5, 5, 3}},
	} {
		if got := lengths(Ranks(c.Formation, radius, c.count)); !slices.Equal(got, c.want) {
			t.Errorf("%d in %+v stand in ranks of %v, want %v", c.count, c.Formation, got, c.want)
		}
	}
}

func TestEveryShapeStretchesToAFrontageOrRanks(t *testing.T) {
	for _, shape := range shapes {
		if ranks := Ranks(scenario.Formation{Shape: shape, Ranks: 12}, radius, 2000); len(ranks) != 12 {
			t.Errorf("shape %d has %d ranks", shape, len(ranks))
		}
		var width navmesh.Length
		for _, rank := range Ranks(scenario.Formation{Shape: shape, Frontage: 40_000, Spacing: 1000}, radius, 2000) {
			width = max(width, rank[len(rank)-1].X-rank[0].X+1000)
		}
		if width < 38_000 || width > 40_000 {
			t.Errorf("shape %d is %v m wide", shape, width)
		}
	}
}

func TestAMillionFillARoundCircle(t *testing.T) {
	const count = 1_000_003
	places := slices.Concat(Ranks(scenario.Formation{Shape: scenario.Circle, Spacing: 1000}, radius, count)...)
	rim := navmesh.Length(1000*math.Sqrt(count/math.Pi)) + 1000
	if len(places) != count || slices.ContainsFunc(places, func(p navmesh.Point) bool { return p.DistanceTo(navmesh.Point{}) > rim }) {
		t.Errorf("%d places, or some beyond %v m", len(places), rim)
	}
}

func TestAMaskIsDrawnTopFirstWithoutItsMargin(t *testing.T) {
	f := scenario.Formation{Shape: scenario.Masked, Spacing: 2000, Mask: maskOf("....... .####.. .#..... ....... .#.#...")}
	want := []navmesh.Point{{X: -3000, Y: 3000}, {X: -1000, Y: 3000}, {X: 1000, Y: 3000}, {X: 3000, Y: 3000}, {X: -3000, Y: 1000}, {X: -3000, Y: -3000}, {X: 1000, Y: -3000}}
	if got := slices.Concat(Ranks(f, radius, 7)...); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if got := lengths(Ranks(f, radius, 28)); !slices.Equal(got, []int{8, 8, 2, 2, 4, 4}) {
		t.Errorf("at twice the size its ranks are %v", got)
	}
}

func TestALineTooLongForAnyMapGainsRanks(t *testing.T) {
	for _, shape := range shapes {
		ranks := Ranks(scenario.Formation{Shape: shape, Ranks: 1, Spacing: 100_000}, radius, 50_000)
		if total := len(slices.Concat(ranks...)); total != 50_000 || ranks[0][0].X > 0 || ranks[0][0].X < -longest {
			t.Errorf("shape %d has %d places, from %v", shape, total, ranks[0][0])
		}
	}
}
