package navmesh

import (
	"image"
	"iter"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	plotBits, plotLineBits = twin.PlotBits, twin.PlotLineBits
	// Places of the pool that plots leave for guesses, and for what is painted on them.
	sparePlaces = 2048
)

// Plot is a square of two by two tiles, which a streamed mesh makes and drops as one.
type Plot uint32

func plotOfTile(t image.Point) Plot { return Plot(t.Y>>plotBits<<plotLineBits | t.X>>plotBits) }

func (p Plot) tiles() image.Rectangle {
	corner := image.Pt(int(p&(1<<plotLineBits-1))<<plotBits, int(p>>plotLineBits)<<plotBits)
	return image.Rectangle{corner, corner.Add(image.Pt(1<<plotBits, 1<<plotBits))}
}

// Streamed reports whether the ground has relief, and is too large to bake whole. It is then only
// guessed at, tile by tile, wherever its plots have not been made. A tile that is made is always the same.
func (m *Mesh) Streamed() bool { return m.wilds != nil }

// PlotAt returns the one under a point, or else the nearest.
func (m *Mesh) PlotAt(p Point) Plot { return plotOfTile(tileOf(m.cellOf(p))) }

// HasPlot reports whether one is on the map.
func (m *Mesh) HasPlot(p Plot) bool { return m.hasTile(p.tiles().Min) }

// Made reports whether a plot's tiles are the true ones, as all are unless the mesh is Streamed.
func (m *Mesh) Made(p Plot) bool { return m.wilds == nil || m.wilds.made.Contains(uint32(p)) }

// MostPlots returns how many a streamed mesh can have made at once.
func (m *Mesh) MostPlots() int {
	return (maxDistinctTiles - sparePlaces) >> (2 * plotBits) / len(m.layers)
}

// Plots returns those of a streamed mesh that are made, in order.
func (m *Mesh) Plots() (made []Plot) {
	m.wilds.made.Range(func(p uint32) { made = append(made, Plot(p)) })
	return made
}

// PlotsOver yields the plots within some distance of an area, on both axes.
func (m *Mesh) PlotsOver(area Rect, margin Length) iter.Seq[Plot] {
	first := tileOf(m.cellOf(Point{area.Min.X - margin, area.Min.Y - margin}))
	last := tileOf(m.cellOf(Point{area.Max.X + margin, area.Max.Y + margin}))
	return func(yield func(Plot) bool) {
		for y := first.Y >> plotBits; y <= last.Y>>plotBits; y++ {
			for x := first.X >> plotBits; x <= last.X>>plotBits; x++ {
				if !yield(Plot(y<<plotLineBits | x)) {
					return
				}
			}
		}
	}
}

// BoundsOf returns the first and last points of a plot.
func (m *Mesh) BoundsOf(p Plot) Rect {
	beyond := m.cornerOf(p.tiles().Max.Mul(side))
	return Rect{m.cornerOf(p.tiles().Min.Mul(side)), Point{min(beyond.X-1, m.size.X), min(beyond.Y-1, m.size.Y)}}
}

// PlotsUnder returns, in order, the plots within some distance of any of some points.
func (m *Mesh) PlotsUnder(points []Point, margin Length) (plots []Plot) {
	under := map[Plot]Rect{}
	for _, p := range points {
		plot := m.PlotAt(p)
		r, known := under[plot]
		if !known {
			r = Rect{p, p}
		}
		under[plot] = Rect{Point{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Point{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
	}
	for _, r := range under {
		plots = slices.AppendSeq(plots, m.PlotsOver(r, margin))
	}
	slices.Sort(plots)
	return slices.Compact(plots)
}

// Make makes those of some plots that are not, while there is room, and returns how many it made. After an error the mesh is unusable.
func (m *Mesh) Make(plots []Plot) (int, error) {
	var made []Plot
	for _, p := range plots {
		if !m.Made(p) && m.wilds.count < m.MostPlots() {
			m.wilds.made.Set(uint32(p))
			m.wilds.count, made = m.wilds.count+1, append(made, p)
		}
	}
	if made == nil {
		return 0, nil
	}
	m.wilds.remember(m.tilesOf(made, 1))
	return len(made), m.remake(made)
}

// Drop puts guesses back in the place of some plots of a streamed mesh. Their walls, paints and obstacles stay.
func (m *Mesh) Drop(plots []Plot) error {
	if len(plots) == 0 {
		return nil
	}
	for _, p := range plots {
		if m.Made(p) {
			m.wilds.made.Remove(uint32(p))
			m.wilds.count--
		}
	}
	return m.remake(plots)
}

func (m *Mesh) remake(plots []Plot) error {
	if err := m.renewHeights(plots); err != nil {
		return err
	}
	return m.retileLayers(m.tilesOf(plots, 0), false)
}

// tilesOf returns, in order, those of some plots and so many more on each side.
func (m *Mesh) tilesOf(plots []Plot, margin int) (tiles []int) {
	for _, p := range plots {
		r := p.tiles().Inset(-margin).Intersect(image.Rectangle{Max: m.tiles})
		for i := range r.Dx() * r.Dy() {
			tiles = append(tiles, m.tileIndex(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))))
		}
	}
	return inOrder(tiles)
}

// renewHeights brings sparse ones up to date under some plots.
func (m *Mesh) renewHeights(plots []Plot) error {
	if !m.heights.sparse {
		return nil
	}
	var tiles []int
	for _, p := range plots {
		tiles = append(tiles, m.heights.tilesUnder(m.BoundsOf(p))...)
	}
	return m.heights.uploadChanges(m.device, m.heights.renew(tiles, func(area Rect) bool {
		for p := range m.PlotsOver(area, 0) {
			if m.Made(p) {
				return true
			}
		}
		return false
	}))
}

// restorePlots leaves just those made, but for their tiles.
func (m *Mesh) restorePlots(made []Plot) error {
	w := m.wilds
	if w == nil {
		return nil
	}
	former := m.Plots()
	w.made.Clear()
	for _, p := range made {
		w.made.Set(uint32(p))
	}
	w.count = w.made.Count()
	w.remember(m.tilesOf(made, 1))
	return m.renewHeights(slices.Concat(former, made))
}
