package lockstep

import (
	"context"
	"crypto/hmac"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// Call is how to join a game.
type Call struct {
	Address string
	Code    Code   // "" will do for a host on loopback
	Nation  string // "" for any
	Watch   bool   // as in Terms

	timing timing
	dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

// ErrNoCode is the failure to join another machine's game without its code.
var ErrNoCode = errors.New("a host that is not on loopback needs its join code; give it with --code")

var errImpostor = errors.New("whoever answered does not know the join code, and is not the host")

// dialler makes a guest's links.
type dialler struct {
	Call
	meter   *meter
	stirred bell
}

// isFinal reports whether trying again is of no use.
func isFinal(err error) bool {
	return errors.As(err, new(Refusal)) || errors.As(err, new(breach)) || errors.Is(err, ErrNoCode) || errors.Is(err, errImpostor)
}

// connect tries for a time, but for no longer than a first join would where nobody listens.
func (d dialler) connect(ctx context.Context, ticket string, patience time.Duration) (*link, welcome, error) {
	for began := time.Now(); ; {
		l, w, err := d.try(ctx, ticket)
		tried := time.Since(began)
		switch {
		case err == nil || isFinal(err):
			return l, w, err
		case ctx.Err() != nil:
			return nil, w, ctx.Err()
		case errors.Is(err, platform.ErrRefused) && tried >= d.timing.retry:
			return nil, w, fmt.Errorf("nobody has listened there for %v", d.timing.retry)
		case tried >= patience:
			return nil, w, fmt.Errorf("no host has answered for %v: %w", patience, err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(d.timing.ping):
		}
	}
}

func (d dialler) try(ctx context.Context, ticket string) (l *link, w welcome, err error) {
	knocking, cancel := context.WithTimeout(ctx, d.timing.knock)
	defer cancel()
	raw, err := d.dial(knocking, "tcp", d.Address)
	if err != nil {
		return nil, w, err
	}
	line := &wire{Conn: raw, meter: d.meter}
	defer func() {
		if err != nil {
			line.drop()
		}
	}()
	if d.Code == "" && !machineOf(raw.RemoteAddr()).IsLoopback() {
		return nil, w, ErrNoCode
	}
	conn := tls.Client(line, guestTLS())
	if err = conn.HandshakeContext(knocking); err != nil {
		return nil, w, err
	}
	hi := hello{Protocol: protocol, Revision: sim.Revision, Nation: clipped(d.Nation), Watch: d.Watch, Ticket: ticket}
	var k key
	if d.Code != "" {
		if k, err = d.Code.keyFor(conn.ConnectionState().PeerCertificates[0].Raw); err != nil {
			return nil, w, err
		}
		hi.Proof = k.proof(conn, byGuest)
	}
	l = newLink(line, conn, d.timing, d.stirred)
	l.send(messageOf(helloKind, hi))
	m, err := d.await(ctx, l.serve(fromHost, func(message) error { return nil }), welcomeKind)
	if err == nil {
		w, err = documentIn[welcome](m)
	}
	if err == nil && k != nil && !hmac.Equal(w.Proof, k.proof(conn, byHost)) {
		err = errImpostor
	}
	return l, w, err
}

// await returns the next message, which must be of a kind. The host may first have to open its world.
func (d dialler) await(ctx context.Context, l *link, wanted kind) (message, error) {
	for {
		switch m, ok, err := l.next(); {
		case err != nil || m.kind == wanted:
			return m, err
		case m.kind == refusalKind:
			return m, refusalIn(m)
		case ok:
			return m, m.unexpected()
		}
		select {
		case <-ctx.Done():
			return message{}, ctx.Err()
		case <-l.in.arrived:
		case <-time.After(d.timing.report): // the guest's owner may have taken the ring
			if time.Since(l.began) > d.timing.loading {
				return message{}, breachf("no battle in %v", d.timing.loading)
			}
		}
	}
}

func refusalIn(m message) error {
	r, err := documentIn[Refusal](m)
	if err != nil {
		return err
	}
	return r
}
