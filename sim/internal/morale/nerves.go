package morale

import (
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// A coarse table may have this many cells however few the units: those of a square kilometre.
const fewestCells = 1 << 16

// nerves is the passes and the state of routing.
type nerves struct {
	inTurn int
	params twin.SwayParams

	spirits, bySlot      *gpu.Buffer
	banners, nextBanners *gpu.Buffer
	throngs, nextThrongs *gpu.Buffer
	roll                 *pass.Roll
	sway                 pass.With[twin.SwayParams]
	flee                 *gpu.Program
}

func newNerves(w system.World) *nerves {
	set, slots, size := w.Set, w.Store.Slots, w.Scenario.Map.Size
	banners := planTable(size, twin.BannerShift, 1, max(slots, fewestCells))
	throngs := planTable(size, twin.ThrongShift, len(w.Scenario.Nations), max(slots/4, fewestCells))
	n := &nerves{
		inTurn: w.Store.InTurn(twin.SwayPeriod),
		params: twin.SwayParams{
			MapSize: twin.Pair(size), Salt: saltOf(w.Scenario.Seed),
			BannerMask: uint32(banners.cells - 1), BannerStride: banners.rowStride,
			ThrongMask: uint32(throngs.cells - 1), ThrongStride: throngs.rowStride, NationStride: throngs.layerStride,
		},
		spirits:     pass.Zeroed(set, "spirits", 0),
		bySlot:      pass.Zeroed(set, "nerves", twin.SizeOfNerve*slots),
		banners:     pass.Zeroed(set, "banners", 4*banners.cells),
		nextBanners: pass.Zeroed(set, "nextBanners", 4*banners.cells),
		throngs:     pass.Zeroed(set, "throngs", twin.SizeOfThrong*throngs.cells),
		nextThrongs: pass.Zeroed(set, "nextThrongs", twin.SizeOfThrong*throngs.cells),
		roll:        pass.NewRoll(set, "fugitiveRoll"),
	}
	set.Buffer("fugitives", twin.SizeOfFugitive*n.inTurn)
	n.sway, n.flee = pass.Taking[twin.SwayParams](n.roll.Pass("sway")), n.roll.Pass("flee")
	return n
}

func (n *nerves) takeTurn(turns uint64) {
	turn, round := uint32(turns%twin.SwayPeriod), turns/twin.SwayPeriod
	if turn == 0 {
		n.banners.Swap(n.nextBanners)
		n.throngs.Swap(n.nextThrongs)
		n.nextBanners.Fill(0)
		n.nextThrongs.Fill(0)
	}
	n.params.Turn, n.params.Shift, n.params.NextShift = turn, shiftIn(round), shiftIn(round+1)
	n.sway.Run(n.inTurn, n.params)
	n.roll.Call(n.flee)
}

// shiftIn returns the next of a sequence of points that covers a throng's cell evenly.
func shiftIn(round uint64) [2]int32 {
	const east, south, down = 0xC13FA9A9, 0x91E10DA5, 32 - twin.ThrongShift // powers of the plastic number
	return [2]int32{int32(uint32(round*east) >> down), int32(uint32(round*south) >> down)}
}

func (n *nerves) state() []*gpu.Buffer {
	return []*gpu.Buffer{n.spirits, n.bySlot, n.banners, n.nextBanners, n.throngs, n.nextThrongs}
}

// table is the shape of a coarse table.
type table struct {
	cells                  int // a power of two
	rowStride, layerStride uint32
}

// planTable gives each cell of the map, and of a border round it, an entry in each layer. When that
// would take more than about most, rows and layers wrap at strides that keep near cells apart.
func planTable(size navmesh.Point, shift, layers, most int) table {
	const border = 4
	columns, rows := int(size.X)>>shift+border, int(size.Y)>>shift+border
	wanted := columns * rows * layers
	cells := 1 << bits.Len(uint(min(wanted, most)-1))
	if wanted <= cells {
		return table{cells, uint32(columns), uint32(columns * rows)}
	}
	const goldenSection, rootTwoLessOne = 0x9E3779B9, 0x6A09E667 // in parts of 2^32
	return table{cells, uint32(uint64(cells)*goldenSection>>32) | 1, uint32(uint64(cells)*rootTwoLessOne>>32) | 1}
}
