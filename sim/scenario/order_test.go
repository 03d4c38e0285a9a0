package scenario

import (
	"strings"
	"testing"
)

const attackEast = "do = \"attack\"\ntarget = \"east\""

func TestVerbAndAimChooseTheAction(t *testing.T) {
	for keys, want := range map[string]Order{
		"do = 'stop'":                      {Action: Stop},
		"do = 'hold'":                      {Action: Hold},
		"do = 'withdraw'":                  {Action: Retire},
		"do = 'withdraw'\nto = [1, 2]":     {Action: Withdraw, To: millimetres(1000, 2000)},
		"do = 'move'\nto = [200, 0.5]":     {Action: Move, To: millimetres(200_000, 500)},
		"do = 'move'\ntarget = 'east'":     {Action: Follow, TargetArmy: 1},
		"do = 'attack'":                    {Action: AttackAll},
		"do = 'attack'\nto = [1, 2]":       {Action: AttackPlace, To: millimetres(1000, 2000)},
		"do = 'attack'\ntarget = 'east'":   {Action: AttackArmy, TargetArmy: 1},
		"do = 'attack'\ntarget_unit = 132": {Action: AttackUnit, TargetUnit: 132},
	} {
		s := parsed(t, edited(t, attackEast, keys))
		wantEqual(t, s.Orders, []Order{want})
		if err := s.CheckOrder(want); err != nil {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestOrdersRunByTickThenAsWritten(t *testing.T) {
	s := parsed(t, edited(t, "tick = 0", "tick = 5")+"[[order]]\narmy = 'west'\ndo = 'stop'\ntick = 5\n[[order]]\narmy = 'east'\ndo = 'stop'")
	wantEqual(t, s.Orders, []Order{{Army: 1}, {Tick: 5, Action: AttackArmy, TargetArmy: 1}, {Tick: 5}})
}

func TestWrongOrderIsRefused(t *testing.T) {
	for keys, fault := range map[string]string{
		"":                                 "24: order.do: is missing",
		"do = 'atack'":                     `27: order.do = 'atack': unknown action; did you mean "attack"?`,
		"do = 'move'":                      "27: order.do = 'move': needs to = [x, y] or target",
		"do = 'move'\ntraget = 'east'":     `28: order.traget = 'east': unknown key; did you mean "target"?`,
		"do = 'move'\nto = [201, 0]":       "28: order.to = [201, 0]: is off the map",
		"do = 'move'\ntarget_unit = 130":   `28: order.target_unit = 130: does not go with do = "move"`,
		"do = 'stop'\nto = [1, 1]":         `28: order.to = [1, 1]: does not go with do = "stop"`,
		"do = 'attack'\ntarget = 'zz'":     "28: order.target = 'zz': unknown army; the choices are west, east",
		"do = 'attack'\ntarget = 'west'":   "28: order.target = 'west': an army cannot be its own target",
		"do = 'attack'\ntarget_unit = 122": "28: order.target_unit = 122: an army cannot attack one of its own units",
		"do = 'attack'\ntarget_unit = 133": "28: order.target_unit = 133: no such unit",
		attackEast + "\nto = [1, 1]":       `28: order.target = "east": an order has to or target, not both`,
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, edited(t, attackEast, keys), "s.toml:"+fault) })
	}
}

func TestOrderFromGoIsCheckedLikeOneFromAFile(t *testing.T) {
	s := parsed(t, duel)
	for cause, order := range map[string]Order{
		"past the last":        {Tick: MaxTicks + 1},
		"army -1: no such":     {Army: -1},
		"army 2: no such":      {Army: 2},
		"action 99":            {Action: 99},
		"off the map":          {Action: AttackPlace, To: millimetres(0, -1)},
		"its own target":       {Action: Follow},
		"target army 7: no":    {Action: AttackArmy, TargetArmy: 7},
		"one of its own units": {Action: AttackUnit, Army: 1, TargetUnit: 123},
		"no such unit":         {Action: AttackUnit, TargetUnit: 1<<32 - 1},
	} {
		if err := s.CheckOrder(order); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
