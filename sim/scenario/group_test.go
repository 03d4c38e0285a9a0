package scenario

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// allies has units 0 to 39 in four armies. The orders that are added to it are on lines 8, 9 and so on.
const allies = `version = 1
map.size = [200, 120]
nation = [{ name = "Red" }, { name = "Blue" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 10, at = [10, 10] },
        { name = "b", nation = "Red", unit = "knight", count = 10, at = [30, 10] },
        { name = "late", nation = "Red", unit = "knight", count = 10, at = [50, 10], tick = 50 },
        { name = "foe", nation = "Blue", unit = "knight", count = 10, at = [70, 10] }]
`

const (
	groupA = "do = 'group', group = 'g', armies = ['a']"
	groupB = "do = 'group', group = 'h', armies = ['b']"
)

func ordered(orders ...string) string {
	return allies + "order = [{ " + strings.Join(orders, " },\n{ ") + " }]"
}

func TestGroupsAreCreatedOrderedMergedAndDissolved(t *testing.T) {
	s := parsed(t, ordered(
		"tick = 9, do = 'dissolve', group = 'all'",
		"do = 'group', group = 'Left', armies = ['a'], units = [[15, 16], [8, 11], [12, 12]]",
		"do = 'group', group = 'right', units = [[19, 19]]",
		"do = 'attack', group = 'left', target = 'a'",
		"do = 'merge', group = 'all', groups = ['left', 'right']",
		"do = 'move', group = 'all', via = [[1, 2], [3, 4]], to = [5, 6], ranks = 2",
		"tick = 50, do = 'group', group = 'left', armies = ['late']"))
	wantEqual(t, s.Groups, []string{"Left", "right", "all"})
	wantEqual(t, s.Orders, []Order{
		{Action: Enrol, Group: 1, Units: []UnitRange{{0, 12}, {15, 16}}},
		{Action: Enrol, Group: 2, Units: []UnitRange{{19, 19}}},
		{Action: AttackArmy, Group: 1},
		{Action: Merge, Group: 3, Merged: []GroupID{1, 2}},
		{Action: Move, Group: 3, Via: []navmesh.Point{millimetres(1000, 2000), millimetres(3000, 4000)}, To: millimetres(5000, 6000), Formation: Formation{Ranks: 2}},
		{Tick: 9, Action: Dissolve, Group: 3},
		{Tick: 50, Action: Enrol, Group: 1, Units: []UnitRange{{20, 29}}},
	})
	for _, order := range s.Orders {
		if err := s.CheckOrder(order); err != nil {
			t.Errorf("%+v: %v", order, err)
		}
	}
}

func TestWrongOrderAboutAGroupOrJourneyIsOneFault(t *testing.T) {
	const stop = "do = 'stop', group = 'g'"
	for fault, orders := range map[string][]string{
		"8: order.group = 'g': no order has created this group yet":           {stop, groupA},
		"9: order.group = 'g': no order has created this group yet":           {"tick = 1, " + groupA, stop},
		"10: order.group = 'g': this group was dissolved by the order on lin": {groupA, "do = 'dissolve', group = 'g'", stop},
		"10: order.group = 'g': this group was merged into another":           {groupA, "do = 'merge', group = 'h', groups = ['g']", stop},
		"9: order.group = 'gg': unknown group":                                {groupA, "do = 'stop', group = 'gg'"},
		"8: order.do = 'grup': unknown action":                                {"do = 'grup', group = 'g', armies = ['a']", stop},
		"9: order.group = 'g': an order has army or group, not both":          {groupA, stop + ", army = 'a'"},
		"8: order.army: is missing; an order needs an army or a group":        {"do = 'stop'"},
		"8: order.do = 'group': needs armies":                                 {"do = 'group', group = 'g'"},
		"8: order.armies = []: is empty":                                      {"do = 'group', group = 'g', armies = []"},
		"8: order.armies = 'late': army \"late\" does not enter":              {"do = 'group', group = 'g', armies = ['late']"},
		"8: order.armies = 'foe': a group cannot mix nations":                 {"do = 'group', group = 'g', armies = ['a', 'foe']"},
		"10: order.groups = 'h': a group cannot mix nations":                  {groupA, "do = 'group', group = 'h', armies = ['foe']", "do = 'merge', group = 'g', groups = ['h']"},
		"10: order.groups = 'g': a group cannot be merged into itself":        {groupA, groupB, "do = 'merge', group = 'g', groups = ['g', 'h']"},
		"8: order.units = [0, 5]: must be a list of ranges":                   {"do = 'group', group = 'g', units = [0, 5]"},
		"8: order.units = [5, 4]: the first id is above the last":             {"do = 'group', group = 'g', units = [[5, 4]]"},
		"8: order.units = [5, 40]: no such unit":                              {"do = 'group', group = 'g', units = [[5, 40]]"},
		"8: order.ranks = 2: does not go with do = \"group\"":                 {groupA + ", ranks = 2"},
		"9: order.armies = ['a']: does not go with do = \"stop\"":             {groupA, stop + ", armies = ['a']"},
		"8: order.via = [[...]]: needs to":                                    {"do = 'attack', army = 'a', via = [[1, 1]]"},
		"8: order.via = [1, 999]: is off the map":                             {"do = 'move', army = 'a', to = [1, 1], via = [[1, 999]]"},
		"8: order.via = [[...], [...]":                                        {"do = 'move', army = 'a', to = [1, 1], via = [" + strings.Repeat("[1, 1], ", maxWaypoints+1) + "]"},
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, ordered(orders...), "s.toml:"+fault) })
	}
}

func TestFliersMayJoinAGroupOfWalkers(t *testing.T) {
	s := parsed(t, allies)
	for _, flier := range s.Armies[:2] {
		s.Types[0].Mover, s.Types[1].Mover = navmesh.Land, navmesh.Land
		s.Types[flier.Type].Mover = navmesh.Air
		if err := s.CheckOrder(Order{Action: Enrol, Group: 1, Units: []UnitRange{{0, 19}}}); err != nil {
			t.Error(err)
		}
	}
}

func TestOneGroupTooManyIsRefused(t *testing.T) {
	var orders []string
	for i := range MaxGroups + 1 {
		orders = append(orders, fmt.Sprintf("do = 'group', group = 'g%d', armies = ['a']", i))
	}
	wantRefused(t, ordered(orders...), "s.toml:1032: order.group = 'g1024': a scenario may have at most 1024 groups")
}

func TestGroupsJourneysAndFormationsFromGoAreChecked(t *testing.T) {
	s := parsed(t, allies)
	s.Types[s.Armies[1].Type].Mover = navmesh.Water
	for cause, order := range map[string]Order{
		"group 0: no such":    {Action: Dissolve},
		"group 1025: no such": {Group: MaxGroups + 1},
		"no units":            {Action: Enrol, Group: 1},
		"must be sorted":      {Action: Enrol, Group: 1, Units: []UnitRange{{0, 3}, {3, 4}}},
		"no such unit":        {Action: Enrol, Group: 1, Units: []UnitRange{{40, 40}}},
		"land and water":      {Action: Enrol, Group: 1, Units: []UnitRange{{9, 10}}},
		"corners, not 0":      {Action: Block, Army: -1},
		"no groups":           {Action: Merge, Group: 1},
		"group 1 twice":       {Action: Merge, Group: 1, Merged: []GroupID{2, 1}},
		"[0, -0.001] is off":  {Action: Move, Via: []navmesh.Point{{Y: -1}}},
		"257 waypoints":       {Action: Move, Via: make([]navmesh.Point, maxWaypoints+1)},
		"shape 99":            {Formation: Formation{Shape: 99}},
		"facing 360":          {Formation: Formation{Facing: new(Bearing(360))}},
		"not both":            {Formation: Formation{Ranks: 1, Frontage: 1}},
		"spacing -0.001":      {Formation: Formation{Spacing: -1}},
		"mask is missing":     {Formation: Formation{Shape: Masked}},
		"has 1 pixels":        {Formation: Formation{Shape: Masked, Mask: &Mask{2, 2, []bool{true}}}},
	} {
		if err := s.CheckOrder(order); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if err := s.CheckOrder(Order{Group: MaxGroups, Army: -1, Action: AttackAll}); err != nil {
		t.Errorf("a group that the file never names gave %v", err)
	}
}
