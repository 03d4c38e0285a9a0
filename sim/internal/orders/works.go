package orders

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// works is the staff's part in a battle with buildings.
type works struct {
	*town.Town
	firstID  scenario.UnitID
	slots    units.Range // those that may hold buildings
	assaults []assault   // by group; nil with no buildings
	barred   []barred    // by army; likewise
	erected  int         // since the start
	budget   int         // left for this tick
	buffer   *gpu.Buffer
	duties   *gpu.Buffer
	surround pass.With[twin.TownParams]
	redirect pass.With[twin.RedirectParams]
}

func (s *Staff) newWorks(set *gpu.Set) works {
	// The last record serves every group that takes no orders.
	w := works{Town: town.New(s.scenario, s.mesh), buffer: set.Table("assaults", make([]byte, twin.SizeOfAssault*(len(s.commands)+1)))}
	if len(w.Buildings) > 0 {
		w.firstID, w.assaults = s.armies[w.Buildings[0].Army].firstID, make([]assault, len(s.commands))
		w.surround = pass.Taking[twin.TownParams](pass.New(set, "surround"))
		w.barred, w.duties = make([]barred, len(s.armies)), set.Buffer("redirections", 0)
		w.redirect = pass.Taking[twin.RedirectParams](pass.New(set, "redirect"))
	}
	return w
}

// Buildings returns them all, by number. The list must not be changed.
func (s *Staff) Buildings() []town.Building { return s.works.Buildings }

// TownParams tells a pass where the buildings are.
func (s *Staff) TownParams() twin.TownParams {
	return twin.TownParams{First: uint32(s.works.slots.First), Slots: uint32(s.works.slots.Slots), FirstID: uint32(s.works.firstID)}
}

// sowDoorsteps seeds those of this tick's sowings that lead to buildings.
func (s *Staff) sowDoorsteps() {
	for _, sowing := range s.routes.sowings {
		ofArmy := sowing.By == twin.OfArmy && s.scenario.Armies[sowing.Which].Site != nil
		if ofArmy || sowing.By == twin.OfUnit && s.isBuilding(scenario.UnitID(sowing.Which)) || sowing.By >= twin.OfBuildings {
			params := s.TownParams()
			params.Sowings = uint32(len(s.routes.sowings))
			s.works.surround.Run(s.works.slots.Slots*twin.Doorsteps, params)
			return
		}
	}
}

func (s *Staff) isBuilding(id scenario.UnitID) bool {
	return id >= s.works.firstID && int(id-s.works.firstID) < len(s.works.Buildings)
}

// Erect puts up a building in a slot that is vacant, and returns its number.
func (s *Staff) Erect(id scenario.ArmyID, ground footprint.Footprint, slot int) (int, error) {
	number := len(s.works.Buildings)
	changed, err := s.works.Add(town.Building{Footprint: ground, Army: id, Nation: s.scenario.Armies[id].Nation, Health: s.rules.TypeOf(id).Health, Founded: s.now})
	if err != nil {
		return 0, fmt.Errorf("the map cannot take a new building at tick %d: %w", s.now, err)
	}
	own, at := units.Range{First: slot, Slots: 1}, twin.Pair(ground.Centre)
	s.store.Enlist(own, 1, func(int) twin.Recruit {
		return twin.Recruit{Position: at, Place: at, ID: uint32(s.works.firstID) + uint32(number), Marks: s.rules.Marks(id), Group: uint32(id), Heading: uint32(ground.Front)}
	})
	s.works.slots, s.works.erected = s.works.slots.Join(own), s.works.erected+1
	s.mend(changed)
	return number, nil
}

// Town returns what Go knows of the buildings. Only the staff may change it.
func (s *Staff) Town() *town.Town { return s.works.Town }

// MostBuildings returns how many there can ever have been.
func (s *Staff) MostBuildings() int {
	if e := s.scenario.Economy; e != nil && len(s.works.Buildings) > 0 {
		return int(e.FirstRecruit - s.works.firstID)
	}
	return len(s.works.Buildings)
}

// AppendAssaults appends what the staff knows of its attacks on buildings, for a hash.
func (s *Staff) AppendAssaults(state []byte) []byte {
	for group := range s.works.assaults {
		if a := &s.works.assaults[group]; a.order != nil {
			state = hashing.Ints(state, group, a.leg, int(a.reached), int(a.planned), int(a.opened), a.alterations, int(a.stance))
			state = hashing.List(hashing.List(state, []twin.Assault{a.record}), []town.Breach{a.breach})
			state = hashing.List(hashing.List(state, []bool{a.due}), []navmesh.Point{a.at, a.prey, a.doorstep})
		}
		if s.isBarred(group) {
			state = hashing.List(state, s.works.barred[group].units)
		}
	}
	return state
}
