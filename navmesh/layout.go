package navmesh

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kelindar/bitmap"
)

// Limits of a map.
const (
	MinCell  Length = Metre / 10
	MaxCell  Length = 16 * Metre
	MaxSide  Length = 64_000 * Metre
	MaxCells        = 64_000 // along one side
	// MaxRadiusCells is the widest walker's radius, in cells.
	MaxRadiusCells = 14
)

// Layout describes a map before it is cut into tiles.
type Layout struct {
	Size Point  // the south-east corner
	Cell Length // side of a navigation cell
	// Blocked has bit y*Columns()+x set for each blocked cell. It may be empty.
	Blocked bitmap.Bitmap
	// Flooded has the same bit set for each cell that is OpenWater before any of Paints.
	Flooded bitmap.Bitmap
	// Walls and SlantedWalls block every cell that they overlap, so no wall is thinner than a cell.
	Walls        []Rect
	SlantedWalls []Polygon
	// Terrains starts with the built-in kinds, which it may change. Nil stands for those, so read it with AllTerrains.
	Terrains []Terrain
	// Paints cover the plain in order, each over the last. Walls stand on top of them all.
	Paints []Paint
	// Heightmap gives the ground its height, or else Landscape does. With neither it is flat, at 0.
	Heightmap *Heightmap
	Landscape *Landscape
}

// HasRelief reports whether the ground has height, and so slopes, cliffs and shores.
func (l Layout) HasRelief() bool { return l.Heightmap != nil || l.Landscape != nil }

// Columns is the number of cells from west to east.
func (l Layout) Columns() int { return int((l.Size.X + l.Cell - 1) / l.Cell) }

// Rows is the number of cells from north to south.
func (l Layout) Rows() int { return int((l.Size.Y + l.Cell - 1) / l.Cell) }

func (l Layout) check(widest Length) error {
	switch {
	case l.Cell < MinCell || l.Cell > MaxCell:
		return fmt.Errorf("a cell of %v m is not from %v to %v m", l.Cell, MinCell, MaxCell)
	case min(l.Size.X, l.Size.Y) <= 0 || max(l.Size.X, l.Size.Y) > MaxSide || max(l.Columns(), l.Rows()) > MaxCells:
		return fmt.Errorf("a map of %v by %v m is empty, or over %v m or %d cells a side", l.Size.X, l.Size.Y, MaxSide, MaxCells)
	case widest < 0 || widest > MaxRadiusCells*l.Cell:
		return fmt.Errorf("a radius of %v m is not from 0 to %d cells", widest, MaxRadiusCells)
	case l.Heightmap != nil && l.Landscape != nil:
		return errors.New("a map has a heightmap or a landscape, not both")
	}
	return cmp.Or(l.checkTerrain(), l.Heightmap.Check(), l.Landscape.check())
}
