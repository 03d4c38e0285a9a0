package scenario

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

const twoPlayers = `version = 1
map.size = [200, 100]
diplomacy = {}
economy = {}
technology = [{ name = "drill" }]
nation = [{ name = "Red" }, { name = "Blue" }, { name = "Green", ai = true }]
army = [{ name = "red", nation = "Red", unit = "worker", count = 10, at = [20, 20] }, { name = "blue", nation = "Blue", unit = "worker", count = 10, at = [180, 20] }]
building = [{ name = "keep", nation = "Red", unit = "castle", at = [30, 70] }, { name = "fort", nation = "Blue", unit = "castle", at = [170, 70] }]
wizard = [{ at = [100, 50] }]
order = [{ do = "group", group = "named", armies = ["blue"] }]
`

func TestAPlayerMayOrderOnlyWhatIsItsOwn(t *testing.T) {
	s := parsed(t, twoPlayers)
	own, theirs, leaders := s.GroupsOf(0).First, s.GroupsOf(1).First, s.GroupsOf(2).First
	mask := func(side int) Formation {
		return Formation{Shape: Masked, Mask: &Mask{side, 1, append(make([]bool, side-1), true)}}
	}
	for _, c := range []struct {
		order Order
		want  string
	}{
		{Order{Action: Move}, ""},
		{Order{Action: Move, Group: own, Army: 1, Formation: mask(128)}, ""},
		{Order{Action: Move, Group: 1}, ""}, // whose it is is judged at its tick
		{Order{Action: Merge, Group: own, Merged: []GroupID{s.SpareGroups().Last}}, ""},
		{Order{Action: Enrol, Group: own, Units: []UnitRange{{0, 9}, {5000, 6000}}}, ""},
		{Order{Action: Train, Unit: "worker", Group: own}, ""},
		{Order{Action: DeclareWar, Other: 1}, ""},
		{Order{Action: Move, Army: 1}, `"blue" belongs to "Blue"`},
		{Order{Action: Gather, Army: 1, Resource: "iron"}, `"blue" belongs to "Blue"`},
		{Order{Action: Gather, Group: theirs, Resource: "iron"}, `belongs to "Blue"`},
		{Order{Action: Stop, Group: leaders}, `belongs to "Green"`},
		{Order{Action: Dissolve, Group: theirs}, `belongs to "Blue"`},
		{Order{Action: Merge, Group: own, Merged: []GroupID{theirs}}, `belongs to "Blue"`},
		{Order{Action: Merge, Group: 1, Merged: []GroupID{own}}, "may form only groups 2 to 25"},
		{Order{Action: Train, Unit: "worker", Group: theirs}, "may form only"},
		{Order{Action: Enrol, Group: theirs, Units: []UnitRange{{0, 9}}}, "may form only"},
		{Order{Action: Enrol, Group: own, Units: []UnitRange{{10, 12}}}, `"blue" belongs to "Blue"`},
		{Order{Action: Demolish, Units: []UnitRange{{22, 22}}}, `"fort" is not a building of "Red"`},
		{Order{Action: SwitchOn, Technology: "drill"}, "no player may"},
		{Order{Action: Clear}, "no player may"},
		{Order{Action: Dismiss}, "no player may"},
		{Order{Action: Stop, Nation: 3}, "a wizard has no player"},
		{Order{Action: Stop, Nation: 4}, "no such nation"},
		{Order{Action: Move, Via: make([]navmesh.Point, 17)}, "17 waypoints"},
		{Order{Action: Move, Units: []UnitRange{{0, 0}}}, "ranges of ids"},
		{Order{Action: Move, Formation: mask(129)}, "128 pixels"},
		{Order{Action: Repair, Technology: "anything"}, "characters in its technology"},
		{Order{Action: Train, Unit: "worker\n"}, "line break"},
	} {
		c.order.Signed = true
		if err := s.CheckOrder(c.order); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v, want %q", c.order, err, c.want)
		}
	}
}

func TestNoGroupHasTwoOwners(t *testing.T) {
	for _, named := range []int{0, 1, 940, 1000} {
		s := parsed(t, twoPlayers)
		s.Groups = make([]string, named)
		shares := []GroupRange{{1, GroupID(named)}, s.SpareGroups()}
		for nation := range NationID(len(s.Nations)) {
			shares = append(shares, s.GroupsOf(nation))
		}
		for id := range GroupID(MaxGroups + 2) {
			owners := 0
			for _, share := range shares {
				if share.Has(id) {
					owners++
				}
			}
			if (owners == 1) != (checkGroup(id) == nil) {
				t.Fatalf("group %d is in %d of %v", id, owners, shares)
			}
		}
		wantEqual(t, s.GroupsOf(2), GroupRange{1001, 1024})
	}
}
