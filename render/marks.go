package render

import (
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/render/internal/picking"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Marked is which units have a mark or a bar.
type Marked int

// Each takes in those before it.
const (
	MarkNone   Marked = twin.OnNobody
	MarkChosen Marked = twin.OnChosen
	MarkHurt   Marked = twin.OnHurt
	MarkAll    Marked = twin.OnAll
)

// Marks are what frames show of the units' health, and of whose they are.
type Marks struct {
	Rings, Bars Marked
	// Viewer's units have a circle, its enemies a diamond and others the corners of a square. With none, all have a circle.
	Viewer  *scenario.NationID
	Hovered Picked  // has a white mark, if it is anybody
	Scale   float64 // multiplies lines and bars, if it is over 1
}

// Choose sets the ids of the units that later frames show as chosen.
func (p *Picker) Choose(ids bitmap.Bitmap) error {
	if p.marker == nil {
		return nil
	}
	return p.marker.Choose(ids)
}

// Mark sets those of later frames. It gives the device no work.
func (p *Picker) Mark(m Marks) {
	if p.marker == nil {
		return
	}
	marking := twin.Marking{Viewer: picking.None, Rings: uint32(m.Rings), Bars: uint32(m.Bars), HoveredSlot: picking.None, Scale: float32(max(m.Scale, 1))}
	if m.Viewer != nil {
		marking.Viewer = uint32(*m.Viewer)
	}
	if m.Hovered.Stats != nil && m.Hovered.slot < p.r.view.Slots {
		marking.HoveredSlot, marking.HoveredID = m.Hovered.slot, uint32(m.Hovered.ID)
	}
	p.marker.Marking = marking
}
