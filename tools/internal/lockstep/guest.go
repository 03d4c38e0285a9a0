package lockstep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Stage is where a guest keeps its worlds.
type Stage interface {
	// Replace closes the world, and opens a save in its place.
	Replace(save []byte) (World, error)
	// Keep writes a save of a tick to a new file, with a label in its name, and returns that name.
	Keep(label string, tick scenario.Tick, write func(io.Writer) error) (string, error)
}

// Guest is a player who follows a host.
type Guest struct {
	dialler dialler
	meter   meter
	welcome welcome
	stage   Stage
	world   World
	table   Table

	link      *link // nil while it is coming back
	returning chan arrival
	giveUp    func()
	adrift    bool // its link is new, and has yet to bring a save

	turn     turn
	reported scenario.Tick
	nextWord time.Time // before which it reports no tick

	desync *desync       // until the host's state has come
	agreed scenario.Tick // at which the worlds were last known to be the same

	ended, over       bool // the host has said that the battle stops; and nothing is left to do
	failure           error
	notices, warnings []string
}

// Offer is what a guest needs to open the battle.
type Offer struct {
	Save  []byte
	Speed float64
}

// Join calls a host, again and again for a while if none is there, and fetches the battle.
func Join(ctx context.Context, call Call) (*Guest, Offer, error) {
	if call.timing = cmp.Or(call.timing, usualTiming); call.dial == nil {
		call.dial = new(net.Dialer).DialContext
	}
	g := &Guest{giveUp: func() {}}
	g.dialler = dialler{call, &g.meter, newBell()}
	var err error
	if g.link, g.welcome, err = g.dialler.connect(ctx, "", call.timing.retry); err != nil {
		return nil, Offer{}, blamed(err)
	}
	save, err := g.dialler.await(ctx, g.link, saveKind)
	if err != nil {
		g.Close()
		return nil, Offer{}, blamed(err)
	}
	return g, Offer{save.body, g.welcome.Speed}, nil
}

// blamed gives a breach its subject.
func blamed(err error) error {
	if errors.As(err, new(breach)) {
		return fmt.Errorf("the host %w", err)
	}
	return err
}

// Fits tells why a scenario cannot be the one in which the guest has its nation.
func (g *Guest) Fits(s *scenario.Scenario) error { return blamed(fits(g.welcome.Nation, s)) }

func fits(nation scenario.NationID, s *scenario.Scenario) error {
	if nation < 0 || int(nation) >= len(s.Nations) {
		return breachf("a battle that has no nation %d", nation)
	}
	return nil
}

// Begin gives it the world of the offer, and tells the host that it is ready.
func (g *Guest) Begin(world World, stage Stage) {
	g.stage = stage
	g.adopt(world)
}

func (g *Guest) adopt(world World) {
	g.world, g.turn, g.adrift, g.agreed, g.reported = world, turn{}, false, world.Tick(), world.Tick()
	g.link.send(message{kind: reachedKind, tick: g.reported})
}

// Stirred implements Session.
func (g *Guest) Stirred() <-chan struct{} { return g.dialler.stirred }

// Poll implements Session.
func (g *Guest) Poll() (notices []string, err error) {
	err = g.listen()
	notices, g.notices = g.notices, nil
	return notices, err
}

// Step implements Session.
func (g *Guest) Step() (bool, error) {
	if err := g.listen(); err != nil || g.over || !g.turn.sealed {
		return false, err
	}
	orders := g.turn.orders
	g.turn = turn{}
	for _, order := range orders {
		if err := g.world.Submit(order); err != nil {
			g.stop(blamed(breachf("an order that cannot be given: %v", err)))
			return false, nil
		}
	}
	return true, g.world.Step()
}

func (g *Guest) report() {
	if now := time.Now(); g.link != nil && !g.adrift && g.reported != g.world.Tick() && !now.Before(g.nextWord) {
		g.reported, g.nextWord = g.world.Tick(), now.Add(g.dialler.timing.report)
		g.link.send(message{kind: reachedKind, tick: g.reported})
	}
}

// Give implements Session. An order that is on its way when the link drops is lost.
func (g *Guest) Give(order scenario.Order) error {
	body, err := signed(order, g.welcome.Nation, g.world.Scenario())
	if err = cmp.Or(err, g.checkLink()); err != nil {
		return err
	}
	g.link.send(message{orderKind, g.world.Tick() + g.table.Delay, body})
	return nil
}

func (g *Guest) checkLink() error {
	if g.link == nil || g.adrift || g.over {
		return errors.New("there is no link to the host")
	}
	return nil
}

// Standing implements Session.
func (g *Guest) Standing() Standing {
	s := Standing{Nation: g.welcome.Nation, Watching: g.dialler.Watch, Table: g.table, Traffic: g.meter.read(), Over: g.over, Offline: !g.over && (g.link == nil || g.adrift)}
	if g.link != nil && !g.over {
		_, s.RoundTrip = g.link.roundTrips()
		s.Owed = max(g.link.in.turnsWaiting()-int(g.table.Cushion), 0)
	}
	return s
}

// Failure returns why the guest did not follow the battle faithfully to its end, if it did not. Its world is sound all the same.
func (g *Guest) Failure() error { return g.failure }

// stop ends its part, for a cause or for none.
func (g *Guest) stop(cause error) {
	if g.over {
		return
	}
	if g.over = true; g.desync != nil {
		g.keepStates(nil)
	}
	if g.giveUp(); g.link != nil {
		g.link.finish(message{kind: byeKind})
	}
	if cause != nil { // whoever asks for the failure tells it
		g.failure, g.warnings = cause, append(g.warnings, cause.Error())
	}
}

func (g *Guest) warn(text string) { g.warnings = append(g.warnings, text); g.tell(text) }

// tell drops what a flood of notices would add.
func (g *Guest) tell(text string) {
	if len(g.notices) < orderBurst {
		g.notices = append(g.notices, text)
	}
}

// Leave implements Session.
func (g *Guest) Leave() ([]string, error) {
	if g.stop(nil); g.link != nil {
		<-g.link.closed
	}
	return g.warnings, nil
}

// Close implements Session.
func (g *Guest) Close() {
	if g.giveUp(); g.link != nil {
		g.link.wire.drop()
	}
}
