package lockstep

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// kind is what a message is. The first two, and the header, are the same in every protocol, so that any host can refuse any guest.
type kind uint8

const (
	helloKind   kind = iota + 1
	refusalKind      // the host's last word
	welcomeKind
	pingKind // its tick is the sender's clock, which the pong returns
	pongKind
	pieceKind   // of a save
	saveKind    // the last piece
	orderKind   // from a guest, for its tick or later; from the host, for the next turn
	turnKind    // all the orders of its tick have been sent
	checkKind   // the host's digests at its tick
	tableKind   // a Table
	noticeKind  // text
	endKind     // the battle stops at its tick
	reachedKind // a guest has run to its tick
	differsKind // the indices of the digests that differed at its tick
	byeKind
	choiceKind // from a guest, the nation that it wants; from the host, the one that it has got
)

// message is a kind, a tick and the length of a body, in nine bytes, and then that body.
type message struct {
	kind kind
	tick scenario.Tick
	body []byte
}

const headerSize = 9

// sizes has the kinds that may be sent, with the most bytes of each.
type sizes map[kind]int

var (
	fromStranger = sizes{helloKind: mostText}
	fromGuest    = sizes{pingKind: 0, pongKind: 0, orderKind: mostPacked, reachedKind: 0, differsKind: mostDigests, byeKind: 0, choiceKind: mostText}
	fromHost     = sizes{
		refusalKind: mostText, welcomeKind: mostText, pingKind: 0, pongKind: 0, pieceKind: mostPiece, saveKind: mostPiece,
		orderKind: mostPacked, turnKind: 0, checkKind: 8 * mostDigests, tableKind: mostText, noticeKind: mostText, endKind: 0, choiceKind: mostText,
	}
)

// breach is something that the other side has sent against the rules. It reads on from "sent".
type breach string

func (b breach) Error() string { return "sent " + string(b) }

func breachf(format string, values ...any) breach { return breach(fmt.Sprintf(format, values...)) }

// readMessage judges the header before it reads the body.
func readMessage(in io.Reader, allowed sizes) (message, error) {
	var header [headerSize]byte
	if _, err := io.ReadFull(in, header[:]); err != nil {
		return message{}, err
	}
	m := message{kind: kind(header[0]), tick: scenario.Tick(binary.LittleEndian.Uint32(header[1:]))}
	most, known := allowed[m.kind]
	size := int64(binary.LittleEndian.Uint32(header[5:]))
	if !known {
		return message{}, m.unexpected()
	}
	if size > int64(most) {
		return message{}, breachf("a message of %d bytes, where the limit is %d", size, most)
	}
	m.body = make([]byte, size)
	_, err := io.ReadFull(in, m.body)
	return m, err
}

func (m message) unexpected() breach {
	return breachf("a message of kind %d, which has no place here", m.kind)
}

func (m message) writeTo(out io.Writer) error {
	header := binary.LittleEndian.AppendUint32([]byte{byte(m.kind)}, uint32(m.tick))
	_, err := out.Write(binary.LittleEndian.AppendUint32(header, uint32(len(m.body))))
	if err == nil && len(m.body) > 0 {
		_, err = out.Write(m.body)
	}
	return err
}

// hello is a guest's first message.
type hello struct {
	Protocol int    `json:"protocol"`
	Revision int    `json:"revision"`
	Proof    []byte `json:"proof,omitempty"`  // that it knows the code
	Nation   string `json:"nation,omitempty"` // that it asks for
	Watch    bool   `json:"watch,omitempty"`
	Ticket   string `json:"ticket,omitempty"` // from its welcome, if it is coming back
}

// welcome is the answer to one who has a seat.
type welcome struct {
	Proof  []byte            `json:"proof"`
	Nation scenario.NationID `json:"nation"`
	Ticket string            `json:"ticket"`
	Speed  float64           `json:"speed"`
}

// Refusal is why a host will not have a guest, or will no longer.
type Refusal struct {
	Reason string `json:"reason"`
	// Mendable says that another code or nation would do.
	Mendable bool `json:"mendable"`
}

func (r Refusal) Error() string { return "the host refused: " + r.Reason }

// document is the bodies that are JSON.
type document interface {
	hello | welcome | Refusal | Table | choice
}

func messageOf[D document](k kind, d D) message {
	body, _ := json.Marshal(d) // these types cannot fail
	return message{kind: k, body: body}
}

func documentIn[D document](m message) (d D, err error) {
	if json.Unmarshal(m.body, &d) != nil {
		err = breachf("a damaged message of kind %d", m.kind)
	}
	return d, err
}

// clipped shortens a text that may quote a stranger, so that it fits a message however it is escaped.
func clipped(text string) string { return text[:min(len(text), mostText/8)] }

func noticeOf(text string) message { return message{kind: noticeKind, body: []byte(clipped(text))} }

func (r Refusal) message() message {
	r.Reason = clipped(r.Reason)
	return messageOf(refusalKind, r)
}
