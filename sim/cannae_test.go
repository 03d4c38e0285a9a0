package sim

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// fightCannae fights it at a fiftieth of its size, and returns the winner and when each named order fired.
func fightCannae(t *testing.T, skip string) (winner string, fired map[string]scenario.Tick) {
	t.Helper()
	s, err := scenario.Load("cannae")
	if err == nil {
		s, err = s.With(scenario.Change{Key: "scale", Value: "0.02"}, scenario.Change{Key: "skip", Value: skip})
	}
	if err != nil {
		t.Fatal(err)
	}
	r := openOn(t, quietDevice(t), s).finish(int(s.Ticks))
	if r.Winner == nil {
		t.Fatalf("nobody has won by tick %d", r.Tick)
	}
	fired = map[string]scenario.Tick{}
	for _, e := range r.Events {
		if e.Kind == OrderFired {
			fired[s.Script.Cues[e.Cue].Name] = e.Tick
		}
	}
	return s.Nations[*r.Winner].Name, fired
}

func TestCarthageWinsCannaeByGivingGroundAndThenClosingIn(t *testing.T) {
	winner, fired := fightCannae(t, "[]")
	if winner != "Carthage" {
		t.Errorf("%s has won", winner)
	}
	for _, steps := range [][]string{
		{"give ground", "left wing in", "stand"},
		{"left wing forward", "left wing in"},
		{"right wing forward", "right wing in"},
		{"give ground", "heavy horse ride on", "heavy horse wheel", "heavy horse charge"},
		{"give ground", "Numidians ride on", "Numidians wheel", "Numidians charge"},
	} {
		var last scenario.Tick
		for _, step := range steps {
			tick := fired["Hannibal: "+step]
			if tick <= last {
				t.Errorf("%q is out of turn among %v", step, fired)
			}
			last = tick
		}
	}
}

func TestRomeWinsCannaeWithoutHannibalsOrders(t *testing.T) {
	if winner, fired := fightCannae(t, "Hannibal*"); winner != "Rome" || len(fired) != 1 {
		t.Errorf("%s has won, after %v", winner, fired)
	}
}

func TestNothingAtCannaeWaitsOnTheClock(t *testing.T) {
	s, err := scenario.Load("cannae")
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(s.Orders, func(o scenario.Order) bool { return o.Tick > 0 }) ||
		slices.ContainsFunc(s.Script.Cues, func(c scenario.Cue) bool { return c.When == nil || c.Order.Tick > 0 || c.Delay > 0 }) {
		t.Errorf("some order has a tick or a delay: %+v %+v", s.Orders, s.Script.Cues)
	}
}
