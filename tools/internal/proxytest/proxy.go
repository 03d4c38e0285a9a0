// Package proxytest gives tests a slow link on loopback, which they can break.
package proxytest

import (
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Proxy passes connections on to a host, with delay and jitter each way.
type Proxy struct {
	Address string
	Mute    atomic.Bool // it swallows all, and closes nothing

	mutex sync.Mutex
	conns []net.Conn
}

// New returns one that lasts as long as the test.
func New(t testing.TB, host string, delay, jitter time.Duration) *Proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	p := &Proxy{Address: listener.Addr().String()}
	t.Cleanup(p.Cut)
	go func() {
		for seed := uint64(0); ; seed++ {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", host)
			if err != nil {
				_ = near.Close()
				continue
			}
			p.mutex.Lock()
			p.conns = append(p.conns, near, far)
			p.mutex.Unlock()
			for i, ends := range [][2]net.Conn{{near, far}, {far, near}} {
				dice := rand.New(rand.NewPCG(seed, uint64(i)))
				go p.carry(ends[0], ends[1], func() time.Duration { return delay + time.Duration(dice.Int64N(int64(jitter)+1)) })
			}
		}
	}()
	return p
}

func (p *Proxy) carry(from, to net.Conn, delay func() time.Duration) {
	type parcel struct {
		data []byte
		due  time.Time
	}
	parcels := make(chan parcel, 4096)
	go func() {
		for parcel := range parcels {
			time.Sleep(time.Until(parcel.due))
			_, _ = to.Write(parcel.data) // the other direction ends on a failure
		}
		if !p.Mute.Load() {
			_ = to.(*net.TCPConn).CloseWrite()
		}
	}()
	defer close(parcels)
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if !p.Mute.Load() {
			parcels <- parcel{append([]byte(nil), buffer[:n]...), time.Now().Add(delay())}
		}
	}
}

// Cut drops the connections that it has, and goes on taking new ones.
func (p *Proxy) Cut() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns = nil
}
