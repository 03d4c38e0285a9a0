package lockstep

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/proxytest"
)

func TestTheBattleWaitsForItsPlayersAndEndsAtItsLastTick(t *testing.T) {
	s := parse(t, field)
	s.Ticks = 130
	g := hostOn(t, listen(t), &ledger{scenario: s, Now: 70, Padding: make([]byte, 3*mostPiece)}, Terms{Players: 3})
	first := g.join(Call{})
	g.give(first, scenario.Order{Action: scenario.Hold, Army: 2})
	g.until("the guest knows who is awaited", func() bool { return first.Standing().Awaited == 1 })
	if g.host.world.Tick() != 70 {
		t.Fatalf("the host has gone on to tick %d", g.host.world.Tick())
	}
	second := g.join(Call{Code: " C0rrect Horse Battery"})
	g.until("the battle is over", func() bool { return g.host.Standing().Over })
	if g.wantAgreed(first, second); first.world.Tick() != 130 || first.heard("ended the battle") || len(second.ledger().of(blue, scenario.Hold)) != 1 {
		t.Errorf("at tick %d, a guest has heard %q and has the orders %+v", first.world.Tick(), first.notices, second.ledger().Orders)
	}
	if first.Standing().Nation != blue || second.Standing().Nation != grey || !first.ledger().isLed(green) {
		t.Errorf("the guests have nations %d and %d, where Green should be left to its leader", first.Standing().Nation, second.Standing().Nation)
	}
}

func TestALatePlayerTakesANationFromItsLeaderAndHandsItBack(t *testing.T) {
	g := hostField(t, Terms{Players: 1, Nation: "blue"})
	g.give(g.host, scenario.Order{Action: scenario.AttackAll, Army: 2})
	g.run(50)
	late := g.join(Call{Nation: "GREEN"})
	if g.wantServed(late); late.ledger().isLed(green) || len(late.ledger().of(blue, scenario.AttackAll)) != 1 {
		t.Fatalf("it has the orders %+v", late.ledger().Orders)
	}
	_, _ = late.Leave()
	g.until("a leader takes over", func() bool { return g.host.ledger().isLed(green) })
	again := g.join(Call{})
	if g.wantServed(again); again.Standing().Nation != green || again.ledger().isLed(green) {
		t.Errorf("the next guest has nation %d, and not the one that was left", again.Standing().Nation)
	}
	if g.wantAgreed(again); !again.heard("the host ended the battle at tick") || again.failure() != "<nil>" {
		t.Errorf("it has heard %q", again.notices)
	}
}

func TestOneWhoWatchesLeavesItsNationAsTheScenarioHasIt(t *testing.T) {
	g := hostField(t, Terms{Players: 3, Watch: true})
	led := g.join(Call{Nation: "Green", Watch: true})
	g.join(Call{Nation: "Blue", Watch: true})
	if g.wantServed(led); !led.ledger().isLed(green) || led.ledger().isLed(red) || led.ledger().isLed(blue) {
		t.Errorf("the orders are %+v", led.ledger().Orders)
	}
}

func TestAGuestWhoseLinkDropsIsReplacedAndComesBack(t *testing.T) {
	for _, silently := range []bool{false, true} {
		times := quick()
		times.silence = 2 * time.Second
		g := hostField(t, Terms{Players: 3, timing: times})
		p := proxytest.New(t, g.address, 0, 0)
		dropped, other := g.join(Call{Address: p.Address, Code: code, Nation: "Grey"}), g.join(Call{})
		g.wantServed(dropped)
		if dropped.frozen = true; silently {
			p.Mute.Store(true)
		} else {
			p.Cut()
		}
		g.until("a leader takes over", func() bool { return other.ledger().isLed(grey) })
		p.Mute.Store(false)
		p.Cut()
		dropped.frozen = false
		g.until("it has its nation again", func() bool { return !other.ledger().isLed(grey) })
		g.wantServed(dropped)
		if g.wantAgreed(dropped, other); !other.heard("Grey has dropped out") || !dropped.heard("Lost the host") || dropped.failure() != "<nil>" {
			t.Errorf("they have heard %q and %q", other.notices, dropped.notices)
		}
	}
}

func TestAGuestWhoStallsIsLeftBehindUntilItCatchesUp(t *testing.T) {
	times := quick()
	times.slack, times.away = 100*time.Millisecond, 200*time.Millisecond
	g := hostField(t, Terms{Players: 3, timing: times})
	slow, other := g.join(Call{}), g.join(Call{})
	slow.frozen = true
	g.until("a leader takes over", func() bool { return other.ledger().isLed(blue) })
	g.wantServed(other)
	slow.frozen = false
	g.until("it has its nation again", func() bool { return !other.ledger().isLed(blue) })
	if g.wantAgreed(slow, other); slow.heard("Lost the host") || !slow.heard("Blue has fallen behind") {
		t.Errorf("it has heard %q", slow.notices)
	}
}

func TestLaggardsCostTheRestAtMostAThirdOfTheirTime(t *testing.T) {
	p, now, stood := newPatience(3*time.Second), time.Now(), 0
	const frames = 6000
	for frame := range frames {
		if waits := p.waits(true, now.Add(time.Duration(frame)*10*time.Millisecond)); waits {
			stood++
		} else if frame < 299 {
			t.Fatalf("it went on after %d ms", 10*frame)
		}
	}
	if want := 300 + (frames-300)/3; stood < want-10 || stood > want+10 {
		t.Errorf("it stood for %d frames, want about %d", stood, want)
	}
}

func TestTheInputDelayFollowsTheLatencyAndIsTheSameForAll(t *testing.T) {
	g := hostField(t, Terms{Players: 2, Speed: 1})
	far := g.join(Call{Address: proxytest.New(t, g.address, 200*time.Millisecond, 0).Address})
	g.until("the guest is told a delay of its round trip", func() bool { return far.Standing().Delay > 8 })
	given, delay := g.host.world.Tick(), g.host.Standing().Delay
	g.give(g.host, scenario.Order{Action: scenario.Hold})
	g.until("it is carried out", func() bool { return len(g.host.ledger().of(red, scenario.Hold)) > 0 })
	if at := g.host.ledger().of(red, scenario.Hold)[0].Tick; at != given+delay {
		t.Errorf("the host's order of tick %d came at %d, under a delay of %d", given, at, delay)
	}
	_, _ = far.Leave()
	g.until("the delay falls", func() bool { return g.host.Standing().Delay == 1 })
}

func TestASelectionTravelsOnceCompressedAndBecomesAGroup(t *testing.T) {
	g := hostField(t, Terms{Players: 2})
	guest := g.join(Call{})
	group, dice := guest.world.Scenario().GroupsOf(blue).First, rand.New(rand.NewPCG(1, 1))
	var units bitmap.Bitmap
	for id := range uint32(400_000) {
		if dice.IntN(2) == 0 {
			units.Set(400_009 + id)
		}
	}
	g.host.Session.(*Host).terms.Checks = scenario.MaxTicks // a ledger is slow to hash so much
	err := guest.Give(scenario.Order{Action: scenario.Enrol, Group: group, Units: groups.Ranges(units)})
	for range 20 {
		err = errors.Join(err, guest.Give(scenario.Order{Action: scenario.AttackAll, Group: group}))
	}
	if err != nil {
		t.Fatal(err)
	}
	g.until("the orders are carried out", func() bool { return len(guest.ledger().of(blue, scenario.AttackAll)) == 20 })
	var enrolled bitmap.Bitmap
	for _, r := range guest.ledger().of(blue, scenario.Enrol)[0].Units {
		for id := r.First; id <= r.Last; id++ {
			enrolled.Set(uint32(id))
		}
	}
	if sent := guest.Standing().Sent; !bytes.Equal(enrolled.ToBytes(), units.ToBytes()) || sent > 400_000/4 {
		t.Errorf("%d of %d units are in the group, for %d bytes", enrolled.Count(), units.Count(), sent)
	}
}

func TestADesyncNamesItsTickAndSectionAndLeavesBothStates(t *testing.T) {
	g := hostField(t, Terms{Players: 3, Checks: 1})
	flawed, other := g.join(Call{}), g.join(Call{})
	g.until("it has run a while", func() bool { return flawed.world.Tick() > 30 })
	for flawed.Session.(*Guest).agreed != flawed.world.Tick() {
		_ = g.serve(flawed)
	}
	tick := flawed.world.Tick()
	flawed.ledger().Flaw = 7
	g.until("it is put right", func() bool { return flawed.heard("Going on from") })
	want := fmt.Sprintf("at tick %d, in flaw;", tick+1)
	if !g.host.heard(want) || !strings.Contains(flawed.failure(), want) || !flawed.heard("and the host's in host-") {
		t.Errorf("want %q in %q and %q", want, g.host.notices, flawed.notices)
	}
	var own, hosts ledger
	if err := errors.Join(json.Unmarshal(flawed.kept["guest"], &own), json.Unmarshal(flawed.kept["host"], &hosts)); err != nil || own.Now != hosts.Now || own.Flaw != 7 || hosts.Flaw != 0 {
		t.Errorf("the states are %+v and %+v (%v)", own, hosts, err)
	}
	g.wantServed(flawed)

	g.until("one that keeps differing is sent away", func() bool { flawed.ledger().Flaw = 7; return flawed.Standing().Over })
	if g.wantAgreed(other); !strings.Contains(flawed.failure(), "more than 3 desyncs") {
		t.Errorf("it failed with %s", flawed.failure())
	}
}

func TestASectionThatOnlyTheHostHasIsADesyncOfThatAlone(t *testing.T) {
	for _, place := range []int{1, 3} {
		g := hostOn(t, listen(t), &ledger{scenario: parse(t, field), WokenAt: place}, Terms{Players: 2, Checks: 1, timing: quick()})
		flawed := g.join(Call{})
		flawed.ledger().WokenAt = 0
		g.until("it is put right", func() bool { return flawed.heard("Going on from") })
		if !g.host.heard(", in woken;") || !strings.Contains(flawed.failure(), "in a section that only one of them has;") {
			t.Errorf("the host heard %q, and the guest %q", g.host.notices, flawed.notices)
		}
	}
}

func TestADesyncAtTheLastTickIsStillPutRight(t *testing.T) {
	s := parse(t, field)
	s.Ticks = 30
	times := quick()
	times.linger = time.Minute
	g := hostOn(t, listen(t), &ledger{scenario: s}, Terms{Players: 2, Checks: 1000, timing: times})
	flawed := g.join(Call{})
	flawed.ledger().Flaw = 7
	g.until("the battle is over", func() bool { return g.host.Standing().Over })
	if g.wantAgreed(flawed); !strings.Contains(flawed.failure(), "at tick 30, in flaw") || len(flawed.kept) != 2 {
		t.Errorf("it failed with %s, and kept %d states", flawed.failure(), len(flawed.kept))
	}
}

func TestAGuestWhoseHostHasGoneSaysSo(t *testing.T) {
	g := hostField(t, Terms{Players: 2})
	guest := g.join(Call{})
	g.wantServed(guest)
	guest.Session.(*Guest).dialler.timing.retry = 0
	g.host.frozen = true
	g.host.Close()
	g.until("it gives up", func() bool { return guest.Standing().Over })
	if !strings.Contains(guest.failure(), "the host has gone") || guest.Give(scenario.Order{Army: 2}) == nil {
		t.Errorf("it failed with %s", guest.failure())
	}
}

func TestJoiningTriesAgainUntilThereIsAHostOrAnInterrupt(t *testing.T) {
	g, tries := hostField(t, Terms{Players: 2}), 0
	g.join(Call{dial: func(ctx context.Context, network, address string) (net.Conn, error) {
		if tries++; tries < 4 {
			return nil, errors.New("nobody is there")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}})

	ctx, interrupt := context.WithCancel(context.Background())
	_, _, err := Join(ctx, Call{dial: func(context.Context, string, string) (net.Conn, error) {
		interrupt()
		return nil, errors.New("nobody is there")
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTermsThatCannotBeMetAreRefused(t *testing.T) {
	s := parse(t, field)
	for want, terms := range map[string]Terms{
		`--players 5: each needs a nation`: {Players: 5, Code: code}, `did you mean "Green"`: {Players: 1, Nation: "Gren", Code: code},
		"at least 12 characters": {Players: 1, Code: "open-sesame"},
	} {
		if err := terms.Check(s); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if codes := []Code{NewCode(), NewCode()}; codes[0] == codes[1] || slices.ContainsFunc(codes, func(c Code) bool { return c.Check() != nil }) {
		t.Errorf("new codes are %q", codes)
	}
}
