package lockstep

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// abroad makes a connection on loopback seem to have another machine at its far end.
type abroad struct{ net.Conn }

func (abroad) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 1} }

type abroadListener struct{ net.Listener }

func (l abroadListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return abroad{conn}, err
}

func (g *game) wantTurnedAway(call Call, want string) {
	g.Helper()
	if _, _, err := g.call(call); !strings.Contains(fmt.Sprint(err), want) {
		g.Errorf("got %v, want %q", err, want)
	}
}

// knock opens a bare connection to the game's host.
func (g *game) knock() *tls.Conn {
	g.Helper()
	conn, err := tls.Dial("tcp", g.address, guestTLS())
	if err != nil {
		g.Fatal(err)
	}
	g.Cleanup(func() { _ = conn.Close() })
	return conn
}

// readUntil returns the first message of a kind, or one of none if the connection ends first.
func readUntil(conn io.Reader, wanted kind) message {
	for {
		if m, err := readMessage(conn, fromHost); err != nil || m.kind == wanted {
			return m
		}
	}
}

func header(k kind, size uint32) []byte {
	return binary.LittleEndian.AppendUint32([]byte{byte(k), 0, 0, 0, 0}, size)
}

func TestAnotherMachineNeedsTheCodeAndHasFewGuesses(t *testing.T) {
	g := hostOn(t, abroadListener{listen(t)}, &ledger{scenario: parse(t, field)}, Terms{Players: 2})
	g.wantTurnedAway(Call{}, "needs its join code")
	guest := g.join(Call{Code: code})
	for range guessBurst {
		g.wantTurnedAway(Call{Code: "a wrong code"}, "the join code is wrong")
	}
	gate := &g.host.Session.(*Host).gate
	gate.mutex.Lock()
	for _, guesses := range gate.guesses {
		guesses.used, guesses.rate = guesses.used+1, 0 // however long those took
	}
	gate.mutex.Unlock()
	g.wantTurnedAway(Call{Code: code}, "too many wrong join codes")
	if g.wantServed(guest); !g.host.heard("Refused 192.0.2.1: the join code is wrong") {
		t.Errorf("the host has heard %q", g.host.notices)
	}
}

func TestAHostThatChoseItsCodeAsksItOfLoopbackToo(t *testing.T) {
	g := hostField(t, Terms{Players: 2, Strict: true})
	g.wantTurnedAway(Call{}, "needs its join code")
	g.wantServed(g.join(Call{Code: code}))
}

func TestAGuestWithNoCodeTrustsNoOtherMachine(t *testing.T) {
	hostField(t, Terms{Players: 2}).wantTurnedAway(Call{dial: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return abroad{conn}, err
	}}, ErrNoCode.Error())
}

// standIn listens on loopback, and serves one connection with TLS.
func standIn(t *testing.T, config *tls.Config, serve func(*tls.Conn)) string {
	listener := listen(t)
	go func() {
		if conn, err := listener.Accept(); err == nil {
			secured := tls.Server(conn, config)
			serve(secured)
			_, _ = io.Copy(io.Discard, secured)
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

func TestAProofOfTheCodeCannotBeRelayed(t *testing.T) {
	g := hostField(t, Terms{Players: 2})
	onward := g.knock()
	// With the host's own certificate, only the session tells the two apart.
	relay := standIn(t, g.host.Session.(*Host).gate.config, func(conn *tls.Conn) {
		go func() { _, _ = io.Copy(onward, conn) }()
		_, _ = io.Copy(conn, onward)
	})
	g.wantTurnedAway(Call{Address: relay, Code: code}, "the join code is wrong")
}

func TestAGuestDoesNotTrustWhatAHostSends(t *testing.T) {
	config, err := hostTLS()
	if err != nil {
		t.Fatal(err)
	}
	order := func(o scenario.Order) message {
		body, _ := pack(o)
		return message{kind: orderKind, body: body}
	}
	var crowded []message
	for range mostOrdersInTurn + 1 {
		crowded = append(crowded, order(scenario.Order{}))
	}
	g := hostField(t, Terms{Players: 1})
	sends := func(then func(*tls.Conn)) string {
		return standIn(t, config, func(conn *tls.Conn) {
			_ = errors.Join(messageOf(welcomeKind, welcome{}).writeTo(conn), message{kind: saveKind}.writeTo(conn))
			then(conn)
		})
	}
	g.wantTurnedAway(Call{Address: sends(func(*tls.Conn) {}), Code: code}, errImpostor.Error())
	for want, messages := range map[string][]message{
		"where the limit is 65536": {{kind: pieceKind, body: make([]byte, mostPiece+1)}},
		"out of its turn":          {{kind: turnKind, tick: 5}},
		"an order that cannot be":  {order(scenario.Order{Army: 99}), {kind: turnKind}},
		"cannot be read":           {{kind: orderKind, body: []byte{compressedOrder, 1, 2, 3}}},
		"more orders for one tick": crowded,
		"a hash that breaks off":   {{kind: checkKind, body: make([]byte, 9)}},
		"which has no place here":  {{kind: saveKind}},
	} {
		guest, _, err := g.call(Call{Address: sends(func(conn *tls.Conn) {
			for _, m := range messages {
				_ = m.writeTo(conn)
			}
		})})
		if err != nil {
			t.Fatal(err)
		}
		m := &member{Session: guest, world: &ledger{scenario: g.host.world.Scenario()}}
		guest.Begin(m.world, m)
		g.members = append(g.members, m)
		if g.until("it stops", func() bool { return m.Standing().Over }); !strings.Contains(m.failure(), "the host sent") || !strings.Contains(m.failure(), want) {
			t.Errorf("got %s, want %q", m.failure(), want)
		}
	}
}

func TestAStrangerIsRefusedAndTheRestAreStillServed(t *testing.T) {
	g := hostField(t, Terms{Players: 2})
	guest := g.join(Call{})
	g.knock() // and says nothing
	for want, first := range map[string]message{
		fmt.Sprintf("the guest %d and", sim.Revision+1): messageOf(helloKind, hello{Protocol: protocol, Revision: sim.Revision + 1}),
		"the same version of myriad":                    messageOf(helloKind, hello{Protocol: protocol + 1, Revision: sim.Revision}),
		"another game":                                  messageOf(helloKind, hello{Protocol: protocol, Revision: sim.Revision, Ticket: "stale"}),
		"a damaged message":                             {kind: helloKind, body: []byte("{")},
		"where the limit is 4096":                       {kind: helloKind, body: make([]byte, mostText+1)},
		"has no place here":                             {kind: orderKind},
	} {
		conn := g.knock()
		var answer message
		if g.during(func() { _ = first.writeTo(conn); answer = readUntil(conn, refusalKind) }); !strings.Contains(string(answer.body), want) {
			t.Errorf("got %q, want %q", answer.body, want)
		}
		_ = conn.Close()
	}
	g.wantTurnedAway(Call{Nation: "Blue"}, `"Blue" has a player already`)
	g.wantTurnedAway(Call{Nation: "Grye"}, `did you mean "Grey"?`)
	g.join(Call{})
	g.join(Call{})
	g.wantTurnedAway(Call{}, "every nation has a player")
	g.wantServed(guest)
	g.wantAgreed(g.members[1:]...)
}

func TestTheNinthPlayerIsRefused(t *testing.T) {
	text := "version = 1\nticks = 1000000\nmap.size = [90, 90]\n"
	for i := range MostPlayers + 1 {
		text += fmt.Sprintf("[[nation]]\nname = 'N%d'\n", i)
	}
	g := hostOn(t, listen(t), &ledger{scenario: parse(t, text)}, Terms{Players: MostPlayers})
	for range MostPlayers - 1 {
		g.join(Call{})
	}
	g.wantTurnedAway(Call{}, "the game has its 8 players")
	g.run(30)
	g.wantAgreed(g.members[1:]...)
}

func TestAnOrderBeyondAPlayersRightsIsRefused(t *testing.T) {
	g := hostField(t, Terms{Players: 3})
	wayward, other := g.join(Call{}), g.join(Call{})
	if err := wayward.Give(scenario.Order{Action: scenario.Retire}); !strings.Contains(fmt.Sprint(err), `belongs to "Red"`) {
		t.Errorf("got %v", err)
	}
	packed := func(order scenario.Order) []byte {
		body, _ := pack(order)
		return body
	}
	for want, body := range map[string][]byte{
		`"red" belongs to "Red"`:     packed(scenario.Order{Action: scenario.Retire, Signed: true, Nation: blue}),
		`not signed for "Blue"`:      packed(scenario.Order{Action: scenario.Retire, Signed: true, Nation: red}),
		"not signed":                 packed(scenario.Order{Action: scenario.Retire, Nation: blue}),
		"no player may":              packed(scenario.Order{Action: scenario.Appoint, Signed: true, Nation: blue}),
		"damaged":                    {plainOrder, 1},
		"unpacks to more than 20971": compressor().EncodeAll(make([]byte, 8*mostUnpacked), []byte{compressedOrder}),
	} {
		wayward.notices = nil
		wayward.Session.(*Guest).link.send(message{kind: orderKind, body: body})
		g.until("it is told "+want, func() bool { return wayward.heard(want) })
	}
	g.wantServed(wayward)
	if g.wantAgreed(wayward, other); len(other.ledger().of(red, scenario.Retire))+len(other.ledger().of(blue, scenario.Retire)) > 0 {
		t.Errorf("the orders are %+v", other.ledger().Orders)
	}
}

func TestOrdersPastTheRateAreRefused(t *testing.T) {
	g := hostField(t, Terms{Players: 3})
	hasty := g.join(Call{})
	for range orderBurst + 50 {
		g.give(hasty, scenario.Order{Action: scenario.Retire, Army: 2})
	}
	g.until("it is told", func() bool { return hasty.heard("a player may give 20 orders") })
	other := g.join(Call{})
	g.run(20)
	g.wantServed(hasty)
	if g.wantAgreed(hasty, other); len(other.ledger().of(blue, scenario.Retire)) != orderBurst {
		t.Errorf("%d were carried out", len(other.ledger().of(blue, scenario.Retire)))
	}
}

func TestAGuestWhoBreaksALimitIsCutOffAndTheRestAreStillServed(t *testing.T) {
	g := hostField(t, Terms{Players: 2})
	guest := g.join(Call{})
	flood := func(m message) func(io.Writer) error { return m.writeTo }
	for _, c := range []struct {
		want string
		send func(io.Writer) error
	}{
		{"a message of 4294967295 bytes", func(w io.Writer) error { _, err := w.Write(header(orderKind, 1<<32-1)); return err }},
		{"more than 500 messages", flood(message{kind: pongKind})},
		{"bytes a second", flood(message{kind: orderKind, body: make([]byte, mostPacked)})},
		{"which is yet to come", flood(message{kind: reachedKind, tick: scenario.MaxTicks})},
		{"has no place here", flood(message{kind: turnKind})},
	} {
		conn, answers := g.knock(), make(chan message, 1)
		var answer message
		g.during(func() {
			_ = messageOf(helloKind, hello{Protocol: protocol, Revision: sim.Revision}).writeTo(conn)
			readUntil(conn, saveKind)
			go func() { answers <- readUntil(conn, refusalKind) }()
			for len(answers) == 0 && c.send(conn) == nil {
			}
			answer = <-answers
		})
		if g.wantServed(guest); !strings.Contains(string(answer.body), c.want) {
			t.Errorf("got %q, want %q; the host has heard %q", answer.body, c.want, g.host.notices)
		}
	}
	g.wantAgreed(guest)
}
