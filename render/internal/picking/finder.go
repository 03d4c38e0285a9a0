// Package picking finds units on the device, by where they show and by their ids.
package picking

import (
	"math"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// None stands for no slot and no group.
const None = math.MaxUint32

// Finder has a view of its own, so it needs no frame and spoils none.
type Finder struct {
	set                                *gpu.Set
	slots, armies, heatCount           int
	view, heats, described             *gpu.Buffer
	wanted, gathered, counted, totals  *gpu.Buffer
	touch, describe, gather, headcount *gpu.Program
	idlers                             *gpu.Program // nil with no economy
	spare                              []*gpu.Readback
}

// NewFinder adds one to a set of its own, which holds a world's buffers and the hulls.
func NewFinder(set *gpu.Set, s *scenario.Scenario, slots int) *Finder {
	f := &Finder{set: set, slots: slots, armies: len(s.Armies), heatCount: slots>>twin.HeatBits + 1}
	f.view = set.Table("view", gpu.BytesOf(&twin.View{}))
	f.heats, f.described = set.Buffer("heats", 4*f.heatCount), set.Buffer("described", twin.SizeOfDescription)
	f.wanted, f.gathered = set.Buffer("wantedArmies", scenario.MaxArmies/8), set.Buffer("gathered", slots/8+2*wordBytes)
	f.counted, f.totals = set.Buffer("countedIDs", 0), set.Buffer("headcount", 4*f.words())
	f.touch, f.describe = stages.Add(set, "touch.comp"), stages.Add(set, "describe.comp")
	f.gather, f.headcount = stages.Add(set, "gather.comp"), stages.Add(set, "headcount.comp")
	if s.Economy != nil {
		f.idlers = stages.Add(set, "idlers.comp")
	}
	if set.Err() == nil {
		f.warm()
		f.Look(twin.View{})
	}
	return f
}

// warm runs the shaders on no slots. A driver may compile one at its first use, and a first click would stutter.
func (f *Finder) warm() {
	f.touch.Dispatch(1, gpu.BytesOf(&twin.TouchParams{}))
	f.describe.Dispatch(1, gpu.BytesOf(&twin.DescribeParams{}))
	f.gather.Dispatch(1, gpu.BytesOf(&twin.GatherParams{}))
	f.headcount.Dispatch(1, gpu.BytesOf(&twin.HeadcountParams{}))
}

const wordBytes = 8 // of a bitmap

// Look sets the view of later searches.
func (f *Finder) Look(view twin.View) {
	view.Slots = uint32(f.slots)
	f.view.Write(0, gpu.BytesOf(&view))
}

// Touch queues a search for the unit at a point. Its result, like each of the others, may be asked for once.
func (f *Finder) Touch(params twin.TouchParams) (result func() (twin.Description, error)) {
	f.heats.Fill(None)
	f.touch.Dispatch(f.slots, gpu.BytesOf(&params))
	return f.describeWinner(nil)
}

// Describe queues a copy of whoever lives in a slot.
func (f *Finder) Describe(slot uint32) (result func() (twin.Description, error)) {
	f.heats.Fill(None)
	f.heats.Write(4*int(slot>>twin.HeatBits), gpu.BytesOf(new(slot&(1<<twin.HeatBits-1))))
	return f.describeWinner(nil)
}

// describeWinner also fills in the words of the headcount, if it is given room for them.
func (f *Finder) describeWinner(totals []uint32) func() (twin.Description, error) {
	f.describe.Dispatch(1, gpu.BytesOf(&twin.DescribeParams{Heats: uint32(f.heatCount)}))
	var readback *gpu.Readback
	if last := len(f.spare) - 1; last >= 0 {
		readback, f.spare = f.spare[last], f.spare[:last]
	} else if readback = f.set.Readback("picked", f.described.Size()+f.totals.Size()); readback == nil {
		return func() (twin.Description, error) { return twin.Description{Slot: None}, f.set.Err() }
	}
	if totals == nil {
		readback.Start(f.described)
	} else {
		readback.Start(f.described, f.totals)
	}
	return func() (d twin.Description, err error) {
		copied := make([]byte, twin.SizeOfDescription+4*len(totals))
		err, f.spare = readback.Await(copied), append(f.spare, readback)
		copy(gpu.Bytes(totals), copied[copy(gpu.BytesOf(&d), copied):])
		return d, err
	}
}

// Gather waits for the device, and returns the ids of those units of some armies that the parameters ask for.
func (f *Finder) Gather(params twin.GatherParams, armies bitmap.Bitmap, onlyIdlers bool) (bitmap.Bitmap, error) {
	f.wanted.Fill(0)
	f.wanted.Write(0, gpu.Bytes(armies))
	for {
		words := make(bitmap.Bitmap, f.gathered.Size()/wordBytes)
		last := len(words) - 1
		params.Room, params.Slots = uint32(last*8*wordBytes), uint32(f.slots)
		f.gathered.Fill(0)
		f.gather.Dispatch(f.slots, gpu.BytesOf(&params))
		if onlyIdlers {
			f.idlers.Dispatch(f.slots, gpu.BytesOf(&params))
		}
		if err := f.gathered.Read(0, gpu.Bytes(words)); err != nil {
			return nil, err
		}
		if words[last] == 0 {
			highest, some := words.Max()
			if !some {
				return nil, nil
			}
			return words[:highest/(8*wordBytes)+1], nil
		}
		// Ids keep growing, so it leaves room for more.
		if err := f.gathered.Grow(int(words[last])/6 + 2*wordBytes); err != nil {
			return nil, err
		}
	}
}

// Upload puts a set of ids in a buffer, and returns how many it then has bits for.
func Upload(buffer *gpu.Buffer, ids bitmap.Bitmap) (room uint32, err error) {
	if err := buffer.Grow(len(ids) * wordBytes); err != nil {
		return 0, err
	}
	buffer.Fill(0)
	buffer.Write(0, gpu.Bytes(ids))
	return uint32(8 * buffer.Size()), nil
}
