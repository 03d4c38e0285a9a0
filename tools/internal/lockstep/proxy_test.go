package lockstep

import (
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// proxy passes connections on to a host, with delay and jitter each way.
type proxy struct {
	address string
	mute    atomic.Bool // it swallows all, and closes nothing

	mutex sync.Mutex
	conns []net.Conn
}

func newProxy(t *testing.T, host string, delay, jitter time.Duration) *proxy {
	listener := listen(t)
	p := &proxy{address: listener.Addr().String()}
	t.Cleanup(p.cut)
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

func (p *proxy) carry(from, to net.Conn, delay func() time.Duration) {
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
		if !p.mute.Load() {
			_ = to.(*net.TCPConn).CloseWrite()
		}
	}()
	defer close(parcels)
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if !p.mute.Load() {
			parcels <- parcel{append([]byte(nil), buffer[:n]...), time.Now().Add(delay())}
		}
	}
}

// cut drops the connections that it has, and goes on taking new ones.
func (p *proxy) cut() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns = nil
}
