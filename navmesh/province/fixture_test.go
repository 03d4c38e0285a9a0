package province

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func paint(width, height int, colorAt func(x, y int) Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			r, g, b := colorAt(x, y).RGB()
			picture.SetNRGBA(x, y, color.NRGBA{r, g, b, 255})
		}
	}
	return picture
}

func mapOf(t fataler, picture image.Image, wraps bool) *Map {
	t.Helper()
	m, err := fromImage(picture, wraps)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return m
}

// drawn makes a map from rows of letters, each of which is its own colour.
func drawn(t *testing.T, wraps bool, text string) *Map {
	t.Helper()
	rows := strings.Fields(text)
	return mapOf(t, paint(len(rows[0]), len(rows), func(x, y int) Color { return Color(rows[y][x]) }), wraps)
}

// anyPicture overlays rectangles and specks, which makes holes, islands and diagonal touches.
func anyPicture(t *rapid.T) *image.NRGBA {
	width, height := rapid.IntRange(1, 24).Draw(t, "width"), rapid.IntRange(1, 24).Draw(t, "height")
	colors := make([]Color, width*height)
	for range rapid.IntRange(0, 30).Draw(t, "shapes") {
		corner := image.Pt(rapid.IntRange(0, width-1).Draw(t, "x"), rapid.IntRange(0, height-1).Draw(t, "y"))
		size := image.Pt(rapid.IntRange(1, width).Draw(t, "w"), rapid.IntRange(1, height).Draw(t, "h"))
		c := Color(rapid.IntRange(0, 4).Draw(t, "colour"))
		for y := corner.Y; y < min(corner.Y+size.Y, height); y++ {
			for x := corner.X; x < corner.X+size.X; x++ {
				colors[y*width+x%width] = c
			}
		}
	}
	return paint(width, height, func(x, y int) Color { return colors[y*width+x] })
}

// checkAll holds a small map against what its pixels say, one at a time.
func checkAll(t fataler, m *Map) {
	t.Helper()
	checkNeighbours(t, m)
	checkLabels(t, m)
	checkLines(t, m)
	checkMesh(t, m)
}

func checkNeighbours(t fataler, m *Map) {
	lengths, listed := map[[2]ID]int{}, 0
	for y := range m.Height {
		for x := range m.Width {
			for _, other := range []ID{m.At(x+1, y), m.At(x, y+1)} {
				if id := m.At(x, y); other != id && other != Outside {
					lengths[[2]ID{id, other}]++
					lengths[[2]ID{other, id}]++
				}
			}
		}
	}
	for pair, length := range lengths {
		if got := m.Border(pair[0], pair[1]); got != length {
			t.Fatalf("%v share %d pixels of border, not %d", pair, length, got)
		}
	}
	for _, p := range m.Provinces {
		listed += len(p.Neighbours)
	}
	if listed != len(lengths) {
		t.Fatalf("%d neighbours are listed, of %d", listed, len(lengths))
	}
}

// roomAt returns the square of the distance from a pixel's centre to any other province, in half pixels.
func roomAt(m *Map, p image.Point) int {
	gap := func(d int) int { return max(2*max(d, -d)-1, 0) }
	least, own := math.MaxInt, m.At(p.X, p.Y)
	for y := -1; y <= m.Height; y++ {
		for x := p.X - m.Width; x <= p.X+m.Width; x++ {
			if room := square(gap(x-p.X)) + square(gap(y-p.Y)); room < least && m.At(x, y) != own {
				least = room
			}
		}
	}
	return least
}

func checkLabels(t fataler, m *Map) {
	most := make([]int, len(m.Provinces))
	for y := range m.Height {
		for x := range m.Width {
			most[m.At(x, y)] = max(most[m.At(x, y)], roomAt(m, image.Pt(x, y)))
		}
	}
	for id, p := range m.Provinces {
		if m.At(p.Label.X, p.Label.Y) != ID(id) || roomAt(m, p.Label) != most[id] || p.Clearance != int(math.Sqrt(float64(most[id]))) {
			t.Fatalf("province %d has %+v, with a room of %d, and the most is %d", id, p, roomAt(m, p.Label), most[id])
		}
	}
}

func checkLines(t fataler, m *Map) {
	walked, want := map[[2]image.Point]bool{}, 0
	for _, line := range m.Lines() {
		for i, to := range line.Corners[1:] {
			from := line.Corners[i]
			step := image.Pt(min(max(to.X-from.X, -1), 1), min(max(to.Y-from.Y, -1), 1))
			for at := from; at != to; at = at.Add(step) {
				// Twice the middle of the step, and half a pixel to each side.
				middle, left := at.Mul(2).Add(step), image.Pt(step.Y, -step.X)
				l, r := middle.Add(left), middle.Sub(left)
				if step.X*step.Y != 0 || walked[[2]image.Point{at, step}] || line.Left >= line.Right || m.At(l.X>>1, l.Y>>1) != line.Left || m.At(r.X>>1, r.Y>>1) != line.Right {
					t.Fatalf("%+v is wrong at %v", line, at)
				}
				walked[[2]image.Point{at, step}] = true
			}
		}
	}
	for id, p := range m.Provinces {
		for _, n := range p.Neighbours {
			if n.ID > ID(id) {
				want += n.Length
			}
		}
	}
	if want += 2 * m.Width; !m.Wraps {
		want += 2 * m.Height
	}
	if len(walked) != want {
		t.Fatalf("the lines are %d long, and the borders %d", len(walked), want)
	}
}

// checkMesh finds cracks: every side of a triangle must be one of another, the other way round, or lie on the map's edge.
func checkMesh(t fataler, m *Map) {
	mesh, sides := m.Mesh(), map[[2]image.Point]bool{}
	for id, triangles := range mesh.Triangles {
		if mesh.Area(ID(id)) != float64(m.Provinces[id].pixels) {
			t.Fatalf("province %d has %d pixels and an area of %v", id, m.Provinces[id].pixels, mesh.Area(ID(id)))
		}
		for _, triangle := range triangles {
			a, b, c := mesh.Vertices[triangle[0]], mesh.Vertices[triangle[1]], mesh.Vertices[triangle[2]]
			centre := a.Add(b).Add(c).Div(3)
			if (Mesh{mesh.Vertices, [][]Triangle{{triangle}}}).Area(0) <= 0 || m.At(centre.X, centre.Y) != ID(id) {
				t.Fatalf("%v %v %v of province %d is flat, reversed or astray", a, b, c, id)
			}
			for _, side := range [][2]image.Point{{a, b}, {b, c}, {c, a}} {
				if sides[side] {
					t.Fatalf("two triangles overlap along %v", side)
				}
				sides[side] = true
			}
		}
	}
	for side := range sides {
		a, b := side[0], side[1]
		if a.X == b.X && a.X%m.Width == 0 {
			if a.X, b.X = m.Width-a.X, m.Width-b.X; !m.Wraps {
				continue
			}
		}
		if !sides[[2]image.Point{b, a}] && (a.Y != b.Y || a.Y%m.Height != 0) {
			t.Fatalf("there is a crack along %v", side)
		}
	}
	if len(slices.Compact(slices.Clone(mesh.Vertices))) != len(mesh.Vertices) {
		t.Fatalf("a vertex is there twice")
	}
}
