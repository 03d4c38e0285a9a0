// Package walls stands up the walls and obstacles around the camera's target, from the map's tiles on the device.
package walls

import (
	"image"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	tileCells = twin.TileSide
	// Boxes are cut from this many tiles on each side of a middle one, which moves in steps of a third of that.
	reach = 48
	// On slopes a box is about as long as two samples of height are apart, but may always have this many cells.
	shortestBox = 4
)

// Painter draws them.
type Painter struct {
	tile                    navmesh.Length
	tiles, surveyed         image.Rectangle
	middle                  image.Point
	changes                 int
	count, command          *gpu.Buffer
	mason, sift, wall, cast *gpu.Program
	params                  twin.SurveyParams
	noBoxes                 twin.Roll
	noDraw                  twin.Command
}

// New adds a painter to a set that holds a world's buffers and the view.
func New(set *gpu.Set, layout navmesh.Layout) *Painter {
	p := &Painter{
		params:  twin.SurveyParams{Longest: longestBox(layout)},
		tile:    tileCells * layout.Cell,
		tiles:   image.Rect(0, 0, (layout.Columns()+tileCells-1)/tileCells, (layout.Rows()+tileCells-1)/tileCells),
		count:   set.Buffer("boxCount", twin.SizeOfRoll),
		command: set.Buffer("boxCommand", twin.SizeOfCommand),
		noBoxes: twin.Roll{Groups: [2]uint32{0, 1}, Layers: 1},
		noDraw:  twin.Command{Instances: 1},
	}
	most := min(twin.MostBoxes, layout.Columns()*layout.Rows())
	set.Buffer("boxes", most*twin.SizeOfBox)
	set.Buffer("shownBoxes", most*twin.SizeOfBox)
	p.mason, p.sift = stages.Add(set, "mason.comp"), stages.Add(set, "sift.comp")
	p.wall, p.cast = stages.Add(set, "wall.vert", "wall.frag"), stages.Add(set, "shade.vert", "paint.frag")
	return p
}

func longestBox(layout navmesh.Layout) int32 {
	cells := navmesh.Length(tileCells)
	for layout.HasRelief() && cells > shortestBox && cells*layout.Cell > 2*layout.HeightSpacing() {
		cells /= 2
	}
	return int32(cells)
}

// Prepare finds the boxes in sight. It cuts them anew when the ground has changed, or the target has moved far.
func (p *Painter) Prepare(target navmesh.Point, changes int) {
	at := image.Pt(int(target.X/p.tile), int(target.Y/p.tile))
	if p.surveyed.Empty() || !at.In(around(p.middle, reach/3)) {
		p.middle = at
	}
	if tiles := around(p.middle, reach).Intersect(p.tiles); tiles != p.surveyed || changes != p.changes || tiles.Empty() {
		p.surveyed, p.changes = tiles, changes
		p.params.First, p.params.Tiles = [2]int32{int32(tiles.Min.X), int32(tiles.Min.Y)}, [2]int32{int32(tiles.Dx()), int32(tiles.Dy())}
		p.count.Write(0, gpu.BytesOf(&p.noBoxes))
		p.mason.Dispatch(tiles.Dx()*tiles.Dy()*p.mason.GroupSize(), gpu.BytesOf(&p.params))
	}
	p.command.Write(0, gpu.BytesOf(&p.noDraw))
	p.sift.DispatchIndirect(p.count, nil)
}

func around(middle image.Point, tiles int) image.Rectangle {
	return image.Rectangle{middle, middle.Add(image.Pt(1, 1))}.Inset(-tiles)
}

// DrawShadows darkens the ground.
func (p *Painter) DrawShadows(target *gpu.Target, style gpu.Style) {
	target.Draw(gpu.Draw{Program: p.cast, Style: style, Commands: p.command, Count: 1})
}

// Draw paints the boxes.
func (p *Painter) Draw(target *gpu.Target) {
	target.Draw(gpu.Draw{Program: p.wall, Style: gpu.Solid, Commands: p.command, Count: 1})
}
