package navmesh

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// plain is a layout as a plain grid, for oracles.
type plain struct {
	Layout
	blocked map[image.Point]bool
}

func plainOf(l Layout) plain {
	p := plain{Layout: l, blocked: map[image.Point]bool{}}
	l.Blocked.Range(func(bit uint32) { p.blocked[image.Pt(int(bit)%l.Columns(), int(bit)/l.Columns())] = true })
	for _, wall := range l.Walls {
		for y := wall.Min.Y / l.Cell; y*l.Cell < wall.Max.Y; y++ {
			for x := wall.Min.X / l.Cell; x*l.Cell < wall.Max.X; x++ {
				p.blocked[image.Pt(int(x), int(y))] = true
			}
		}
	}
	return p
}

func (p plain) free(cell image.Point) bool {
	return cell.In(image.Rect(0, 0, p.Columns(), p.Rows())) && !p.blocked[cell]
}

func (p plain) centre(cell image.Point) Point {
	return Point{Length(cell.X)*p.Cell + p.Cell/2, Length(cell.Y)*p.Cell + p.Cell/2}
}

func (p plain) cells(yield func(image.Point) bool) {
	for i := 0; i < p.Columns()*p.Rows() && yield(image.Pt(i%p.Columns(), i/p.Columns())); i++ {
	}
}

func (p plain) anyFree(random *rand.Rand) image.Point {
	for {
		if cell := image.Pt(random.IntN(p.Columns()), random.IntN(p.Rows())); p.free(cell) {
			return cell
		}
	}
}

func (p plain) reachable(from image.Point) map[image.Point]bool {
	seen := map[image.Point]bool{from: true}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range sides {
			if next := queue[0].Add(step); p.free(next) && !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

// ruins is a map of odd size with walls of all shapes, some covering whole tiles, and loose rubble.
func ruins(seed uint64) (plain, *rand.Rand) {
	random := rand.New(rand.NewPCG(seed, 7))
	l := Layout{Cell: []Length{Metre, 250, 700}[seed%3]}
	l.Size = Point{l.Cell * Length(70+random.IntN(70)), l.Cell * Length(70+random.IntN(70))}
	for i := range 14 {
		size := [][2]int{{80, 2}, {2, 80}, {12, 12}}[i%3]
		if i == 0 {
			size = [2]int{90, 90}
		}
		corner := Point{Length(random.IntN(int(l.Size.X))), Length(random.IntN(int(l.Size.Y)))}
		far := Point{corner.X + 1 + Length(random.IntN(size[0]*int(l.Cell))), corner.Y + 1 + Length(random.IntN(size[1]*int(l.Cell)))}
		l.Walls = append(l.Walls, Rect{corner, Point{min(far.X, l.Size.X), min(far.Y, l.Size.Y)}})
	}
	for range 300 {
		l.Blocked.Set(uint32(random.IntN(l.Columns() * l.Rows())))
	}
	return plainOf(l), random
}

func bake(t *testing.T, l Layout, widest Length) *Mesh {
	t.Helper()
	m, err := Bake(l, widest)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// publicMaps returns the Moving AI maps, each of which has a .scen file beside it.
func publicMaps(t *testing.T) []string {
	t.Helper()
	data := os.Getenv("MYRIAD_DATA")
	if data == "" {
		t.Skip("set MYRIAD_DATA to a folder with Moving AI maps and their .scen files under movingai/")
	}
	paths, _ := filepath.Glob(filepath.Join(data, "movingai", "*.map"))
	if len(paths) == 0 {
		t.Fatalf("no maps under %s", data)
	}
	return paths
}

// cellAt returns a cell of the first layer.
func (m *Mesh) cellAt(cell image.Point) twin.Cell { return m.cellIn(m.layers[0], cell) }
