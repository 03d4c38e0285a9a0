package wildlife

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	noField  = ^uint32(0)
	tileSide = 32 // cells
	// The way to water is looked over this often, and may have one in so many of the tiles that all fields share.
	surveyPeriod, tileShare = 10 * scenario.TicksPerSecond, 4
)

// Direct keeps a flow field to the nearest water over the wildlife's ground, once there is anything on it to go round.
// It reports whether that has been started, so that this tick must build the units' grid and solve.
func (w *Wildlife) Direct(tick scenario.Tick) (started bool) {
	area, tile := w.land.area, tileSide*w.scenario.Map.Cell
	columns, rows := area.Max.X/tile-area.Min.X/tile+1, area.Max.Y/tile-area.Min.Y/tile+1
	if tick%surveyPeriod != 0 || !w.land.watered || w.slots == 0 || int(columns+2)*int(rows+2) > w.scenario.MaxFieldTiles/tileShare {
		return false
	}
	id := navmesh.FieldID(w.almanac.Field)
	if w.almanac.Field == noField {
		if w.land.walk.AdmitsAll(area) {
			return false
		}
		var opened bool
		if id, opened = w.fields.Open(w.land.walk, nil); !opened {
			return false
		}
		w.almanac.Field = uint32(id)
	} else if state := w.fields.State(id); state.Solving || !state.Due {
		return false
	}
	for i := range columns * rows {
		w.fields.Cover(id, navmesh.Point{X: min(area.Min.X+i%columns*tile, area.Max.X-1), Y: min(area.Min.Y+i/columns*tile, area.Max.Y-1)})
	}
	w.fields.Start(id, true)
	w.publish()
	w.sowing = true
	return true
}

// Sow sets the goals of a field that has just been started.
func (w *Wildlife) Sow() {
	if w.sowing {
		w.spring.Dispatch(w.patches, nil)
	}
	w.sowing = false
}
