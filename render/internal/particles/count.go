package particles

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Counts are the particles of a frame.
type Counts struct {
	Shown   int // alive and on the picture
	Dropped int // for want of room in the pool
}

// Count queues a count of the last frame. Its result waits for that.
func (p *Painter) Count() (result func() (Counts, error)) {
	if !p.emitting {
		return func() (Counts, error) { return Counts{}, nil }
	}
	pool := p.pool
	pool.shown.Fill(0)
	pool.see.DispatchIndirect(pool.dealt, nil)
	pool.counted.Start(pool.demand, pool.dealt, pool.shown)
	return func() (Counts, error) {
		var read struct {
			demand twin.Demand
			dealt  twin.Roll
			shown  uint32
		}
		err := pool.counted.Await(gpu.BytesOf(&read))
		return Counts{Shown: int(read.shown), Dropped: int(read.demand.High)<<32 + int(read.demand.Low) - int(read.dealt.Count)}, err
	}
}

// Warnings waits for the device, and tells if any frame so far wanted more than the pool holds.
func (p *Painter) Warnings() []string {
	if p.pool == nil || p.pool.last < 0 {
		return nil
	}
	var demand twin.Demand
	if err := p.pool.demand.Read(0, gpu.BytesOf(&demand)); err != nil || demand.Most <= p.pool.params.Pool {
		return nil // the device keeps its error
	}
	advice := "raise max_particles"
	if demand.Most > scenario.MaxParticles {
		advice = fmt.Sprintf("max_particles goes up to %d, so lower the emitters' rates or lives", scenario.MaxParticles)
	}
	return []string{fmt.Sprintf("particles were thinned, as a frame wanted %d and the pool holds %d; %s", demand.Most, p.pool.params.Pool, advice)}
}
