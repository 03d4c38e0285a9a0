package lockstep

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestPlayersChooseFreeNationsUntilTheHostStarts(t *testing.T) {
	g := hostField(t, Terms{Attended: true})
	host, guest := g.host.Session.(*Host), g.join(Call{})
	choose := func(m *member, nation scenario.NationID, watch bool) {
		t.Helper()
		if err := m.Choose(nation, watch); err != nil {
			t.Fatal(err)
		}
	}
	choose(guest, red, false)
	g.until("a taken nation is refused", func() bool { return guest.heard(`"Red" has a player already`) })
	choose(guest, 99, false)
	g.until("an absent nation is refused", func() bool { return guest.heard("there is no nation 99") })
	g.give(guest, scenario.Order{Action: scenario.Hold, Army: scenario.ArmyID(blue)})
	choose(guest, green, false)
	g.until("the guest has moved", func() bool { return guest.Standing().Nation == green })
	choose(g.host, blue, true)
	want := Lobby{Open: true, Host: 1 << blue, Seated: 1<<blue | 1<<green, Ready: 1<<blue | 1<<green, Watching: 1 << blue}
	g.until("the guest knows who is where", func() bool { return guest.Standing().Lobby == want })
	if tick := g.host.world.Tick(); tick != 0 {
		t.Fatalf("the battle has gone on to tick %d", tick)
	}

	host.Start()
	g.wantServed(guest)
	choose(guest, grey, false)
	g.until("a late choice is refused", func() bool { return guest.heard("the battle has started") })
	if l := g.host.ledger(); len(l.of(green, scenario.Dismiss)) != 1 || len(l.of(red, scenario.Dismiss)) > 0 || len(l.of(blue, scenario.Hold)) > 0 || guest.Standing().Lobby.Open {
		t.Errorf("the orders are %+v", l.Orders)
	}
	g.wantAgreed(guest)
}
