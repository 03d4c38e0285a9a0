package lockstep

import (
	"net"
	"sync/atomic"
	"time"
)

// Traffic is what a player's links have carried, with the bytes of TLS.
type Traffic struct {
	Sent, Received     int64
	Sending, Receiving float64       // in a second, lately
	RoundTrip          time.Duration // for a host, the longest
}

// meter counts the bytes of all a player's links.
type meter struct {
	sent, received atomic.Int64

	last Traffic
	at   time.Time
}

// read renews the rates about once a second.
func (m *meter) read() Traffic {
	t, now := m.last, time.Now()
	t.Sent, t.Received = m.sent.Load(), m.received.Load()
	if seconds := now.Sub(m.at).Seconds(); seconds >= 1 {
		t.Sending, t.Receiving = float64(t.Sent-m.last.Sent)/seconds, float64(t.Received-m.last.Received)/seconds
		m.last, m.at = t, now
	}
	return t
}

// wire is the connection under TLS. It counts its bytes and, once it has been given a time, fails when none pass for that long.
type wire struct {
	net.Conn
	meter   *meter
	silence time.Duration
}

func (w *wire) Read(data []byte) (int, error) {
	if w.silence > 0 {
		_ = w.SetReadDeadline(time.Now().Add(w.silence)) // if it is closed, the read says so
	}
	n, err := w.Conn.Read(data)
	w.meter.received.Add(int64(n))
	return n, err
}

func (w *wire) Write(data []byte) (int, error) {
	if w.silence > 0 {
		_ = w.SetWriteDeadline(time.Now().Add(w.silence))
	}
	n, err := w.Conn.Write(data)
	w.meter.sent.Add(int64(n))
	return n, err
}

func (w *wire) drop() { _ = w.Close() } // nothing that it still holds is wanted
