package navmesh

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

type bench struct {
	*Fields
	t      *testing.T
	device *gpu.Device
}

func openFields(t *testing.T, l Layout, maxTiles int) bench {
	t.Helper()
	return openFieldsOn(t, gpu.GL, l, maxTiles)
}

func openFieldsOn(t *testing.T, backend string, l Layout, maxTiles int) bench {
	t.Helper()
	device, err := gpu.Open(gpu.Options{Backend: backend, Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	set, m := device.NewSet(nil), bake(t, l, 0)
	m.Upload(set)
	fields := NewFields(set, m, maxTiles, 64)
	if err := set.Err(); err != nil {
		t.Fatal(err)
	}
	return bench{fields, t, device}
}

// solve returns the field's distances, in cells, at the cells that it reaches.
func (b bench) solve(id FieldID) map[image.Point]float64 {
	b.t.Helper()
	for b.Start(id, false); b.State(id).Solving; {
		if _, err := b.Prepare(); err != nil {
			b.t.Fatal(err)
		}
		if err := b.Solve(); err != nil {
			b.t.Fatal(err)
		}
	}
	if err := b.device.Err(); err != nil {
		b.t.Fatal(err)
	}
	distances, words := map[image.Point]float64{}, make([]uint32, twin.PageWords)
	for _, t := range b.fields[id].tiles {
		if err := b.solver.pool.solved.Read(int(t.page)*pageBytes, gpu.Bytes(words)); err != nil {
			b.t.Fatal(err)
		}
		corner := t.key.tile().Mul(side)
		for i := range tileCells {
			if level := words[(i/side+1)*twin.PageSide+i%side+1]; level < twin.Unreached {
				distances[corner.Add(image.Pt(i%side, i/side))] = float64(level) / (twin.PlainCost * twin.DistancePerCost)
			}
		}
	}
	return distances
}

func (b bench) open(goal Point) FieldID {
	id, _ := b.Open(b.mesh.Chart(0, Land), &goal)
	return id
}

// eikonal solves a field in floats, a cell at a time, until nothing changes.
func (p plain) eikonal(goal image.Point) map[image.Point]float64 {
	distances := map[image.Point]float64{goal: 0}
	at := func(cell image.Point) float64 {
		if d, ok := distances[cell]; ok {
			return d
		}
		return math.Inf(1)
	}
	for queue := []image.Point{goal}; len(queue) > 0; queue = queue[1:] {
		for i := range 9 {
			cell := queue[0].Add(image.Pt(i%3-1, i/3-1))
			best := at(cell)
			for _, step := range sides {
				if behind := cell.Add(step); p.free(cell) && p.free(behind) {
					aside := image.Pt(step.Y, step.X)
					straight, beside := at(behind), min(at(behind.Add(aside)), at(behind.Sub(aside)))
					if lead := straight - beside; lead > 0 && lead < math.Sqrt2/2 {
						best = min(best, straight+math.Sqrt(1-lead*lead))
					}
					best = min(best, straight+1, beside+math.Sqrt2)
				}
			}
			if best < at(cell)-1e-4 {
				distances[cell], queue = best, append(queue, cell)
			}
		}
	}
	return distances
}

func TestAFieldAgreesWithAPlainSolverAsItGrows(t *testing.T) {
	for seed, backend := range []string{gpu.GL, gpu.GL, gpu.GL, gpu.GL, gpu.GL, gpu.Vulkan} {
		p, random := ruins(uint64(seed))
		goal := p.anyFree(random)
		b := openFieldsOn(t, backend, p.Layout, 100)
		id := b.open(p.centre(goal))
		b.Cover(id, p.centre(goal))
		b.solve(id)
		for cell := range p.cells {
			b.Cover(id, p.centre(cell))
		}
		got, want := b.solve(id), p.eikonal(goal)
		if len(got) != len(want) {
			t.Errorf("seed %d: it reaches %d cells, want %d", seed, len(got), len(want))
		}
		for cell, distance := range want {
			if math.Abs(got[cell]-distance) > 0.1+distance/500 {
				t.Fatalf("seed %d: cell %v is %.3f from the goal, want %.3f", seed, cell, got[cell], distance)
			}
		}
	}
}

func TestOnOpenGroundAFieldIsRoundAndCoversOnlyItsCorridor(t *testing.T) {
	p := plainOf(Layout{Size: Point{8000 * Metre, 8000 * Metre}, Cell: Metre})
	b, goal := openFields(t, p.Layout, 200), image.Pt(4000, 4000)
	id := b.open(p.centre(goal))
	b.connectWhole(id, p.centre(image.Pt(4400, 4170)), p.centre(goal))
	distances := b.solve(id)
	for cell, distance := range distances {
		// From the corridor's fringe, the straight line leaves it.
		x, y := float64(cell.X-goal.X), float64(cell.Y-goal.Y)
		straight, inside := math.Hypot(x, y), math.Abs(y-x*170/400) < 20
		if distance < straight-0.3-straight/500 || inside && distance > straight+0.3+straight/200 {
			t.Fatalf("cell %v is %.2f from the goal, and %.2f in a straight line", cell, distance, straight)
		}
	}
	if tiles := b.State(id).Tiles; tiles > 80 || len(distances) != tiles*tileCells {
		t.Errorf("it reaches %d cells in %d tiles", len(distances), tiles)
	}
}

func TestAFullPoolRefusesAWholeCorridorUntilAFieldCloses(t *testing.T) {
	p := plainOf(Layout{Size: Point{640 * Metre, 96 * Metre}, Cell: Metre})
	b, west, east := openFields(t, p.Layout, 100), image.Pt(5, 48), image.Pt(635, 48)
	first, second := b.open(p.centre(west)), b.open(p.centre(east))
	b.connectWhole(first, p.centre(east), p.centre(west))
	b.solve(first)
	if b.connectWhole(second, p.centre(west), p.centre(east)); b.Refused() != 1 || b.State(second).Tiles != 0 {
		t.Fatalf("%d refusals, and the second field is %+v", b.Refused(), b.State(second))
	}
	b.Close(first)
	b.connectWhole(second, p.centre(west), p.centre(east))
	if distance := b.solve(second)[west]; distance != 630 || len(b.solver.pool.keys) != 60 {
		t.Errorf("the distance is %v, in a pool of %d pages", distance, len(b.solver.pool.keys))
	}
}

func TestFieldsOnRealMapsAreCloseToThePublishedOptima(t *testing.T) {
	for _, file := range publicMaps(t) {
		text, err := os.ReadFile(file)
		routes, err2 := os.ReadFile(file + ".scen")
		layout, err3 := ParseMap(text, Metre)
		if err != nil || err2 != nil || err3 != nil {
			t.Fatal(err, err2, err3)
		}
		b, p := openFields(t, layout, 1000), plain{Layout: layout}
		rows := strings.Split(strings.TrimSpace(string(routes)), "\n")[1:]
		for i := len(rows) - 1; i > 0; i -= len(rows) / 8 {
			var v [9]float64
			for k, field := range strings.Fields(rows[i]) {
				v[k], _ = strconv.ParseFloat(field, 64)
			}
			from, to, optimum := image.Pt(int(v[4]), int(v[5])), image.Pt(int(v[6]), int(v[7])), v[8]
			id := b.open(p.centre(to))
			b.connectWhole(id, p.centre(from), p.centre(to))
			// The optimum is for steps in eight directions, which are up to 8% longer than a straight line.
			if distance := b.solve(id)[from]; distance > 1.05*optimum+0.1 || distance < 0.9*optimum-1 {
				t.Errorf("%s: %v to %v is %.1f, and the optimum %.1f", filepath.Base(file), from, to, distance, optimum)
			}
			b.Close(id)
		}
	}
}
