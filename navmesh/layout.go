package navmesh

import "github.com/kelindar/bitmap"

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
	// Walls block every cell that they overlap, so no wall is thinner than a cell.
	Walls []Rect
}

// Columns is the number of cells from west to east.
func (l Layout) Columns() int { return int((l.Size.X + l.Cell - 1) / l.Cell) }

// Rows is the number of cells from north to south.
func (l Layout) Rows() int { return int((l.Size.Y + l.Cell - 1) / l.Cell) }
