// Package siege raises buildings, sets units on them, and opens the way through those that fall.
package siege

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A tick clears the ruins in at most so many tiles of the ground, since each is baked anew with
// its neighbours. The rest wait their turn.
const (
	tilesPerTick = 4
	ruinsPerTick = 64
	tileSide     = 32 // cells
)

// Siege is the system.
type Siege struct {
	world system.World

	// All of these are nil unless there are buildings that can fall.
	known    []uint32 // a bit for each that stood at the last report
	counted  int      // buildings that have had their bits
	ruins    []int    // the numbers of those that wait to be cleared, as they fell
	standing *gpu.Buffer
	reported *report.Attachment
	watch    pass.With[twin.TownParams]
	assail   *gpu.Program
}

// New adds it to a world.
func New(w system.World) *Siege {
	s, count := &Siege{world: w}, len(w.Staff.Buildings())
	if count == 0 || !w.Deadly {
		return s
	}
	s.known = make([]uint32, (w.Staff.MostBuildings()+31)/32)
	s.count(1)
	s.standing = w.Set.Buffer("standing", 4*len(s.known))
	s.reported = report.Attach[uint32](w.Reports, "standing")
	s.watch, s.assail = pass.Taking[twin.TownParams](pass.New(w.Set, "standing")), pass.New(w.Set, "assail")
	return s
}

// count takes in the buildings that were founded before a tick.
func (s *Siege) count(before scenario.Tick) {
	for all := s.world.Staff.Buildings(); s.counted < len(all) && all[s.counted].Founded < before; s.counted++ {
		s.known[s.counted/32] |= 1 << (s.counted % 32)
	}
}

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (s *Siege) Direct(late *report.Report) error {
	if s.known == nil || late == nil {
		return nil
	}
	s.count(late.Tick)
	for i, word := range report.Records[uint32](s.reported)[:(s.counted+31)/32] {
		for fallen := s.known[i] &^ word; fallen != 0; fallen &= fallen - 1 {
			s.ruins = append(s.ruins, 32*i+bits.TrailingZeros32(fallen))
		}
		s.known[i] = word
	}
	if len(s.ruins) == 0 {
		return nil
	}
	batch := s.ruins[:s.affordable()]
	s.ruins = s.ruins[len(batch):]
	return s.world.Staff.ClearRuins(batch)
}

// affordable returns how many of the first ruins this tick clears.
func (s *Siege) affordable() int {
	side, buildings := tileSide*s.world.Scenario.Map.Cell, s.world.Staff.Buildings()
	tiles := make([]navmesh.Point, 0, tilesPerTick)
	for i, number := range s.ruins {
		centre := buildings[number].Centre
		tile := navmesh.Point{X: centre.X / side, Y: centre.Y / side}
		known := slices.Contains(tiles, tile)
		if i == ruinsPerTick || !known && len(tiles) == tilesPerTick {
			return i
		}
		if !known {
			tiles = append(tiles, tile)
		}
	}
	return len(s.ruins)
}

// Assail gives units buildings to attack. It reads the grid, and comes between the search for targets and the blows.
func (s *Siege) Assail() {
	if s.assail != nil {
		s.assail.Dispatch(s.world.Store.InTurn(twin.SightPeriod), nil)
	}
}

// Watch ends a tick, before its report is sent.
func (s *Siege) Watch() {
	if s.known != nil {
		params := s.world.Staff.TownParams()
		s.standing.Fill(0)
		s.watch.Run(int(params.Slots), params)
	}
}

// SetRows implements system.System.
func (*Siege) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Siege) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (s *Siege) AppendState(state []byte) []byte {
	state = append(append(state, gpu.Bytes(s.known)...), gpu.Bytes(s.ruins)...)
	return s.world.Staff.AppendAssaults(state)
}

// Warnings implements system.System.
func (*Siege) Warnings() ([]string, error) { return nil, nil }
