package figures

import (
	"image"
	"image/draw"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// The atlas is laid out by package bake and read by shaders, and a difference does not compile.
var _ = [1]struct{}{}[(bake.CellSide^twin.CellSide)|(bake.Headings^twin.Headings)|(bake.Elevations^twin.Elevations)|
	(bake.SpriteRows^twin.SpriteRows)|(bake.LowestElevation^twin.LowestElevation)|(bake.ElevationStep^twin.ElevationStep)]

const (
	// A mesh is drawn for at most this many units, and all meshes for this many. The rest are sprites.
	mostOfAMesh, mostOfAll = 1 << 16, 1 << 22
	// Smaller copies of a cell than this would take in its neighbours.
	spriteHalvings = 3
)

// tables is all models end to end, as shaders read them.
type tables struct {
	looks                []twin.Look
	hulls                []twin.Hull
	meshes               []twin.Mesh
	levels               []int // of each mesh
	vertices             []twin.Vertex
	indices              []uint32
	points               []bake.Point
	spheres              []bake.Sphere
	silhouettes          []silhouette
	commands             []twin.Command // with nothing to draw yet
	figures              int            // the room in all their lists
	skins, paints, forms []*image.RGBA
}

// troupe is those whom a painter draws.
type troupe struct {
	types  []scenario.UnitType
	counts []int // by type: how many there can be at once
	most   int   // of all
	sky    bool
}

func unitsOf(s *scenario.Scenario) troupe {
	t := troupe{types: s.Types, counts: make([]int, len(s.Types)), most: s.MaxUnits, sky: s.Sky != nil}
	for _, army := range s.Armies {
		t.counts[army.Type] += mostOf(s, army)
	}
	return t
}

func animalsOf(w *scenario.Wildlife) troupe {
	t := troupe{types: Bodies(w), sky: true}
	for _, species := range w.Species {
		t.counts, t.most = append(t.counts, species.Slots), t.most+species.Slots
	}
	return t
}

func newTables(who troupe, cast Cast) *tables {
	t := &tables{commands: []twin.Command{twin.Sprites: {Instances: 1}, twin.Specks: {Instances: 1}}}
	counts := make([]int, len(cast.Models))
	for i, count := range who.counts {
		counts[cast.ModelOf[i]] += count
	}
	firstMeshes := make([]uint32, len(cast.Models))
	for i, model := range cast.Models {
		firstMeshes[i] = uint32(len(t.meshes))
		t.add(model, min(counts[i], who.most, mostOfAMesh, mostOfAll/(2*bake.MostLevels*len(cast.Models))))
	}
	t.commands = append(t.commands, t.commands[twin.FirstMesh:]...)
	for i := range t.commands {
		t.commands[i].List = uint32(t.figures)
		t.figures += int(t.commands[i].Room)
	}
	longestShadow := float32(twin.LongestShadow)
	if who.sky {
		longestShadow = twin.EveningShadow
	}
	for i, model := range cast.ModelOf {
		look := lookOf(who.types[i], cast.Models[model], longestShadow)
		look.Model, look.FirstMesh = uint32(model), firstMeshes[model]
		t.looks, t.hulls = append(t.looks, look), append(t.hulls, hullOf(who.types[i], cast.Models[model], look))
	}
	return t
}

// mostOf returns how many units an army can have on the field at once.
func mostOf(s *scenario.Scenario, army scenario.Army) int {
	switch {
	case !army.Levy:
		return army.Count
	case army.Site != nil:
		return s.Economy.MaxBuildings
	}
	return s.MaxUnits
}

func (t *tables) add(m *bake.Model, room int) {
	for i, level := range m.Levels {
		t.levels = append(t.levels, i)
		mesh := twin.Mesh{
			Low: m.Low.Vec4(0), Grain: m.High.Sub(m.Low).Mul(1.0 / math.MaxUint16).Vec4(0),
			FirstPoint: uint32(len(t.points)), FirstVertex: uint32(len(t.vertices)), Vertices: uint32(len(level.Vertices)),
		}
		t.commands = append(t.commands, twin.Command{Count: uint32(len(level.Indices)), First: uint32(len(t.indices)), Room: uint32(room)})
		for _, index := range level.Indices {
			t.indices = append(t.indices, mesh.FirstVertex+index)
		}
		for _, v := range level.Vertices {
			owner := uint32(len(t.meshes))
			if v.Texture >= 0 {
				owner |= uint32(1+len(t.skins)+int(v.Texture)) << 16 // after the blank one
			}
			t.vertices = append(t.vertices, twin.Vertex{Uv: v.UV, Owner: owner, Color: uint32(v.Color.R) | uint32(v.Color.G)<<8 | uint32(v.Color.B)<<16 | uint32(v.Color.A)<<24})
		}
		t.meshes, t.points = append(t.meshes, mesh), append(t.points, level.Frames...)
	}
	t.spheres, t.skins = append(t.spheres, m.Sprites.Spheres[:]...), append(t.skins, m.Textures...)
	t.paints, t.forms = append(t.paints, m.Sprites.Paint), append(t.forms, m.Sprites.Form)
	t.silhouettes = append(t.silhouettes, silhouettesOf(m.Sprites.Paint)...)
}

// upload adds the tables to a set, and returns the indices, the meshes' textures if they have any, and the atlases.
func (t *tables) upload(set *gpu.Set) (indices *gpu.Buffer, skins, atlases []*gpu.Texture) {
	set.Table("looks", gpu.Bytes(t.looks))
	set.Table("hulls", gpu.Bytes(t.hulls))
	set.Table("meshes", gpu.Bytes(t.meshes))
	set.Table("vertices", gpu.Bytes(t.vertices))
	set.Table("points", gpu.Bytes(t.points))
	set.Table("spheres", gpu.Bytes(t.spheres))
	set.Table("silhouettes", gpu.Bytes(t.silhouettes))
	set.Table("emptyCommands", gpu.Bytes(t.commands))
	if len(t.skins) > 0 {
		blank := image.NewRGBA(t.skins[0].Rect)
		draw.Draw(blank, blank.Rect, image.White, image.Point{}, draw.Src)
		skins = append(skins, set.Texture("skins", gpu.Sampling{Halvings: 5, Repeats: true}, append([]*image.RGBA{blank}, t.skins...)...))
	}
	sampling := gpu.Sampling{Halvings: spriteHalvings}
	atlases = append(atlases, set.Texture("sprite paints", sampling, t.paints...), set.Texture("sprite forms", sampling, t.forms...))
	return set.Table("mesh indices", gpu.Bytes(t.indices)), skins, atlases
}
