package diplomacy

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// The tables have this many entries for each that could be filled, so that few cells share one.
const spareEntries = 2

// scouts finds the nations whose units have come near each other for the first time.
type scouts struct {
	court     *relations.Court
	store     *units.Store
	params    twin.ScoutParams
	strangers []uint32 // by nation

	unmet, camps, envoys *gpu.Buffer
	meetings             *gpu.Buffer // by nation: all that it has ever met, so that no report can be missed
	reported             *report.Attachment
	encamp, greet        pass.With[twin.ScoutParams]
}

// newScouts returns nil if there is nobody to discover.
func newScouts(w system.World) *scouts {
	nations, size, reach := len(w.Scenario.Nations), w.Scenario.Map.Size, w.Scenario.Diplomacy.Discovery
	s := &scouts{court: w.Court, store: w.Store, strangers: make([]uint32, nations)}
	if s.listStrangers(); s.allHaveMet() {
		return nil
	}
	shift := bits.Len(uint(reach-1) / twin.ScoutedCells)
	cells := (int(size.X)>>shift + 1) * (int(size.Y)>>shift + 1)
	entries := spareEntries << bits.Len(uint(min(cells*nations, w.Store.Slots)))
	s.params = twin.ScoutParams{Range: int32(reach), CellShift: uint32(shift), Mask: uint32(entries - 1)}
	s.unmet = w.Set.Table("strangers", gpu.Bytes(s.strangers))
	s.camps, s.envoys = pass.Zeroed(w.Set, "camps", 4*entries), pass.Zeroed(w.Set, "envoys", 4*entries)
	s.meetings = pass.Zeroed(w.Set, "meetings", 4*nations)
	s.reported = report.Attach[uint32](w.Reports, "meetings")
	s.encamp = pass.Taking[twin.ScoutParams](pass.New(w.Set, "encamp"))
	s.greet = pass.Taking[twin.ScoutParams](pass.New(w.Set, "greet"))
	return s
}

func (s *scouts) listStrangers() {
	for nation := range s.strangers {
		s.strangers[nation] = s.court.Related(scenario.NationID(nation), scenario.Undiscovered)
	}
}

func (s *scouts) allHaveMet() bool { return slices.Max(s.strangers) == 0 }

// brief tells the device who is left to discover.
func (s *scouts) brief() {
	s.listStrangers()
	s.unmet.Write(0, gpu.Bytes(s.strangers))
}

func (s *scouts) look(now scenario.Tick) {
	if s.allHaveMet() {
		return
	}
	if now%twin.SearchPeriod == 0 {
		s.camps.Fill(0)
		s.envoys.Fill(0)
		s.encamp.Run(s.store.Slots, s.params)
	}
	s.greet.Run(s.store.InTurn(twin.SearchPeriod), s.params)
}

// tell gives the court the meetings of the last report.
func (s *scouts) tell() {
	meetings := report.Records[uint32](s.reported)
	for nation, strangers := range s.strangers {
		for met := meetings[nation] & strangers; met != 0; met &= met - 1 {
			s.court.Discover(scenario.NationID(nation), scenario.NationID(bits.TrailingZeros32(met)))
		}
	}
}
