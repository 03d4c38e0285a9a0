package orders

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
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
	return s.works.assaults != nil && id >= s.works.firstID
}

// AppendAssaults appends what the staff knows of its attacks on buildings, for a hash.
func (s *Staff) AppendAssaults(state []byte) []byte {
	for group := range s.works.assaults {
		if a := &s.works.assaults[group]; a.order != nil {
			state = appendInts(state, group, a.leg, int(a.reached), int(a.planned), int(a.opened), a.alterations, int(a.stance))
			state = appendList(appendList(state, []twin.Assault{a.record}), []town.Breach{a.breach})
			state = appendList(appendList(state, []bool{a.due}), []navmesh.Point{a.at, a.prey, a.doorstep})
		}
		if s.isBarred(group) {
			state = appendList(state, s.works.barred[group].units)
		}
	}
	return state
}
