package props

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A shape is drawn at most this many times. Further trees are points, and other props are left out.
const mostOfAShape = 1 << 16

// tables is all shapes end to end, as shaders read them.
type tables struct {
	vertices []twin.PropVertex
	indices  []uint32
	commands []twin.Command // with nothing to draw yet
	props    int            // the room in all their lists
	trees    int
	species  []twin.Species
}

func newTables(s *scenario.Scenario) *tables {
	t := &tables{commands: make([]twin.Command, twin.TreeShapes+2*len(woodland))}
	t.commands[twin.FarTrees].Instances = 1
	if s.Economy != nil {
		t.addEconomy(s.Economy, s.MaxUnits)
	}
	if s.Map.Landscape != nil {
		t.trees, t.commands = t.trees+mostThings, append(t.commands, twin.Command{})
		t.add(len(t.commands)-1, boulder(), mostThings)
	}
	for i, kind := range woodland {
		t.species = append(t.species, kind.record())
		t.add(twin.TreeShapes+2*i, kind.fine(), t.trees)
		t.add(twin.TreeShapes+2*i+1, kind.coarse(), t.trees)
	}
	return t
}

func (t *tables) addEconomy(e *scenario.Economy, units int) {
	for _, lode := range e.Lodes {
		if lode.Tree {
			t.trees++
		}
	}
	deposits := len(e.Lodes) - t.trees
	t.add(twin.StumpShape, stump(), t.trees)
	t.add(twin.OutcropShape, outcrop(), deposits)
	t.add(twin.ScreeShape, scree(), deposits)
	t.add(twin.LogShape, shoulderedLog(), units)
	t.add(twin.SackShape, sack(), units)
	t.add(twin.BayShape, bay(), 4*twin.MostBays*twin.MostBays*e.MaxBuildings)
	t.add(twin.StackShape, stack(), 4*e.MaxBuildings)
}

// upload adds the shapes and their lists to a set.
func (t *tables) upload(set *gpu.Set) (commands, indices *gpu.Buffer) {
	set.Table("emptyPropCommands", gpu.Bytes(t.commands))
	set.Table("propVertices", gpu.Bytes(t.vertices))
	set.Buffer("props", max(t.props, 1)*twin.SizeOfProp)
	return set.Buffer("propCommands", len(t.commands)*twin.SizeOfCommand), set.Table("prop indices", gpu.Bytes(t.indices))
}

func (t *tables) add(command int, s *shape, most int) {
	room := min(most, mostOfAShape)
	t.commands[command] = twin.Command{Count: uint32(len(s.indices)), First: uint32(len(t.indices)), List: uint32(t.props), Room: uint32(room)}
	for _, index := range s.indices {
		t.indices = append(t.indices, uint32(len(t.vertices))+index)
	}
	var drape, pliancy float32
	if s.pliant {
		pliancy = 1
	}
	if s.draped {
		drape = 1
	}
	for i, point := range s.points {
		t.vertices = append(t.vertices, twin.PropVertex{Position: point.Vec4(drape), Color: s.colors[i], List: uint32(t.props), Pliancy: pliancy})
	}
	t.props += room
}

// waresOf has the trees of any resource but lumber lean to its colour.
func waresOf(e *scenario.Economy) []twin.Ware {
	const dye = 150 // of 255
	wares := make([]twin.Ware, scenario.MaxResources)
	for id, r := range e.Resources {
		if scenario.ResourceID(id) == scenario.Lumber {
			wares[id].Color = packed.Color(r.Color, 0)
		} else {
			wares[id].Color = packed.Color(r.Color, dye)
		}
	}
	for _, lode := range e.Lodes {
		if lode.Tree {
			wares[lode.Resource].Timber = 1
		}
	}
	return wares
}
