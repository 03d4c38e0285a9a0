package replay

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"sort"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Player fights a replay's battle again. It belongs to the goroutine of its device.
type Player struct {
	replay  *Replay
	device  *gpu.Device
	world   *sim.World
	entry   int           // the next of the log
	agreed  scenario.Tick // the last at which the world was known to be the recorded one
	checked int
}

// Open puts the battle on a device, at its last save that is not after a tick, or else at its first.
func (r *Replay) Open(device *gpu.Device, tick scenario.Tick) (*Player, error) {
	p := &Player{replay: r, device: device}
	if err := p.restore(r.markAt(tick)); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (r *Replay) markAt(tick scenario.Tick) int {
	return max(sort.Search(len(r.marks), func(i int) bool { return r.marks[i].tick > tick })-1, 0)
}

// World returns the present one, which has been given the orders of its tick. Step and Approach may close it, and open another.
func (p *Player) World() *sim.World { return p.world }

// Checked counts the hashes that have matched.
func (p *Player) Checked() int { return p.checked }

// Step runs a tick, and checks its hash if the replay has that. Where the recorder leapt, and at each
// save of an older revision's replay, it opens that save instead. It is an error after the last tick.
func (p *Player) Step() error {
	r, tick := p.replay, p.world.Tick()
	if next := r.markAt(tick) + 1; next < len(r.marks) {
		if m := r.marks[next]; m.leap && tick >= m.from || !r.ours() && tick+1 == m.tick {
			return p.restore(next)
		}
	}
	return p.advance(r.ours())
}

// Coast is Step for those who time it: it checks no hash, which would wait for the device, and keeps the world.
func (p *Player) Coast() error { return p.advance(false) }

func (p *Player) advance(exact bool) error {
	if p.world.Tick() >= p.replay.Last {
		return errors.New("the replay has no more ticks")
	}
	if err := p.world.Step(); err != nil {
		return err
	}
	return p.follow(exact)
}

// Approach opens the last save that is not after a tick, unless the world lies between the two. Step covers the rest.
func (p *Player) Approach(tick scenario.Tick) error {
	i, now := p.replay.markAt(tick), p.world.Tick()
	if from := p.replay.marks[i].tick; now >= from && now <= max(tick, from) {
		return nil
	}
	return p.restore(i)
}

func (p *Player) restore(mark int) error {
	save, err := p.replay.saveAt(mark)
	if err != nil {
		return err
	}
	p.Close() // first, since there may not be room for two
	world, err := save.Open(p.device)
	if err != nil {
		return err
	}
	p.world, p.entry, p.agreed = world, p.replay.marks[mark].entry, world.Tick()
	return p.follow(p.replay.ours())
}

// follow plays the log up to the world's tick. A world that may have strayed may also refuse an order.
func (p *Player) follow(exact bool) (err error) {
	log := &p.replay.log
	for ; p.entry < len(log.entries) && log.entries[p.entry].tick <= p.world.Tick(); p.entry++ {
		if e := log.entries[p.entry]; e.kind == orderEntry {
			err = cmp.Or(err, p.submit(log.body(e)))
		} else if exact {
			err = cmp.Or(err, p.check(e))
		}
	}
	if !exact {
		return nil
	}
	return err
}

func (p *Player) submit(body []byte) error {
	var order scenario.Order
	err := order.UnmarshalBinary(body)
	if err == nil {
		err = p.world.Submit(order)
	}
	if err != nil {
		return faultIn(p.replay.name, fmt.Errorf("its order of tick %d cannot be given: %w", p.world.Tick(), err))
	}
	return nil
}

func (p *Player) check(e entry) error {
	body := p.replay.log.body(e)
	hash, err := p.world.Hash()
	if err != nil {
		return err
	}
	recorded := binary.LittleEndian.Uint64(body)
	if hash == recorded {
		p.agreed, p.checked = p.world.Tick(), p.checked+1
		return nil
	}
	digests, err := p.world.Digests()
	if err != nil {
		return err
	}
	m := &Mismatch{File: p.replay.name, Tick: p.world.Tick(), Agreed: p.agreed, Hash: hash, Recorded: recorded}
	if e.parts > 0 {
		m.Sections = differing(digests, p.replay.parts[e.parts-1], body[hashSize:])
	}
	return m
}

// Close frees the world.
func (p *Player) Close() {
	if p.world != nil {
		p.world.Close()
	}
}
