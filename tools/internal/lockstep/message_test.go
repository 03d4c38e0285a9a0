package lockstep

import (
	"bytes"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// FuzzMessages reads a stream as a host would from a guest, and as a guest would from a host, and has each act on it.
func FuzzMessages(f *testing.F) {
	s, err := scenario.Parse("field.toml", []byte(field))
	if err != nil {
		f.Fatal(err)
	}
	selection := scenario.Order{Signed: true, Nation: blue, Action: scenario.Enrol, Group: s.GroupsOf(blue).First}
	for id := scenario.UnitID(500_000); id < 500_400; id += 2 {
		selection.Units = append(selection.Units, scenario.UnitRange{First: id, Last: id})
	}
	body, _ := pack(selection)
	for _, messages := range [][]message{
		{messageOf(helloKind, hello{Protocol: protocol, Nation: "Blue"})},
		{{kind: reachedKind}, {orderKind, 1, body}, {differsKind, 0, []byte{1}}, {kind: byeKind}},
		{messageOf(tableKind, Table{Delay: 3}), {orderKind, 0, body}, {kind: turnKind}, {checkKind, 1, make([]byte, 24)}, noticeOf("hello"), {endKind, 1, nil}, Refusal{}.message()},
	} {
		var stream bytes.Buffer
		for _, m := range messages {
			_ = m.writeTo(&stream)
		}
		f.Add(stream.Bytes())
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		// read returns a link that has the stream's messages, and sends nothing.
		read := func(allowed sizes) *link {
			l := &link{ending: true}
			var again bytes.Buffer
			for in := bytes.NewReader(stream); ; {
				m, err := readMessage(in, allowed)
				if err != nil {
					return l
				}
				if _ = m.writeTo(&again); len(m.body) > allowed[m.kind] || !bytes.HasPrefix(stream, again.Bytes()) {
					t.Fatalf("read %+v", m)
				}
				l.in.push(m)
			}
		}
		if m, ok := read(fromStranger).in.pop(); ok {
			hi, _ := documentIn[hello](m)
			if _, refusal := (&Host{seats: newSeats(s)}).seatFor(hi); refusal != nil && len(refusal.message().body) > mostText {
				t.Fatal("the refusal is too long to be read")
			}
		}

		world := &ledger{scenario: s}
		h := &Host{scenario: s, world: world, seats: newSeats(s)}
		h.seats[blue].visitor = &visitor{seat: h.seats[blue], link: read(fromGuest), follows: true}
		if h.hear(h.seats[blue].visitor); h.giveOrders() != nil {
			t.Fatal("a guest has made the host fail")
		}
		for _, order := range world.of(red, scenario.Stop, scenario.Enrol) {
			t.Fatalf("Blue has given %+v", order)
		}

		m := &member{world: &ledger{scenario: s}, kept: map[string][]byte{}, open: func([]byte) (World, error) { return &ledger{scenario: s}, nil }}
		g := &Guest{link: read(fromHost), giveUp: func() {}}
		g.Begin(m.world, m)
		for ran := true; ran; {
			if ran, err = g.Step(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
