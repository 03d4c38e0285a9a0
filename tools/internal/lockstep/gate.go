package lockstep

import (
	"context"
	"crypto/hmac"
	"crypto/tls"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/sim"
)

// gate takes a host's connections, and lets through those who may join.
type gate struct {
	listener net.Listener
	config   *tls.Config
	key      key
	strict   bool // loopback needs the code too
	timing   timing
	meter    *meter
	stirred  bell
	callers  chan caller
	turned   chan string // news of those who were turned away
	shut     func()

	mutex    sync.Mutex
	knocking map[netip.Prefix]int
	guesses  map[netip.Prefix]*bucket
}

// caller is one who may join, if there is a seat.
type caller struct {
	link  *link
	hello hello
	proof []byte // the host's
}

func (g *gate) open(code Code) (err error) {
	if g.config, err = hostTLS(); err != nil {
		return err
	}
	if g.key, err = code.keyFor(g.config.Certificates[0].Certificate[0]); err != nil {
		return err
	}
	g.callers, g.turned = make(chan caller, 2*MostPlayers), make(chan string, MostPlayers)
	g.knocking, g.guesses = map[netip.Prefix]int{}, map[netip.Prefix]*bucket{}
	ctx, cancel := context.WithCancel(context.Background())
	var work sync.WaitGroup
	g.shut = func() {
		cancel()
		_ = g.listener.Close() // it fails only the second time
		work.Wait()
	}
	work.Go(func() { g.accept(ctx, &work) })
	return nil
}

func (g *gate) accept(ctx context.Context, work *sync.WaitGroup) {
	room := make(chan struct{}, mostKnocking)
	for ctx.Err() == nil {
		conn, err := g.listener.Accept()
		if err != nil {
			if !errors.Is(err, net.ErrClosed) {
				time.Sleep(g.timing.report) // such as for want of descriptors
				continue
			}
			return
		}
		w, from := &wire{Conn: conn, meter: g.meter}, sourceOf(conn.RemoteAddr())
		if len(room) == cap(room) || !g.knock(from, 1) {
			w.drop()
			continue
		}
		room <- struct{}{}
		work.Go(func() {
			defer func() { <-room }()
			defer g.knock(from, -1)
			defer context.AfterFunc(ctx, w.drop)()
			if !g.greet(w, from) {
				w.drop()
			}
		})
	}
}

// sourceOf takes all of an IPv6 network for one source, since a machine may have the whole of it.
func sourceOf(end net.Addr) netip.Prefix {
	machine := machineOf(end)
	source, _ := machine.Prefix(min(machine.BitLen(), 64))
	return source
}

func (g *gate) knock(from netip.Prefix, change int) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.knocking[from]+change > mostKnockingFromOne {
		return false
	}
	if g.knocking[from] += change; g.knocking[from] == 0 {
		delete(g.knocking, from)
	}
	return true
}

// greet reports whether the connection has become a caller's link.
func (g *gate) greet(w *wire, from netip.Prefix) bool {
	_ = w.SetDeadline(time.Now().Add(g.timing.knock)) // if it is closed, the read says so
	conn := tls.Server(w, g.config)
	m, err := readMessage(conn, fromStranger)
	var h hello
	if err == nil {
		h, err = documentIn[hello](m)
	}
	var refusal *Refusal
	if errors.As(err, new(breach)) {
		refusal = &Refusal{Reason: "this player " + err.Error()}
	} else if err != nil {
		return false
	} else {
		refusal = g.judge(h, conn, from)
	}
	if refusal != nil {
		g.turnAway(conn, *refusal)
		return false
	}
	c := caller{newLink(w, conn, g.timing, g.stirred).serve(fromGuest, newThrottle()), h, g.key.proof(conn, byHost)}
	select {
	case g.callers <- c:
		g.stirred.ring()
		return true
	default:
		return false
	}
}

func (g *gate) turnAway(conn *tls.Conn, r Refusal) {
	select {
	case g.turned <- turnedAway(conn.RemoteAddr(), r):
	default:
	}
	// Reading on until the other side closes keeps its pings from resetting the connection before it has read this.
	if r.message().writeTo(conn) == nil && conn.CloseWrite() == nil {
		for range messageBurst {
			if _, err := readMessage(conn, sizes{pingKind: 0}); err != nil {
				return
			}
		}
	}
}

func turnedAway(from net.Addr, r Refusal) string {
	return fmt.Sprintf("Refused %s: %s", machineOf(from), r.Reason)
}

// judge returns nil for one who may join.
func (g *gate) judge(h hello, conn *tls.Conn, from netip.Prefix) *Refusal {
	if h.Protocol != protocol || h.Revision != sim.Revision {
		return &Refusal{Reason: fmt.Sprintf("the host has engine revision %d and protocol %d, and the guest %d and %d; both need the same version of myriad",
			sim.Revision, protocol, h.Revision, h.Protocol)}
	}
	if len(h.Proof) == 0 {
		if g.strict || !machineOf(conn.RemoteAddr()).IsLoopback() {
			return &Refusal{"the game needs its join code; ask whoever hosts it, and give it with --code", true}
		}
		return nil
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	guesses := g.guessesOf(from)
	if !guesses.has(1) {
		return &Refusal{Reason: fmt.Sprintf("too many wrong join codes have come from this address; wait %v s", 1/guessRate)}
	}
	if !hmac.Equal(h.Proof, g.key.proof(conn, byGuest)) {
		guesses.take(1)
		return &Refusal{"the join code is wrong", true}
	}
	return nil
}

// guessesOf gives all sources one bucket once there are too many to remember.
func (g *gate) guessesOf(from netip.Prefix) *bucket {
	now := time.Now()
	maps.DeleteFunc(g.guesses, func(_ netip.Prefix, b *bucket) bool { return b.reach(now).used == 0 })
	if g.guesses[from] == nil && len(g.guesses) >= mostGuessers {
		from = netip.Prefix{}
	}
	if g.guesses[from] == nil {
		g.guesses[from] = &bucket{rate: guessRate, burst: guessBurst, at: now}
	}
	return g.guesses[from]
}

// newThrottle returns the judge of one guest's messages.
func newThrottle() func(message) error {
	messages, bytes := bucket{rate: messageRate, burst: messageBurst}, bucket{rate: byteRate, burst: byteBurst}
	return func(m message) error {
		if now := time.Now(); !messages.reach(now).take(1) || !bytes.reach(now).take(len(m.body)) {
			return breachf("more than %d messages or %d bytes a second", messageRate, byteRate)
		}
		return nil
	}
}
