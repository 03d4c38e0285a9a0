package atlas

import (
	"cmp"
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

var (
	paper, water = color.RGBA{226, 220, 200, 255}, color.RGBA{120, 164, 200, 255}
	ink, gravel  = color.RGBA{34, 30, 30, 255}, color.RGBA{112, 78, 44, 255}
)

// sheet is a picture of a map, at some scale.
type sheet struct {
	*image.RGBA
	*scenario.Atlas
	scale float64
}

// draw shows borders, roads and labels, in the largest picture that fits a size. Nations may have colours.
func draw(a *scenario.Atlas, nations []scenario.Color, most image.Point) *image.RGBA {
	m := a.Map
	scale := min(float64(most.X)/float64(m.Width), float64(most.Y)/float64(m.Height))
	size := image.Pt(max(int(math.Round(scale*float64(m.Width))), 1), max(int(math.Round(scale*float64(m.Height))), 1))
	s := sheet{image.NewRGBA(image.Rectangle{Max: size}), a, scale}
	s.fill(s.paints(nations))
	for id, p := range a.List {
		for _, other := range p.Roads {
			if other > province.ID(id) {
				s.road(m.Way(province.ID(id), other))
			}
		}
	}
	s.label()
	return s.RGBA
}

func mixed(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// paints shows owners if there are any, and else each province in its own colour. An owner that has none takes its first province's.
func (s sheet) paints(nations []scenario.Color) []color.RGBA {
	owners, paints := map[scenario.NationID]color.RGBA{}, make([]color.RGBA, len(s.List))
	for id, c := range nations {
		owners[scenario.NationID(id)] = color.RGBA{c.R, c.G, c.B, 255}
	}
	for id, p := range s.List {
		r, g, b := s.Map.Provinces[id].Color.RGB()
		own := color.RGBA{r, g, b, 255}
		switch {
		case p.Sea:
			paints[id] = mixed(water, own, 0.06)
		case p.Owner != scenario.Unowned:
			owners[p.Owner] = cmp.Or(owners[p.Owner], own)
			paints[id] = mixed(paper, owners[p.Owner], 0.7)
		case len(s.Nations) > 0:
			paints[id] = mixed(paper, own, 0.03)
		default:
			paints[id] = mixed(paper, own, 0.7)
		}
	}
	return paints
}

// fill darkens each pixel whose province is not that of the next one east or south.
func (s sheet) fill(paints []color.RGBA) {
	size := s.Rect.Size()
	sample := func(y int, row []province.ID) {
		for x := range row {
			row[x] = s.Map.At((2*x+1)*s.Map.Width/(2*size.X), (2*y+1)*s.Map.Height/(2*size.Y))
		}
	}
	row, next := make([]province.ID, size.X+1), make([]province.ID, size.X+1)
	sample(0, row)
	for y := range size.Y {
		sample(y+1, next)
		for x, id := range row[:size.X] {
			darkness := 0.0
			for _, other := range [...]province.ID{row[x+1], next[x]} {
				switch {
				case other == id || other == province.Outside:
				case s.List[id].Sea && s.List[other].Sea:
					darkness = max(darkness, 0.25)
				default:
					darkness = 0.8
				}
			}
			s.SetRGBA(x, y, mixed(paints[id], ink, darkness))
		}
		row, next = next, row
	}
}

func (s sheet) centreOf(pixel image.Point) image.Point {
	return image.Pt(int((float64(pixel.X)+0.5)*s.scale), int((float64(pixel.Y)+0.5)*s.scale))
}

func (s sheet) dot(at image.Point, side int, c color.RGBA) {
	corner := at.Sub(image.Pt(side/2, side/2))
	imagedraw.Draw(s.RGBA, image.Rectangle{corner, corner.Add(image.Pt(side, side))}, image.NewUniform(c), image.Point{}, imagedraw.Src)
}

func (s sheet) road(way []image.Point) {
	const dash = 5
	for i := 1; i < len(way); i++ {
		from := s.centreOf(way[i-1])
		along := s.centreOf(way[i]).Sub(from)
		steps := max(along.X, -along.X, along.Y, -along.Y, 1)
		for step := range steps {
			if step/dash%2 == 0 {
				s.dot(from.Add(along.Mul(step).Div(steps)), 2, gravel)
			}
		}
	}
}

// label marks every label, and names those that have room, the roomiest first.
func (s sheet) label() {
	const leastHeight, mostHeight = 11, 18
	order := make([]int, len(s.List))
	for id, p := range s.Map.Provinces {
		if order[id] = id; float64(p.Clearance)*s.scale >= 4 {
			s.dot(s.centreOf(p.Label), 3, ink)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return s.Map.Provinces[b].Clearance - s.Map.Provinces[a].Clearance })
	var taken []image.Rectangle
	for _, id := range order {
		p, lines := s.Map.Provinces[id], [][]lettering.Span{{{Text: lettering.Name(s.List[id].Name)}}}
		room := int(float64(p.Clearance) * s.scale) // across
		if room < 2*leastHeight {
			return
		}
		height := min(max(room/4, leastHeight), mostHeight)
		size := lettering.Measure(lines, height)
		corner := s.centreOf(p.Label).Sub(size.Div(2))
		corner.X = max(min(corner.X, s.Rect.Dx()-size.X), 0)
		if area := (image.Rectangle{corner, corner.Add(size)}); size.X <= 3*room/2 && !slices.ContainsFunc(taken, area.Overlaps) {
			imagedraw.Draw(s.RGBA, area, lettering.Plate(lines, height), image.Point{}, imagedraw.Over)
			taken = append(taken, area)
		}
	}
}
