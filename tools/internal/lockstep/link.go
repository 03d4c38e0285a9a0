package lockstep

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// link carries messages both ways, on goroutines of its own, so that its owner never waits for the other side.
// It pings, cuts saves into pieces, and puts them together.
type link struct {
	wire    *wire
	conn    *tls.Conn
	timing  timing
	began   time.Time
	in, out queue
	closed  chan struct{} // once nothing more will be read

	mutex  sync.Mutex
	broken error
	ending bool            // it shuts once out is empty
	trips  []time.Duration // the last few
}

var (
	errClosed = errors.New("the link was closed")
	errBehind = errors.New("the link fell too far behind")
)

// newLink takes over a connection whose handshake is done. It rings stirred for each message, and when it breaks.
func newLink(w *wire, conn *tls.Conn, t timing, stirred bell) *link {
	w.silence = t.silence
	l := &link{wire: w, conn: conn, timing: t, began: time.Now(), closed: make(chan struct{})}
	l.in.arrived, l.out.arrived = stirred, newBell()
	return l
}

// serve starts it. Any message for which judge returns an error breaks it.
func (l *link) serve(allowed sizes, judge func(message) error) *link {
	go l.write()
	go func() {
		defer close(l.closed)
		defer l.wire.drop()
		err := l.read(allowed, judge)
		l.fail(err)
		if errors.As(err, new(breach)) {
			_, _ = io.Copy(io.Discard, l.conn) // until its owner has said why it ends
		}
	}()
	return l
}

func (l *link) read(allowed sizes, judge func(message) error) error {
	var save []byte
	for {
		m, err := readMessage(l.conn, allowed)
		if err == nil {
			err = judge(m)
		}
		if err != nil {
			return err
		}
		switch m.kind {
		case pingKind:
			l.send(message{kind: pongKind, tick: m.tick})
			continue
		case pongKind:
			l.noteTrip(time.Duration(l.clock()-m.tick) * time.Millisecond)
			continue
		case pieceKind, saveKind:
			if len(save)+len(m.body) > mostSave {
				return breachf("a save of more than %d bytes", mostSave)
			}
			if save = append(save, m.body...); m.kind == pieceKind {
				continue
			}
			m.body, save = save, nil
		}
		if !l.in.push(m) {
			return errBehind
		}
	}
}

func (l *link) write() {
	pings := time.NewTicker(l.timing.ping)
	defer pings.Stop()
	for out := bufio.NewWriter(l.conn); ; {
		ending := l.isEnding()
		if err := l.flush(out); errors.Is(err, os.ErrDeadlineExceeded) {
			l.fail(err)
			l.wire.drop()
			return
		} else if err != nil || ending { // the reader learns of a failure too, after all that has come
			_ = l.conn.CloseWrite()
			return
		}
		select {
		case <-l.closed:
			return
		case <-pings.C:
			l.send(message{kind: pingKind, tick: l.clock()})
		case <-l.out.arrived:
		}
	}
}

func (l *link) flush(out *bufio.Writer) error {
	for m, ok := l.out.pop(); ok; m, ok = l.out.pop() {
		for ; m.kind == saveKind && len(m.body) > mostPiece; m.body = m.body[mostPiece:] {
			if err := (message{pieceKind, m.tick, m.body[:mostPiece]}).writeTo(out); err != nil {
				return err
			}
		}
		if err := m.writeTo(out); err != nil {
			return err
		}
	}
	return out.Flush()
}

// clock counts milliseconds, and wraps.
func (l *link) clock() scenario.Tick { return scenario.Tick(time.Since(l.began).Milliseconds()) }

func (l *link) noteTrip(trip time.Duration) {
	const remembered = 8
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.trips = append(l.trips[max(len(l.trips)+1-remembered, 0):], trip)
}

// roundTrips returns the shortest and the longest of the last few.
func (l *link) roundTrips() (least, most time.Duration) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.trips) == 0 {
		return 0, 0
	}
	return slices.Min(l.trips), slices.Max(l.trips)
}

func (l *link) send(m message) {
	if !l.isEnding() && !l.out.push(m) {
		l.fail(errBehind)
		l.wire.drop()
	}
}

// next returns a message if one has come. After the last, it returns why no more will.
func (l *link) next() (m message, ok bool, err error) {
	l.mutex.Lock()
	err = l.broken
	l.mutex.Unlock()
	if m, ok = l.in.pop(); ok {
		err = nil
	}
	return m, ok, err
}

// fail keeps the first cause, in words for a player.
func (l *link) fail(err error) {
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		err = fmt.Errorf("nothing got through for %v", l.timing.silence)
	case !errors.Is(err, errBehind) && !errors.As(err, new(breach)):
		err = errClosed
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.broken == nil {
		l.broken = err
	}
	l.in.arrived.ring()
}

// finish shuts it after some last messages, which have a short time to get through.
func (l *link) finish(last ...message) {
	for _, m := range last {
		l.send(m)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.ending {
		l.ending = true
		l.out.arrived.ring()
		time.AfterFunc(l.timing.farewell, l.wire.drop)
	}
}

func (l *link) isEnding() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.ending
}
