package figures

import (
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/picking"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// Marker draws marks and health bars. Those of meshes take two draws. Sprites and specks paint their own, with other shaders.
type Marker struct {
	Marking twin.Marking // but for its room

	chosen, marking, draws *gpu.Buffer
	list, ring, bar        *gpu.Program
	sprite, speck          *gpu.Program
	room                   uint32 // 0 while none are chosen
	// A driver may compile a shader at its first use, so the first frame uses them all, and a first selection does not stutter.
	warm          bool
	marks, hovers bool // in this frame
}

// AddMarker gives the painter one, in the set that it was made with.
func (p *Painter) AddMarker(set *gpu.Set) *Marker {
	m := &Marker{
		Marking: twin.Marking{HoveredSlot: picking.None},
		chosen:  set.Table("chosenIDs", nil), marking: set.Buffer("marking", twin.SizeOfMarking), draws: set.Buffer("emblemDraws", twin.SizeOfCommand),
	}
	set.Buffer("emblems", twin.MostEmblems*twin.SizeOfEmblem)
	m.list, m.ring, m.bar = stages.Add(set, "emblem.comp"), stages.Add(set, "ring.vert", "ring.frag"), stages.Add(set, "bar.vert", "bar.frag")
	m.sprite, m.speck = stages.Add(set, "marksprite.vert", "marksprite.frag"), stages.Add(set, "markspeck.vert", "paint.frag")
	if set.Err() == nil {
		p.marker = m
	}
	return m
}

// Choose sets the ids of the chosen.
func (m *Marker) Choose(ids bitmap.Bitmap) (err error) {
	if m.room = 0; len(ids) > 0 {
		m.room, err = picking.Upload(m.chosen, ids)
	}
	return err
}

// prepare lists the emblems of the units in a roll. With nothing to mark, it does nothing.
func (m *Marker) prepare(posed *gpu.Buffer) {
	widest := max(m.Marking.Rings, m.Marking.Bars)
	m.marks = widest > twin.OnChosen || widest == twin.OnChosen && m.room > 0 || !m.warm
	m.hovers, m.warm = m.Marking.HoveredSlot != picking.None, true
	if !m.marks && !m.hovers {
		return
	}
	m.Marking.Room = m.room
	m.marking.Write(0, gpu.BytesOf(&m.Marking))
	m.draws.Write(0, gpu.BytesOf(&twin.Command{Instances: 1}))
	if m.marks {
		m.list.DispatchIndirect(posed, gpu.BytesOf(&twin.EmblemParams{}))
	}
	if m.hovers {
		m.list.Dispatch(1, gpu.BytesOf(&twin.EmblemParams{Hovering: 1}))
	}
}

func (m *Marker) draw(target *gpu.Target, program *gpu.Program, style gpu.Style) {
	if m.marks || m.hovers {
		target.Draw(gpu.Draw{Program: program, Style: style, Commands: m.draws, Count: 1})
	}
}

// DrawBars paints those of meshes, and of the unit under the cursor, over all else.
func (p *Painter) DrawBars(target *gpu.Target) {
	if m := p.marker; m != nil {
		m.draw(target, m.bar, gpu.Overlay)
	}
}
