package scenario

import (
	"image"
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
)

func (p *Provinces) pixelOf(at navmesh.Point) image.Point {
	return pixelOn(at, p.Size, p.Map.Width, p.Map.Height)
}

func pixelOn(at, size navmesh.Point, width, height int) image.Point {
	return image.Pt(min(max(int(at.X), 0)*width/int(size.X), width-1), min(max(int(at.Y), 0)*height/int(size.Y), height-1))
}

// placeOf returns the centre of a pixel.
func (p *Provinces) placeOf(pixel image.Point) navmesh.Point {
	return navmesh.Point{
		X: navmesh.Length((2*pixel.X + 1) * int(p.Size.X) / (2 * p.Map.Width)),
		Y: navmesh.Length((2*pixel.Y + 1) * int(p.Size.Y) / (2 * p.Map.Height)),
	}
}

// join gives two provinces a road, unless they have one.
func (p *Provinces) join(a, b province.ID) {
	for _, ends := range [][2]province.ID{{a, b}, {b, a}} {
		roads := &p.List[ends[0]].Roads
		if i, found := slices.BinarySearch(*roads, ends[1]); !found {
			*roads = slices.Insert(*roads, i, ends[1])
		}
	}
}

// paints returns the seas, and then the roads, so that a road along a coast stays dry.
func (g *geographer) paints(roadWidth navmesh.Length, at Source) (paints []navmesh.Paint) {
	if g.land() < len(g.List) {
		paints = append(paints, navmesh.Paint{Terrain: navmesh.OpenWater, Stencil: g.seas()})
	}
	var unlaid []string
	for i, p := range g.List {
		for _, other := range p.Roads {
			if other < province.ID(i) {
				continue
			}
			var line []navmesh.Point
			for _, pixel := range g.Map.Way(province.ID(i), other) {
				line = append(line, g.placeOf(pixel))
			}
			if line == nil {
				unlaid = append(unlaid, p.Name+" to "+g.List[other].Name)
				continue
			}
			paints = append(paints, navmesh.Paint{Terrain: navmesh.Road, Outline: thickLine(line, roadWidth, g.Size)})
		}
	}
	if unlaid != nil {
		g.warn(at, "%s cannot be laid, such as that from %s, since the two labels are joined by no ground of their own, or only across the seam",
			counted(len(unlaid), "road"), unlaid[0])
	}
	return paints
}

func (p *Provinces) seas() *navmesh.Stencil {
	m := p.Map
	s := &navmesh.Stencil{Width: m.Width, Height: m.Height, Marked: make(bitmap.Bitmap, (m.Width*m.Height+63)/64)}
	for y := range m.Height {
		for run := range m.Row(y) {
			for x := run.From; x < run.To && p.List[run.ID].Sea; x++ {
				s.Marked.Set(uint32(y*m.Width + x))
			}
		}
	}
	return s
}
