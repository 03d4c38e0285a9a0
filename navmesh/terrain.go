package navmesh

import (
	"fmt"
	"image/color"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Pace is the share of its speed that the ground leaves a unit, in thousandths. At 0 it cannot go there.
type Pace int

// The range of a pace above 0, and that of plain ground.
const (
	MinPace  Pace = 63
	FullPace Pace = 1000
	MaxPace  Pace = 1250
)

// maxTerrains is the most kinds of ground on one map.
const maxTerrains = 16

// TerrainID indexes a layout's Terrains.
type TerrainID uint8

// The terrains that every map has.
const (
	Plain     TerrainID = twin.Plain
	Forest    TerrainID = twin.Forest
	Mud       TerrainID = twin.Mud
	OpenWater TerrainID = twin.OpenWater
	Road      TerrainID = twin.Road
)

// The terrains that a map with relief has besides.
const (
	Slope    TerrainID = twin.Slope
	Steep    TerrainID = twin.Steep
	Cliff    TerrainID = twin.Cliff
	Rubble   TerrainID = twin.Rubble
	Shallows TerrainID = twin.Shallows
)

// Terrain is a kind of ground.
type Terrain struct {
	Name  string
	Paces [moverCount]Pace // by Mover; that of Air is above 0
	Color color.RGBA
}

// DefaultTerrains returns the terrains that every map has, by TerrainID.
func DefaultTerrains() []Terrain {
	return []Terrain{
		Plain:     {"plain", [...]Pace{1000, 0, 1000}, color.RGBA{117, 142, 75, 255}},
		Forest:    {"forest", [...]Pace{600, 0, 1000}, color.RGBA{46, 88, 44, 255}},
		Mud:       {"mud", [...]Pace{400, 0, 1000}, color.RGBA{104, 78, 52, 255}},
		OpenWater: {"water", [...]Pace{0, 1000, 1000}, color.RGBA{58, 112, 160, 255}},
		Road:      {"road", [...]Pace{1250, 0, 1000}, color.RGBA{200, 178, 132, 255}},
	}
}

// AllTerrains returns the map's by TerrainID: Terrains or, if that is nil, a new list of the built-in ones.
func (l Layout) AllTerrains() []Terrain {
	if l.Terrains == nil {
		return l.builtinTerrains()
	}
	return l.Terrains
}

func (l Layout) builtinTerrains() []Terrain {
	if !l.HasRelief() {
		return DefaultTerrains()
	}
	return append(DefaultTerrains(),
		Terrain{"slope", [...]Pace{750, 0, 1000}, color.RGBA{124, 138, 78, 255}},
		Terrain{"steep", [...]Pace{450, 0, 1000}, color.RGBA{130, 128, 88, 255}},
		Terrain{"cliff", [...]Pace{0, 0, 1000}, color.RGBA{108, 102, 96, 255}},
		Terrain{"rubble", [...]Pace{500, 0, 1000}, color.RGBA{142, 136, 126, 255}},
		Terrain{"shallows", [...]Pace{500, 1000, 1000}, color.RGBA{96, 150, 166, 255}},
	)
}

// MostTerrains returns how many kinds of ground the map may have. One with relief has one fewer, which stands for ground that is not painted.
func (l Layout) MostTerrains() int {
	if l.HasRelief() {
		return int(bare)
	}
	return maxTerrains
}

// Paint lays a terrain on every cell that Outline overlaps or, if there is a Stencil, on those that it marks.
type Paint struct {
	Terrain TerrainID
	Outline Polygon
	Stencil *Stencil
}

// Stencil is a picture stretched over the map. A cell takes the pixel under its centre.
type Stencil struct {
	Width, Height int
	Marked        bitmap.Bitmap // bit y*Width+x
}

// cost is the time that a cell takes, in sixteenths of a plain one's, or 0.
func (p Pace) cost() uint8 {
	if p == 0 {
		return 0
	}
	return uint8((twin.PlainCost*FullPace + p/2) / p)
}

func (l Layout) checkTerrain() error {
	terrains := l.AllTerrains()
	if least := len(l.builtinTerrains()); len(terrains) < least || len(terrains) > l.MostTerrains() {
		return fmt.Errorf("a map has %d to %d terrains, not %d", least, l.MostTerrains(), len(terrains))
	}
	for _, t := range terrains {
		for mover, pace := range t.Paces {
			if stops := pace == 0 && Mover(mover) != Air; !stops && (pace < MinPace || pace > MaxPace) {
				return fmt.Errorf("a pace of %d on terrain %q is not from %d to %d", pace, t.Name, MinPace, MaxPace)
			}
		}
	}
	for _, p := range l.Paints {
		if int(p.Terrain) >= len(terrains) {
			return fmt.Errorf("a paint has terrain %d, and the map has only %d", p.Terrain, len(terrains))
		}
		if s := p.Stencil; s != nil && min(s.Width, s.Height) <= 0 {
			return fmt.Errorf("a stencil of %d by %d pixels is empty", s.Width, s.Height)
		}
	}
	return nil
}
