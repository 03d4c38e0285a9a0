package ground

import (
	"cmp"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// Hills is the mesh of ground that has height.
type Hills struct {
	survey          survey
	surveyed        lens.Lens
	params          twin.ReliefParams
	buffer, indices *gpu.Buffer
}

// NewHills adds them to a set that holds a world's buffers, before any painter that stands things on them.
func NewHills(set *gpu.Set, layout navmesh.Layout, scenery navmesh.Scenery) *Hills {
	var shelf float32
	if scenery.Country() == nil {
		shelf = float32(2 * navmesh.Wading.Metres())
	}
	return &Hills{
		survey:  survey{book: pages.New(set, layout, scenery)},
		params:  twin.ReliefParams{Snowline: float32(snowlineOf(pages.Heights(scenery, layout.Size)).Metres()), Shelf: shelf},
		buffer:  set.Buffer("plots", twin.SizeOfPlot),
		indices: set.Table("plot indices", gpu.Bytes(plotIndices())),
	}
}

// snowlineOf leaves a high plain green, and most of any map.
func snowlineOf(low, high navmesh.Length) navmesh.Length {
	const lowest, leastClimb = 1500 * navmesh.Metre, 800 * navmesh.Metre
	return max(lowest, low+leastClimb, low+(high-low)/5*3)
}

const plotIndexCount = 6 * (twin.PlotRow - 1) * (twin.PlotRow - 1)

// plotIndices cuts each square as heightAt does.
func plotIndices() (indices []uint32) {
	const row = twin.PlotRow
	for y := range uint32(row - 1) {
		for x := range uint32(row - 1) {
			first := y*row + x
			indices = append(indices, first, first+row, first+row+1, first, first+row+1, first+1)
		}
	}
	return indices
}

// Book returns their pages.
func (h *Hills) Book() *pages.Book { return h.survey.book }

// Prepare chooses the mesh.
func (h *Hills) Prepare(l lens.Lens, hurried bool) error {
	if l == h.surveyed && !h.Book().Behind() {
		return nil
	}
	if err := cmp.Or(h.survey.choose(l, hurried), h.buffer.Grow(cap(h.survey.plots)*twin.SizeOfPlot)); err != nil {
		return err
	}
	h.surveyed = l
	h.buffer.Write(0, gpu.Bytes(h.survey.plots))
	return nil
}

func (h *Hills) shape(draw *gpu.Draw) {
	draw.Params, draw.Indices = gpu.BytesOf(&h.params), h.indices
	if draw.Vertices, draw.Instances = plotIndexCount, len(h.survey.plots); draw.Instances == 0 {
		draw.Vertices = 0
	}
}
