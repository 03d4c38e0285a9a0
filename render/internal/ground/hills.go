package ground

import (
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// mostRoughness is in pixels. Units that made up for more would show through hills.
const mostRoughness = 4

// hills is the mesh of ground that has height.
type hills struct {
	survey          survey
	plots           []twin.Plot
	params          twin.ReliefParams
	buffer, indices *gpu.Buffer
	slopes          *gpu.Texture
}

func newHills(set *gpu.Set, layout navmesh.Layout, heights lens.Heights) *hills {
	g := newLattice(layout, heights)
	sea := -navmesh.MaxShadeHeight
	if layout.Heightmap.HasSea {
		sea = layout.Heightmap.SeaLevel
	}
	return &hills{
		survey:  survey{tree: newQuadtree(g), spacing: g.spacing},
		params:  twin.ReliefParams{Spacing: float32(g.spacing), Sea: int32(sea)},
		buffer:  set.Buffer("plots", mostPlots*twin.SizeOfPlot),
		indices: set.Table("plot indices", gpu.Bytes(plotIndices())),
		slopes:  set.Texture("slopes", gpu.Sampling{Halvings: bits.UintSize}, g.slopes()),
	}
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

func (h *hills) prepare(l lens.Lens) (roughness float32) {
	h.survey.choose(l)
	h.plots = h.plots[:0]
	for _, c := range h.survey.chosen {
		h.plots = append(h.plots, c.plot)
	}
	h.buffer.Write(0, gpu.Bytes(h.plots))
	// Two plots may miss in opposite ways, and rounding opens pinholes between any.
	h.params.Skirt = float32(2*h.survey.worst + 2)
	return float32(min(max(h.survey.worst, finestMiss), mostRoughness))
}

func (h *hills) shape(draw *gpu.Draw) {
	draw.Params, draw.Indices = gpu.BytesOf(&h.params), h.indices
	if draw.Vertices, draw.Instances = plotIndexCount, len(h.plots); len(h.plots) == 0 {
		draw.Vertices = 0
	}
}
