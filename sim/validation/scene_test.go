package validation

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// samplesPerSecond is how often the walkers' places are noted.
const samplesPerSecond = 4

// point is a place in metres.
type point struct{ x, y float64 }

func (p point) distanceTo(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// box is a rectangle: x0, y0, x1, y1.
type box [4]float64

func (b box) holds(p point) bool { return p.x > b[0] && p.x < b[2] && p.y > b[1] && p.y < b[3] }

type walker struct {
	start, goal point
	party       int // picks its colour
}

// scene is walkers of one built-in type, each with a goal of its own.
type scene struct {
	size    point
	walls   []box
	unit    string
	walkers []walker
}

// frame is where each walker is.
type frame []point

// film is what became of a scene.
type film struct {
	scene
	frames        []frame
	radius, speed float64
}

// scatter returns places in rows that fill an area, each moved at random by up to a distance.
func scatter(area box, columns, rows int, by float64) (places []point) {
	random := rand.New(rand.NewPCG(uint64(area[0]), uint64(columns*rows)))
	for i := range columns * rows {
		places = append(places, point{
			area[0] + (float64(i/rows)+0.5)*(area[2]-area[0])/float64(columns) + by*(2*random.Float64()-1),
			area[1] + (float64(i%rows)+0.5)*(area[3]-area[1])/float64(rows) + by*(2*random.Float64()-1),
		})
	}
	return places
}

// send adds a party whose goals are so far east of their starts.
func (s *scene) send(starts []point, east float64, party int) {
	for _, p := range starts {
		s.walkers = append(s.walkers, walker{p, point{p.x + east, p.y}, party})
	}
}

func (s scene) scenario(t *testing.T) *scenario.Scenario {
	t.Helper()
	var roster, walls strings.Builder
	roster.WriteString("x,y,goal_x,goal_y\n")
	for _, w := range s.walkers {
		fmt.Fprintf(&roster, "%.4f,%.4f,%.4f,%.4f\n", w.start.x, w.start.y, w.goal.x, w.goal.y)
	}
	for _, wall := range s.walls {
		fmt.Fprintf(&walls, "[%g, %g, %g, %g],", wall[0], wall[1], wall[2], wall[3])
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "walkers.csv"), []byte(roster.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	parsed, err := scenario.Parse(filepath.Join(folder, "scene.toml"), fmt.Appendf(nil, `version = 1
map = { size = [%g, %g], cell = 0.25, walls = [%s] }
nation = [{ name = "Red" }]
army = [{ name = "walkers", nation = "Red", unit = %q, roster = "walkers.csv" }]`, s.size.x, s.size.y, &walls, s.unit))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// shoot runs the scene for so many seconds, or until done accepts a frame. No walker may enter a wall.
func (s scene) shoot(t *testing.T, seconds int, done func(frame) bool) film {
	t.Helper()
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s.scenario(t))
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	unit := world.Scenario().Types[0]
	f := film{scene: s, radius: unit.Radius.Metres(), speed: unit.Speed.Metres()}
	for {
		now := frameOf(t, world)
		for _, wall := range s.walls {
			if i := slices.IndexFunc(now, wall.holds); i >= 0 {
				t.Fatalf("tick %d: walker %d is in a wall", world.Tick(), i)
			}
		}
		if f.frames = append(f.frames, now); len(f.frames) > seconds*samplesPerSecond || done != nil && done(now) {
			return f
		}
		for range scenario.TicksPerSecond / samplesPerSecond {
			if err := world.Step(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func frameOf(t *testing.T, world *sim.World) (f frame) {
	t.Helper()
	units, err := world.Units()
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range units {
		f = append(f, point{u.Position.X.Metres(), u.Position.Y.Metres()})
	}
	return f
}

// arrived tells whether every walker is within half a metre of its goal.
func (s scene) arrived(f frame) bool {
	for i, w := range s.walkers {
		if f[i].distanceTo(w.goal) > 0.5 {
			return false
		}
	}
	return true
}

func (f film) at(seconds float64) frame {
	return f.frames[min(int(seconds*samplesPerSecond), len(f.frames)-1)]
}

func (f film) seconds() float64 { return float64(len(f.frames)-1) / samplesPerSecond }

// crossings returns the times at which walkers first pass a line, earliest first. Past tells how far
// beyond it a point is.
func (f film) crossings(past func(point) float64) (times []float64) {
	for i := range f.walkers {
		if n := slices.IndexFunc(f.frames, func(now frame) bool { return past(now[i]) > 0 }); n > 0 {
			before, after := past(f.frames[n-1][i]), past(f.frames[n][i])
			times = append(times, (float64(n)-after/(after-before))/samplesPerSecond)
		}
	}
	slices.Sort(times)
	return times
}

// deepestOverlap returns the most by which two bodies ever overlap, as a share of a diameter.
func (f film) deepestOverlap() (deepest float64) {
	for _, now := range f.frames {
		for i, p := range now {
			for _, q := range now[:i] {
				deepest = max(deepest, 1-p.distanceTo(q)/(2*f.radius))
			}
		}
	}
	return deepest
}
