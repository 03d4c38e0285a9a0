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
	most        int           // units that it can be given
}

// FewestUnits is enough for every army of every scene.
const FewestUnits = scene.FarGroups

// Suite is the scenes, in the order in which they run.
var Suite = []Scene{
	{"avoidance", "a crowd in which each walks against its neighbours", scene.Weave, 0, 1, nil, scenario.MaxUnits},
	{"fields", "200 flow fields, solved across a walled map", scene.Far, 20, 1, nil, scenario.MaxUnits},
	{"melee", "armies in which nearly all strike blows", scene.Melee, 10, 1, nil, scenario.MaxUnits},
	{"meshes", "animated meshes, from close by", scene.Parade, 5, 4, circling(50, 22), scenario.MaxUnits},
	{"sprites", "sprites, from afar", scene.Parade, 5, 4, circling(260, 25), scenario.MaxUnits},
	{"battle", "a whole battle: marching, fighting, dying and drawing", scene.Battle, 10, 1, rising, scenario.MaxUnits},
	{"archery", "archers who stand and shoot, with an arrow in the air for each", scene.Archery, 30, 1, nil, scenario.MaxUnits},
	{"siege", "fences, towers and houses that are struck, shot at and burnt", scene.Siege, 70, 1, skirting, scenario.MaxUnits},
	{"particles", "fountains of sparks, with a particle in place of each unit", scene.Fountains, 0, 4, overlooking, scenario.MaxParticles},
	{"empires", "16 computer-led nations that gather, build, train and fight", scene.Empires, 50, 1, nil, scenario.MaxUnits / 2},
	{"wildlife", "the meadow's food chain, through a short day and night", scene.Wildlife, 10, 1, nil, scene.MostAnimals},
	{"wizards", "casters who stand and cast, with 100 different skills among them", scene.Wizards, 60, 1, nil, scene.MostWizards},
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
		"avoidance": {20_000, 60}, "fields": {2_000, 30}, "melee": {10_000, 60},
		"meshes": {300, 10}, "sprites": {5_000, 10}, "battle": {2_000, 24},
		"archery": {3_000, 40}, "siege": {600, 10}, "particles": {20_000, 10},
		"empires": {2_000, 20}, "wildlife": {1_000, scene.WildlifeDay}, "wizards": {2_000, 40},
	}},
	{"standard", image.Pt(1920, 1080), 4, 5, 0, map[string]Load{
		"avoidance": {100_000, 400}, "fields": {20_000, 200}, "melee": {100_000, 400},
		"meshes": {4_000, 400}, "sprites": {100_000, 400}, "battle": {100_000, 300},
		"archery": {100_000, 200}, "siege": {20_000, 200}, "particles": {1_000_000, 400},
		"empires": {100_000, 200}, "wildlife": {100_000, scene.WildlifeDay}, "wizards": {100_000, 200},
	}},
	{"million", image.Pt(3840, 2160), 4, 5, 0, map[string]Load{
		"avoidance": {1_000_000, 200}, "fields": {200_000, 200}, "melee": {1_000_000, 200},
		"meshes": {16_000, 200}, "sprites": {1_000_000, 200}, "battle": {1_000_000, 200},
		"archery": {1_000_000, 50}, "siege": {200_000, 100}, "particles": {4_000_000, 200},
		"empires": {1_000_000, 60}, "wildlife": {scene.MostAnimals, scene.WildlifeDay}, "wizards": {scene.MostWizards, 50},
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

// skirting moves north along the first front of a siege, looking over the besiegers at the town.
func skirting(ground navmesh.Point, _ int, _ image.Point) []scenario.Viewpoint {
	front := navmesh.Point{X: 36 * navmesh.Metre, Y: ground.Y / 2}
	return []scenario.Viewpoint{
		{Target: front, Distance: 45, Bearing: 110, Pitch: 22},
		{Target: navmesh.Point{X: front.X, Y: front.Y - 10*navmesh.Metre}, Distance: 70, Bearing: 60, Pitch: 28},
	}
}

// overlooking keeps the whole of a small, square map in sight, and turns a little.
func overlooking(ground navmesh.Point, _ int, _ image.Point) (views []scenario.Viewpoint) {
	for _, bearing := range []float64{0, 10} {
		views = append(views, scenario.Viewpoint{Target: navmesh.Point{X: ground.X / 2, Y: ground.Y / 2}, Distance: 1.7 * ground.X.Metres(), Bearing: bearing, Pitch: 50})
	}
	return views
}
