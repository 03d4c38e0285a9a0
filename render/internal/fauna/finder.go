package fauna

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/picking"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// Finder finds animals by where the painter's last frame showed them.
type Finder struct {
	slots int
	heats *gpu.Buffer
	touch *gpu.Program
}

// AddFinder returns one that is closed with the painter, or nil if there are no animals. Err tells of a failure.
func (p *Painter) AddFinder() *Finder {
	if p.animals == nil {
		return nil
	}
	return &Finder{slots: p.slots, heats: p.set.Buffer("heats", 4*(p.slots>>twin.HeatBits+1)), touch: stages.Add(p.set, "wildtouch.comp")}
}

// Touch waits for the device, and returns the slot of the animal at a point, or -1.
func (f *Finder) Touch(params twin.TouchParams) (slot int, err error) {
	f.heats.Fill(picking.None)
	f.touch.Dispatch(f.slots, gpu.BytesOf(&params))
	heats := make([]uint32, f.slots>>twin.HeatBits+1)
	if err := f.heats.Read(0, gpu.Bytes(heats)); err != nil {
		return -1, err
	}
	best := slices.Min(heats)
	if best == picking.None {
		return -1, nil
	}
	return slices.Index(heats, best)<<twin.HeatBits | int(best&(1<<twin.HeatBits-1)), nil
}
