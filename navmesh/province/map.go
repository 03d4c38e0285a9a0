package province

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
)

// Limits of a map.
const (
	MaxSide      = 16_384
	maxPixels    = 1 << 26
	MaxProvinces = 65_535
	// maxRuns bounds the stretches of one colour along the rows, and with them all memory but the picture's.
	maxRuns = 1 << 22
)

// ID indexes a Map's Provinces.
type ID int32

// Outside is what lies beyond the edge of a map.
const Outside ID = -1

// Color is 0xRRGGBB.
type Color uint32

// String returns "#rrggbb".
func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// RGB returns its channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Map is a picture's provinces.
type Map struct {
	Width, Height int
	Wraps         bool       // its right edge joins its left
	Provinces     []Province // in the order of their first pixels, by rows

	// A run is a stretch of one province along a row. Those of row y are from rows[y] up to rows[y+1].
	rows      []int32
	ends, ids []uint16 // by run
}

// Province is all the pixels of one colour, joined or not.
type Province struct {
	Color      Color
	pixels     int
	Neighbours []Neighbour // by ID
	// Label is the pixel whose centre is farthest from any border or edge. Of several, it is the nearest to the centroid.
	Label image.Point
	// Clearance is that distance, in half pixels and rounded down.
	Clearance int
}

// Neighbour is a province that shares an edge with another. A corner is not enough.
type Neighbour struct {
	ID     ID
	Length int // of their border, in pixels
}

// Run is the pixels of one province along a row, From one column up To another.
type Run struct {
	From, To int
	ID       ID
}

// Row returns the runs of a row, from the left.
func (m *Map) Row(y int) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		from := 0
		for i := m.rows[y]; i < m.rows[y+1] && yield(Run{from, int(m.ends[i]), ID(m.ids[i])}); i++ {
			from = int(m.ends[i])
		}
	}
}

// At returns the province of a pixel, which may be Outside.
func (m *Map) At(x, y int) ID {
	if m.Wraps {
		x = (x%m.Width + m.Width) % m.Width
	}
	if x < 0 || y < 0 || x >= m.Width || y >= m.Height {
		return Outside
	}
	return ID(m.ids[m.runAt(x, y)])
}

func (m *Map) runAt(x, y int) int {
	i, _ := slices.BinarySearch(m.ends[m.rows[y]:m.rows[y+1]], uint16(x+1))
	return int(m.rows[y]) + i
}

// Border returns how many pixels of edge two provinces share.
func (m *Map) Border(a, b ID) int {
	neighbours := m.Provinces[a].Neighbours
	if i, found := slices.BinarySearchFunc(neighbours, b, func(n Neighbour, id ID) int { return cmp.Compare(n.ID, id) }); found {
		return neighbours[i].Length
	}
	return 0
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide || width*height > maxPixels {
		return fmt.Errorf("is %d by %d pixels; a province map has 1 to %d along a side, and at most %d in all", width, height, MaxSide, maxPixels)
	}
	return nil
}

const flatColors = "each province must be one flat colour, drawn with no anti-aliasing or dithering"

// scan makes a map from a function that gives each row's colours, from the top.
func scan(width, height int, wraps bool, read func(y int, row []Color)) (*Map, error) {
	m := &Map{Width: width, Height: height, Wraps: wraps, rows: make([]int32, 1, height+1)}
	known, row := map[Color]uint16{}, make([]Color, width)
	for y := range height {
		read(y, row)
		for x := 0; x < width; {
			from, color := x, row[x]
			for x++; x < width && row[x] == color; x++ {
			}
			id, seen := known[color]
			if !seen {
				if len(m.Provinces) == MaxProvinces {
					return nil, fmt.Errorf("has over %d colours; %s", MaxProvinces, flatColors)
				}
				id = uint16(len(m.Provinces))
				known[color], m.Provinces = id, append(m.Provinces, Province{Color: color})
			}
			m.Provinces[id].pixels += x - from
			m.ends, m.ids = append(m.ends, uint16(x)), append(m.ids, id)
		}
		if m.rows = append(m.rows, int32(len(m.ends))); len(m.ends) > maxRuns {
			return nil, fmt.Errorf("changes colour over %d times along its rows; %s", maxRuns, flatColors)
		}
	}
	m.findNeighbours()
	m.placeLabels()
	return m, nil
}
