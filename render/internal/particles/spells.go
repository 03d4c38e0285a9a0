package particles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// spells offers the pool the sprays of a battle's skills.
type spells struct {
	places, slots         int
	throng, aloft         *gpu.Buffer
	count, conjure, charm *gpu.Program
}

func newSpells(set *gpu.Set, skills *skillLayers, listing gpu.Buffers) *spells {
	set.Table("regalias", gpu.Bytes(skills.regalias))
	set.Buffer("wakes", skills.places*twin.SizeOfWake)
	s := &spells{places: skills.places, slots: skills.slots, throng: set.Buffer("throng", 4*twin.ThrongCells*twin.ThrongCells)}
	set.Buffer("aloft", 4*skills.places)
	s.aloft = set.Buffer("aloftRoll", twin.SizeOfRoll)
	s.count, s.conjure = stages.AddWith(set, gpu.Buffers{"roll": s.aloft}, "throng.comp"), stages.AddWith(set, listing, "conjure.comp")
	if s.slots > 0 {
		s.charm = stages.AddWith(set, listing, "charms.comp")
	}
	return s
}

// survey comes once a frame, before the offers.
func (s *spells) survey(params *twin.SprayParams, empty *twin.Roll) {
	s.aloft.Write(0, gpu.BytesOf(empty))
	s.throng.Fill(0)
	params.Count = uint32(s.places)
	s.count.Dispatch(s.places, gpu.BytesOf(params))
}

// offer numbers its sources from the first: the units, and then the spells, which so are drawn over them.
func (s *spells) offer(params *twin.SprayParams, first int) {
	params.First, params.Count = uint32(first), uint32(s.slots)
	if s.charm != nil {
		s.charm.Dispatch(s.slots, gpu.BytesOf(params))
	}
	params.First = uint32(first + s.slots)
	s.conjure.DispatchIndirect(s.aloft, gpu.BytesOf(params))
}
