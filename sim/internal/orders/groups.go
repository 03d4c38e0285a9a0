package orders

import (
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const none = math.MaxUint32

var nowhere = navmesh.Point{X: -1, Y: -1}

// group is Go's part of a group. Each army has one, the named ones follow, and a roster adds one for each region with goals in it.
type group struct {
	army scenario.ArmyID // whose size and nation stand for it
	goal navmesh.Point   // of an action that leads to a place
}

// groups keeps the device's table of groups.
type groups struct {
	list     []group
	table    []twin.Group
	buffer   *gpu.Buffer
	from, to int // the entries that have changed
}

func (g *groups) add(added group, action uint32) int {
	g.list, g.table = append(g.list, added), append(g.table, twin.Group{})
	g.begin(len(g.list)-1, action)
	return len(g.list) - 1
}

// begin gives a group a new action, and takes away its field.
func (g *groups) begin(i int, action uint32) {
	*g.change(i) = twin.Group{Action: action, Field: none, Toward: twin.Pair(nowhere)}
}

// change returns an entry that will be uploaded.
func (g *groups) change(i int) *twin.Group {
	if g.from == g.to {
		g.from = i
	}
	g.from, g.to = min(g.from, i), max(g.to, i+1)
	return &g.table[i]
}

func (g *groups) upload() error {
	if err := g.buffer.Grow(twin.SizeOfGroup * len(g.table)); err != nil {
		return err
	}
	g.buffer.Write(twin.SizeOfGroup*g.from, gpu.Bytes(g.table[g.from:g.to]))
	g.from, g.to = 0, 0
	return nil
}
