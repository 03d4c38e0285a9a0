package drill

import (
	"errors"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
)

const directionBits = 14

// Assigner gives a group's units their places by rank along and across a facing, so that their
// paths seldom cross.
type Assigner struct {
	scanner              *scan.Scanner
	places, rankStarts   *gpu.Buffer
	bucket, list, assign pass.With[twin.SortParams]
}

// Buckets returns the room that the scanner needs for a group of that many.
func Buckets(count int) int { return slicesFor(count) * twin.SliceBuckets }

func slicesFor(count int) int { return max(count/twin.SliceBuckets+1, 512) }

// NewAssigner adds an assigner to a set that holds the units and the neighbour grid. It works in the
// grid's buffers, so it runs before the grid is built.
func NewAssigner(set *gpu.Set, scanner *scan.Scanner) *Assigner {
	a := &Assigner{scanner: scanner, places: set.Buffer("places", 0), rankStarts: set.Buffer("rankStarts", 0)}
	scratch := gpu.Buffers{"entries": set.Buffers["strides"], "listed": set.Buffers["bodies"], "sorted": set.Buffers["bodySlots"]}
	sortPass := func(name string) pass.With[twin.SortParams] {
		return pass.Taking[twin.SortParams](pass.Aliased(set, name, scratch))
	}
	a.bucket, a.list, a.assign = sortPass("bucket"), sortPass("list"), sortPass("assign")
	return a
}

// Layout is places in ranks, from the front, each from the left.
type Layout struct {
	Places     []navmesh.Point
	RankStarts []uint32      // and then the number of places
	Facing     navmesh.Point // a direction
	Heading    uint32        // for the duties: 0, or a heading with twin.HasFacing
}

// Assign hands out a layout's places, of which there is at least one.
func (a *Assigner) Assign(group int, within units.Range, m Muster, l Layout) error {
	places, starts := gpu.Bytes(l.Places), gpu.Bytes(l.RankStarts)
	if err := errors.Join(a.places.Grow(len(places)), a.rankStarts.Grow(len(starts))); err != nil {
		return err
	}
	a.places.Write(0, places)
	a.rankStarts.Write(0, starts)

	// The units have walked on a little since the census.
	const margin = 5 * navmesh.Metre
	reach := navmesh.Point{
		X: max(m.Centre.X-m.Bounds.Min.X, m.Bounds.Max.X-m.Centre.X) + margin,
		Y: max(m.Centre.Y-m.Bounds.Min.Y, m.Bounds.Max.Y-m.Centre.Y) + margin,
	}
	params := twin.SortParams{
		Centre: twin.Pair(m.Centre),
		First:  uint32(within.First), Slots: uint32(within.Slots), Group: uint32(group),
		Scale:  int32(max(bits.Len32(uint32(max(reach.X, reach.Y)))-15, 0)),
		Slices: uint32(slicesFor(m.Count)), Ranks: uint32(len(l.RankStarts) - 1), Places: uint32(len(l.Places)), Facing: l.Heading,
	}
	x, y := int32(l.Facing.X), int32(l.Facing.Y)
	for stage, axis := range [...][2]int32{twin.FrontToRear: {-x, -y}, twin.LeftToRight: {-y, x}} {
		extent := (int(reach.X)*int(max(axis[0], -axis[0])) + int(reach.Y)*int(max(axis[1], -axis[1]))) >> directionBits
		params.Stage, params.Axis, params.Extent = uint32(stage), axis, int32(extent>>params.Scale+1)
		a.scanner.Counts.Fill(0)
		a.bucket.Run(within.Slots, params)
		a.scanner.Run(Buckets(m.Count))
		a.list.Run(within.Slots, params)
		a.assign.Run(within.Slots, params)
	}
	return nil
}
