package lockstep

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const field = `version = 1
ticks = 1000000
map.size = [2000, 2000]
nation = [{ name = "Red" }, { name = "Green", ai = true }, { name = "Blue" }, { name = "Grey" }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 400000, at = [10, 10] }, { name = "green", nation = "Green", unit = "swordsman", count = 9, at = [80, 10] },
        { name = "blue", nation = "Blue", unit = "swordsman", count = 400000, at = [10, 80] }, { name = "grey", nation = "Grey", unit = "swordsman", count = 9, at = [80, 80] }]
`

const (
	red scenario.NationID = iota
	green
	blue
	grey
)

const code = Code("correct-horse-battery")

func parse(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse("field.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// ledger is a world that only remembers its orders.
type ledger struct {
	scenario *scenario.Scenario
	Now      scenario.Tick
	Orders   []scenario.Order
	Flaw     uint64
	WokenAt  int // where a further section lies among the digests, or 0 for none
	Padding  []byte
}

func (l *ledger) Scenario() *scenario.Scenario { return l.scenario }
func (l *ledger) Tick() scenario.Tick          { return l.Now }
func (l *ledger) Decided() bool                { return false }
func (l *ledger) Step() error                  { l.Now++; return nil }
func (l *ledger) Save(out io.Writer) error     { return json.NewEncoder(out).Encode(l) }

func (l *ledger) Submit(order scenario.Order) error {
	if order.Tick != l.Now {
		return fmt.Errorf("an order for tick %d has come at %d", order.Tick, l.Now)
	}
	err := l.scenario.CheckOrder(order)
	if err == nil {
		l.Orders = append(l.Orders, order)
	}
	return err
}

func (l *ledger) Digests() ([]sim.Digest, error) {
	hash := fnv.New64()
	for _, order := range l.Orders {
		data, _ := order.AppendBinary(nil)
		hash.Write(data)
	}
	digests := []sim.Digest{{Section: "clock", Hash: uint64(l.Now)}, {Section: "orders", Hash: hash.Sum64()}, {Section: "flaw", Hash: l.Flaw}}
	if l.WokenAt > 0 {
		digests = slices.Insert(digests, l.WokenAt, sim.Digest{Section: "woken", Hash: 1 << 40})
	}
	return digests, nil
}

// of returns a nation's orders with any of some actions.
func (l *ledger) of(nation scenario.NationID, actions ...scenario.Action) []scenario.Order {
	return slices.DeleteFunc(slices.Clone(l.Orders), func(o scenario.Order) bool { return o.Nation != nation || !slices.Contains(actions, o.Action) })
}

func (l *ledger) isLed(nation scenario.NationID) bool {
	orders := l.of(nation, scenario.Appoint, scenario.Dismiss)
	return len(orders) > 0 && orders[len(orders)-1].Action == scenario.Appoint
}

// member is a player under test, and its stage.
type member struct {
	Session
	world   World
	open    func(save []byte) (World, error)
	frozen  bool // it is neither polled nor stepped
	notices []string
	kept    map[string][]byte
}

func (m *member) Replace(save []byte) (_ World, err error) {
	m.world, err = m.open(save)
	return m.world, err
}

func (m *member) Keep(label string, tick scenario.Tick, write func(io.Writer) error) (string, error) {
	var file bytes.Buffer
	err := write(&file)
	m.kept[label] = file.Bytes()
	return fmt.Sprint(label, "-", tick), err
}

func (m *member) ledger() *ledger { return m.world.(*ledger) }

func (m *member) failure() string { return fmt.Sprint(m.Session.(*Guest).Failure()) }

func (m *member) heard(text string) bool {
	return slices.ContainsFunc(m.notices, func(notice string) bool { return strings.Contains(notice, text) })
}

// game is a host on loopback and its guests, whom the test's goroutine serves in turn.
type game struct {
	*testing.T
	host    *member
	members []*member
	address string
	terms   Terms
	due     time.Time // the host's next tick
}

// quick leaves long the times after which a test that is merely slow would fail.
func quick() timing {
	t := usualTiming
	t.ping, t.report, t.farewell, t.patience = 20*time.Millisecond, 5*time.Millisecond, 500*time.Millisecond, 200*time.Millisecond
	t.silence, t.knock = time.Minute, time.Minute
	return t
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func hostOn(t *testing.T, listener net.Listener, world World, terms Terms) *game {
	t.Helper()
	terms.Code, terms.Speed, terms.Checks, terms.timing = code, cmp.Or(terms.Speed, 10), cmp.Or(terms.Checks, 20), cmp.Or(terms.timing, quick())
	h, err := NewHost(listener, world.Scenario(), terms)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	h.Begin(world)
	host := &member{Session: h, world: world}
	return &game{T: t, host: host, members: []*member{host}, address: listener.Addr().String(), terms: terms}
}

func hostField(t *testing.T, terms Terms) *game {
	t.Helper()
	return hostOn(t, listen(t), &ledger{scenario: parse(t, field)}, terms)
}

// until serves all the players until something holds.
func (g *game) until(what string, holds func() bool) {
	g.Helper()
	for deadline := time.Now().Add(5 * time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			g.Fatalf("waited in vain until %s; the host has heard %q", what, g.host.notices)
		}
		for _, m := range g.members {
			if err := g.serve(m); err != nil {
				g.Fatal(err)
			}
		}
	}
}

func (g *game) serve(m *member) error {
	if m.frozen {
		return nil
	}
	notices, err := m.Poll()
	m.notices = append(m.notices, notices...)
	for ran := true; ran && err == nil && (m != g.host || time.Now().After(g.due)); {
		if ran, err = m.Step(); m == g.host {
			g.due = time.Now().Add(time.Duration(float64(time.Second) / scenario.TicksPerSecond / g.terms.Speed))
		}
	}
	return err
}

// during serves all the players while some work waits for them.
func (g *game) during(work func()) {
	g.Helper()
	done := make(chan struct{}, 1)
	go func() { work(); done <- struct{}{} }()
	g.until("a call is answered", func() bool { return len(done) > 0 })
	<-done
}

func (g *game) run(ticks scenario.Tick) {
	g.Helper()
	end := g.host.world.Tick() + ticks
	g.until("the host runs on", func() bool { return g.host.world.Tick() >= end })
}

func (g *game) call(call Call) (guest *Guest, offer Offer, err error) {
	g.Helper()
	call.Address, call.timing = cmp.Or(call.Address, g.address), cmp.Or(call.timing, g.terms.timing)
	if g.during(func() { guest, offer, err = Join(context.Background(), call) }); err == nil {
		g.Cleanup(guest.Close)
	}
	return guest, offer, err
}

// joinWith adds a guest, and returns once it has its nation.
func (g *game) joinWith(call Call, open func(save []byte) (World, error)) *member {
	g.Helper()
	guest, offer, err := g.call(call)
	m := &member{Session: guest, open: open, kept: map[string][]byte{}}
	if err == nil {
		_, err = m.Replace(offer.Save)
	}
	if err != nil {
		g.Fatal(err)
	}
	guest.Begin(m.world, m)
	g.members = append(g.members, m)
	g.until("a guest plays", func() bool {
		return m.heard(g.host.world.Scenario().Nations[guest.welcome.Nation].Name + " has a player")
	})
	return m
}

func (g *game) join(call Call) *member {
	g.Helper()
	return g.joinWith(call, func(save []byte) (World, error) {
		l := &ledger{scenario: g.host.world.Scenario()}
		return l, json.Unmarshal(save, l)
	})
}

func (g *game) give(m *member, order scenario.Order) {
	g.Helper()
	if err := m.Give(order); err != nil {
		g.Fatal(err)
	}
}

// wantServed checks that a guest's order still comes back to it.
func (g *game) wantServed(m *member) {
	g.Helper()
	nation := m.Standing().Nation
	before := len(m.ledger().of(nation, scenario.Hold))
	g.give(m, scenario.Order{Action: scenario.Hold, Army: scenario.ArmyID(nation)})
	g.until("an order comes back", func() bool { return len(m.ledger().of(nation, scenario.Hold)) > before })
}

// wantAgreed ends the battle, and checks that some guests end as the host does.
func (g *game) wantAgreed(guests ...*member) {
	g.Helper()
	if _, err := g.host.Leave(); err != nil {
		g.Fatal(err)
	}
	want, _ := g.host.world.Digests()
	for _, m := range guests {
		g.until("a guest ends", func() bool { return m.Standing().Over })
		if got, err := m.world.Digests(); err != nil || !slices.Equal(got, want) {
			g.Errorf("a guest ends on %v, and the host on %v (%v); it has heard %q", got, want, err, m.notices)
		}
	}
}
