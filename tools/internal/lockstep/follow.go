package lockstep

import (
	"context"
	"errors"
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// turn is the orders of a guest's next tick.
type turn struct {
	orders []scenario.Order
	bulk   int
	sealed bool // they are all there
}

// The most that all the players could have had accepted for one tick.
const (
	mostOrdersInTurn = MostPlayers*orderBurst + scenario.MaxNations
	mostBulkInTurn   = MostPlayers*(bulkBurst+mostUnpacked) + mostText
)

// listen acts on the host's messages, as far as the next turn. Its error is the world's.
func (g *Guest) listen() error {
	defer g.report()
	for range messageBurst { // so that a host cannot keep it here
		if g.over || g.turn.sealed || g.link == nil && !g.hasReturned() {
			break
		}
		m, ok, err := g.link.next()
		if ok {
			err = g.heed(m)
		}
		switch {
		case isFinal(err):
			g.stop(fmt.Errorf("at tick %d, %w", g.world.Tick(), blamed(err)))
		case err != nil && ok:
			return err
		case err != nil:
			g.comeBack(err)
		case !ok:
			return nil
		}
	}
	return nil
}

func (g *Guest) heed(m message) (err error) {
	switch m.kind {
	case refusalKind:
		return refusalIn(m)
	case saveKind:
		return g.takeSave(m)
	case noticeKind:
		g.tell(string(m.body))
		return nil
	case tableKind:
		g.table, err = documentIn[Table](m)
		return err
	case choiceKind:
		c, err := documentIn[choice](m)
		if err != nil {
			return err
		}
		return g.sit(c)
	}
	if g.adrift || m.tick != g.world.Tick() {
		return breachf("a message of kind %d for tick %d, out of its turn", m.kind, m.tick)
	}
	switch m.kind {
	case orderKind:
		return g.turn.add(m)
	case turnKind:
		g.turn.sealed = true
	case checkKind:
		return g.check(m)
	case endKind:
		g.end()
	default:
		return m.unexpected()
	}
	return nil
}

func (t *turn) add(m message) error {
	order, size, err := unpack(m.body)
	if err != nil {
		return breachf("what cannot be read: %v", err)
	}
	if t.bulk += size; t.bulk > mostBulkInTurn || len(t.orders) >= mostOrdersInTurn {
		return breach("more orders for one tick than all the players could give")
	}
	order.Tick = m.tick
	t.orders = append(t.orders, order)
	return nil
}

// end waits for the host's state, if that has been asked for.
func (g *Guest) end() {
	if early := g.world.Tick() < g.world.Scenario().Ticks && !g.world.Decided(); early && !g.ended && g.desync == nil {
		g.warn(fmt.Sprintf("the host ended the battle at tick %d", g.world.Tick()))
	}
	if g.ended = true; g.desync == nil {
		g.stop(nil)
	}
}

// takeSave goes on from the host's state, after a desync or a return.
func (g *Guest) takeSave(m message) error {
	if !g.adrift && g.desync == nil {
		return m.unexpected()
	}
	if g.desync != nil {
		g.keepStates(m.body)
	}
	world, err := g.stage.Replace(m.body)
	if err == nil {
		err = g.Fits(world.Scenario())
	}
	if err != nil {
		return errors.New("the host's state cannot be opened: " + err.Error()) // as no fault of the user's, nor a cause to stop quietly
	}
	g.adopt(world)
	g.tell(fmt.Sprintf("Going on from the host's state at tick %d", world.Tick()))
	return nil
}

// arrival is the end of an attempt to come back.
type arrival struct {
	link   *link
	nation scenario.NationID // which a choice on its way may have changed
	err    error
}

// comeBack starts to call the host again.
func (g *Guest) comeBack(cause error) {
	if g.ended {
		g.stop(nil)
		return
	}
	if g.desync != nil {
		g.keepStates(nil)
	}
	g.tell(fmt.Sprintf("Lost the host at tick %d: %v. Calling again", g.world.Tick(), cause))
	ctx, cancel := context.WithCancel(context.Background())
	returning, d, ticket := make(chan arrival), g.dialler, g.welcome.Ticket
	g.link, g.returning, g.giveUp = nil, returning, cancel
	go func() {
		l, w, err := d.connect(ctx, ticket, d.timing.comeBack)
		select {
		case returning <- arrival{l, w.Nation, err}:
		case <-ctx.Done():
			if err == nil {
				l.finish(message{kind: byeKind})
			}
		}
	}()
}

func (g *Guest) hasReturned() bool {
	select {
	case a := <-g.returning:
		if g.giveUp(); a.err == nil {
			g.link, g.adrift = a.link, true
			a.err = g.sit(choice{a.nation, g.dialler.Watch})
		}
		if isFinal(a.err) {
			g.stop(fmt.Errorf("the link dropped at tick %d, and %w", g.world.Tick(), blamed(a.err)))
		} else if a.err != nil {
			g.stop(fmt.Errorf("the host has gone, at tick %d: %w", g.world.Tick(), a.err))
		}
	default:
	}
	return g.link != nil
}
