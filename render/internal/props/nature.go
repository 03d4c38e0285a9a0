package props

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/records"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const patchSide = navmesh.Length(1) << twin.SwardBits

// Nature draws the plants, waterholes, homes and eggs of wildlife.
type Nature struct {
	area         navmesh.Rect
	patches      image.Point
	homes, slots int

	commands, indices   *gpu.Buffer
	sward, dens, clutch *gpu.Program // the last two are nil with no animals
	mesh, umbra         *gpu.Program

	noDraws   []twin.Command
	denParams twin.DenParams
}

// NewNature adds one to a set that holds the view, the wildlife's buffers without their prefix, and the guises of so many slots.
func NewNature(set *gpu.Set, w *scenario.Wildlife, slots int) *Nature {
	n := &Nature{area: w.Area, slots: slots, homes: records.Haunts(set.Buffers), denParams: twin.DenParams{SpeciesCount: uint32(len(w.Species))}}
	n.patches = image.Pt(int((w.Area.Max.X-w.Area.Min.X+patchSide-1)/patchSide), int((w.Area.Max.Y-w.Area.Min.Y+patchSide-1)/patchSide))
	t := n.newTables()
	n.noDraws = t.commands
	n.commands, n.indices = t.upload(set)
	set.Table("foliages", gpu.Bytes(foliagesOf(w.Plants)))
	if n.sward = stages.Add(set, "sward.comp"); slots > 0 {
		n.dens, n.clutch = stages.Add(set, "dens.comp"), stages.Add(set, "clutch.comp")
	}
	n.mesh, n.umbra = stages.Add(set, "prop.vert", "prop.frag"), stages.Add(set, "umbra.vert", "paint.frag")
	return n
}

func (n *Nature) newTables() *tables {
	t, patches := &tables{commands: make([]twin.Command, twin.NatureShapes)}, n.patches.X*n.patches.Y
	t.add(twin.PoolShape, pool(), patches)
	t.add(twin.EarthShape, earth(), n.homes)
	t.add(twin.WeedShape, pads(), patches)
	t.add(twin.StubbleShape, tussocks(7, 2, 0.1, 0.06), patches)
	t.add(twin.TuftShape, tussocks(7, 6, 0.58, 0.07), patches)
	t.add(twin.FarTuftShape, farTussocks(5, 0.36), patches)
	t.add(twin.BushShape, bush(), patches)
	t.add(twin.BerriesShape, sprig(), twin.Sprigs*patches)
	t.add(twin.ReedsShape, tussocks(3, 2, 0.6, 0.04), patches)
	t.add(twin.MoundShape, mound(), n.homes)
	t.add(twin.NestShape, nest(), n.homes+n.slots)
	t.add(twin.EggShape, egg(), n.slots)
	return t
}

func foliagesOf(plants []scenario.Plant) []twin.Foliage {
	shapes := [...]uint32{scenario.Tuft: twin.TuftShape, scenario.Bush: twin.BushShape, scenario.Weed: twin.WeedShape}
	foliages := make([]twin.Foliage, len(plants))
	for i, p := range plants {
		foliages[i] = twin.Foliage{Shape: shapes[p.Shape], Color: packed.Color(p.Color, 0)}
	}
	return foliages
}

// inSight returns the patches under a lens's view, out to where a metre is too small to show.
func (n *Nature) inSight(l lens.Lens) image.Rectangle {
	const metresAPixel = 10.0 / twin.FaintestNature
	eye := lens.Metres(l.Target).Sub(lens.Metres(n.area.Min)).Add(l.Eye.Vec2())
	middle := eye.Add(l.Forward.Vec2().Mul(l.Focal * metresAPixel))
	var low, high [2]int
	for axis := range 2 {
		half := (math.Abs(l.Right[axis])*float64(l.Size.X) + math.Abs(l.Up[axis])*float64(l.Size.Y)) * metresAPixel / 2
		low[axis] = int(math.Floor((min(eye[axis], middle[axis]-half) - twin.NatureReach) / patchSide.Metres()))
		high[axis] = int(math.Ceil((max(eye[axis], middle[axis]+half) + twin.NatureReach) / patchSide.Metres()))
	}
	return image.Rect(low[0], low[1], high[0], high[1]).Intersect(image.Rectangle{Max: n.patches})
}

// Prepare lists what a lens sees. It comes after the guises.
func (n *Nature) Prepare(l lens.Lens) {
	n.commands.Write(0, gpu.Bytes(n.noDraws))
	if seen := n.inSight(l); !seen.Empty() {
		params := twin.SwardParams{First: [2]int32{int32(seen.Min.X), int32(seen.Min.Y)}, Columns: uint32(seen.Dx()), Count: uint32(seen.Dx() * seen.Dy())}
		n.sward.Dispatch(int(params.Count), gpu.BytesOf(&params))
	}
	if n.slots > 0 {
		n.dens.Dispatch(n.homes, gpu.BytesOf(&n.denParams))
		n.clutch.Dispatch(n.slots, nil)
	}
}

// DrawFloors paints what lies flat, before any shadow falls on it.
func (n *Nature) DrawFloors(target *gpu.Target) {
	target.Draw(n.shapes(n.mesh, gpu.Solid, 0, twin.StubbleShape))
}

// DrawShadows darkens the ground. Grass casts none.
func (n *Nature) DrawShadows(target *gpu.Target, style gpu.Style) {
	target.Draw(n.shapes(n.umbra, style, twin.BushShape, twin.NatureShapes))
}

// Draw paints what stands.
func (n *Nature) Draw(target *gpu.Target) {
	target.Draw(n.shapes(n.mesh, gpu.Solid, twin.StubbleShape, twin.NatureShapes))
}

func (n *Nature) shapes(program *gpu.Program, style gpu.Style, first, end int) gpu.Draw {
	return gpu.Draw{Program: program, Style: style, Indices: n.indices, Commands: n.commands, First: first, Count: end - first}
}
