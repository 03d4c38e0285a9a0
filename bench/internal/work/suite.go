package work

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Scene is one of the suite's, which can have any number of units.
type Scene struct {
	Name, Loads string
	write       scene.Scene
	lead        scenario.Tick // ticks that run before the first frame, to reach what it loads
	pace        int           // frames in a tick; more than one keeps the ticks from weighing on a scene about drawing
	path        path          // nil if it is not drawn
}

// FewestUnits is enough for every army of every scene.
const FewestUnits = scene.FarGroups

// Suite is the scenes, in the order in which they run.
var Suite = []Scene{
	{"avoidance", "a crowd in which each walks against its neighbours", scene.Weave, 0, 1, nil},
	{"fields", "200 flow fields, solved across a walled map", scene.Far, 20, 1, nil},
	{"melee", "armies in which nearly all strike blows", scene.Melee, 10, 1, nil},
	{"meshes", "animated meshes, from close by", scene.Parade, 5, 4, circling(50, 22)},
	{"sprites", "sprites, from afar", scene.Parade, 5, 4, circling(260, 25)},
	{"battle", "a whole battle: marching, fighting, dying and drawing", scene.Battle, 10, 1, rising},
}

// Preset is a size of the suite whose hashes and pictures ship with it.
type Preset struct {
	Name    string
	Size    image.Point
	Samples int
	Repeats int
	// ScenarioTicks, unless it is 0, is the most ticks of a user's scenario that it runs.
	ScenarioTicks scenario.Tick
	Loads         map[string]Load // by scene
}

// Load is how much of a scene a preset runs.
type Load struct{ Units, Frames int }

// Presets are in order of size.
var Presets = []Preset{
	{"quick", image.Pt(640, 360), 1, 3, 110, map[string]Load{
		"avoidance": {20_000, 100}, "fields": {2_000, 60}, "melee": {10_000, 100},
		"meshes": {300, 22}, "sprites": {5_000, 22}, "battle": {2_000, 50},
	}},
	{"standard", image.Pt(1920, 1080), 4, 5, 0, map[string]Load{
		"avoidance": {100_000, 400}, "fields": {20_000, 200}, "melee": {100_000, 400},
		"meshes": {4_000, 400}, "sprites": {100_000, 400}, "battle": {100_000, 300},
	}},
	{"million", image.Pt(3840, 2160), 4, 5, 0, map[string]Load{
		"avoidance": {1_000_000, 200}, "fields": {200_000, 200}, "melee": {1_000_000, 200},
		"meshes": {16_000, 200}, "sprites": {1_000_000, 200}, "battle": {1_000_000, 200},
	}},
}

// path returns where a camera passes, at even steps through a scene.
type path func(ground navmesh.Point, units int, size image.Point) []scenario.Viewpoint

// circling goes a quarter of the way round a parade, from no farther than keeps its units as
// tall as they are from that many metres in a picture 1,080 pixels high.
func circling(metres, pitch float64) path {
	return func(ground navmesh.Point, units int, size image.Point) (views []scenario.Viewpoint) {
		farthest := metres * float64(size.Y) / 1080
		distance := min(max(0.75*scene.ParadeSpacing*math.Sqrt(float64(units)), 0.7*farthest), farthest)
		for _, bearing := range []float64{225, 315} {
			views = append(views, scenario.Viewpoint{Target: navmesh.Point{X: ground.X / 2, Y: ground.Y / 2}, Distance: distance, Bearing: bearing, Pitch: pitch})
		}
		return views
	}
}

// rising starts among the front ranks, looking along the line, and climbs away.
func rising(ground navmesh.Point, _ int, _ image.Point) []scenario.Viewpoint {
	front := navmesh.Point{X: ground.X * 2 / 5, Y: ground.Y / 2}
	return []scenario.Viewpoint{
		{Target: front, Distance: 14, Bearing: 85, Pitch: 16},
		{Target: front, Distance: ground.X.Metres() / 7, Bearing: 55, Pitch: 28},
	}
}
