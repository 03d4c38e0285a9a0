package picking

import (
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Headcount is the living among a set of ids.
type Headcount struct {
	Shares        []Share
	Count, Loaded int
	Centre        navmesh.Point
	Member        twin.Description // any one of them
}

// Share is those of one army.
type Share struct {
	Army   scenario.ArmyID
	Count  int
	Health float64
}

func (f *Finder) words() int { return twin.ArmyShares + 2*f.armies }

// Count queues a headcount.
func (f *Finder) Count(ids bitmap.Bitmap) (result func() (Headcount, error)) {
	room, err := Upload(f.counted, ids)
	if err != nil {
		return func() (Headcount, error) { return Headcount{}, err }
	}
	f.heats.Fill(None)
	f.totals.Fill(0)
	// A workgroup takes a whole block of slots, however few the last one has.
	lanes := f.headcount.GroupSize()
	f.headcount.Dispatch((f.slots/(lanes*twin.HeadcountRun)+1)*lanes, gpu.BytesOf(&twin.HeadcountParams{Room: room}))
	totals := make([]uint32, f.words())
	member := f.describeWinner(totals)
	return func() (h Headcount, err error) {
		if h.Member, err = member(); err == nil {
			h.read(totals)
		}
		return h, err
	}
}

func (h *Headcount) read(totals []uint32) {
	shares := totals[twin.ArmyShares:]
	for army := range len(shares) / 2 {
		if count := int(shares[2*army]); count > 0 {
			h.Count += count
			h.Shares = append(h.Shares, Share{scenario.ArmyID(army), count, float64(shares[2*army+1]) / twin.FullHealth / float64(count)})
		}
	}
	if h.Count == 0 {
		return
	}
	var sum [2]int64
	for part, word := range totals[twin.PlaceSums:twin.Bearers] {
		sum[part%2] += int64(word) << (part / 2 * twin.PlacePartBits)
	}
	h.Centre = navmesh.Point{X: navmesh.Length(sum[0] / int64(h.Count)), Y: navmesh.Length(sum[1] / int64(h.Count))}
	h.Loaded = int(totals[twin.Bearers])
}
