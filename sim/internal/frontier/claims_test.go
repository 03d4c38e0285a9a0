package frontier

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func TestPlotsUnderfootNeverWaitAndNearOnesComeBeforeFarOnes(t *testing.T) {
	c := newClaims(nil, 100)
	for plot, n := range []need{afar, afar, near, underfoot, underfoot} {
		c.want(navmesh.Plot(plot), n)
	}
	c.want(1, near)
	for _, want := range [][]navmesh.Plot{{3, 4}, {2}, {1}, {0}, nil} {
		if _, fresh := c.settle(1); !slices.Equal(fresh, want) {
			t.Errorf("made %v, not %v", fresh, want)
		}
	}
}

func TestOnlyAPlotThatIsNoLongerWantedGivesUpItsRoom(t *testing.T) {
	c := newClaims([]navmesh.Plot{1, 2}, 2)
	c.want(3, underfoot)
	if drop, fresh := c.settle(1); drop != nil || fresh != nil || c.refused != 1 {
		t.Fatalf("dropped %v for %v, and refused %d", drop, fresh, c.refused)
	}
	c.now = shortLife + 1
	c.want(1, near)
	c.want(3, underfoot)
	if drop, fresh := c.settle(1); !slices.Equal(drop, []navmesh.Plot{2}) || !slices.Equal(fresh, []navmesh.Plot{3}) {
		t.Errorf("dropped %v for %v", drop, fresh)
	}
}

func TestClaimsAlwaysAgreeWithWhatWasMadeAndLapseInTheEnd(t *testing.T) {
	const room = 30
	c, made, random := newClaims(nil, room), map[navmesh.Plot]bool{}, rand.New(rand.NewPCG(1, 1))
	for ; c.now < 6000; c.now++ {
		for i := random.IntN(4); i > 0 && c.now < 5000; i-- {
			c.want(navmesh.Plot(int(c.now)/40+random.IntN(40)), need(random.IntN(int(met))))
		}
		drop, fresh := c.settle(2)
		for i, plot := range slices.Concat(drop, fresh) {
			if made[plot] != (i < len(drop)) {
				t.Fatalf("at tick %d, plot %d is dropped or made twice", c.now, plot)
			}
			if made[plot] = true; i < len(drop) {
				delete(made, plot)
			}
		}
		if len(made) != c.made || c.made > room || len(c.places) != len(c.list) {
			t.Fatalf("at tick %d, %d are made, and it counts %d", c.now, len(made), c.made)
		}
	}
	if len(c.list) > 0 || c.refused == 0 {
		t.Errorf("%v are left, and %d were refused", c.list, c.refused)
	}
}

func TestPlotsRoundUnitsKeepUpHoweverManyAreWanted(t *testing.T) {
	const eachTick = 10
	c := newClaims(nil, 3000)
	for ; c.now < 200; c.now++ {
		for i := range eachTick {
			c.want(navmesh.Plot(int(c.now)*eachTick+i), near)
		}
		if _, fresh := c.settle(1); int(c.now)-int(fresh[0])/eachTick > leadTicks/2 {
			t.Fatalf("plot %d has waited until tick %d", fresh[0], c.now)
		}
	}
}
