package scenario

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func TestTerrainsAreChangedAddedAndPaintedInOrder(t *testing.T) {
	layout := parsed(t, duel+`[[paint]]
terrain = "Ford"
rectangle = [3, 4, 1, 2]
[[paint]]
terrain = "mud"
line = [[0, 1], [10, 1]]
width = 4
[terrain.MUD]
land = 0.25
[terrain.ford]
water = 0.5
color = "#010203"`).Map
	want := append(navmesh.DefaultTerrains(), navmesh.Terrain{Name: "ford", Paces: [...]navmesh.Pace{1000, 500, 1000}, Color: color.RGBA{1, 2, 3, 255}})
	want[navmesh.Mud].Paces[navmesh.Land] = 250
	wantEqual(t, layout.Terrains, want)
	wantEqual(t, layout.Paints, []navmesh.Paint{
		{Terrain: 5, Outline: navmesh.Rect{Min: millimetres(1000, 2000), Max: millimetres(3000, 4000)}.Polygon()},
		{Terrain: navmesh.Mud, Outline: navmesh.Polygon{{X: 10_000}, {X: 10_000, Y: 3000}, {Y: 3000}, {}}},
	})
}

func TestMoverIsInherited(t *testing.T) {
	wantEqual(t, firstType(t, "skiff", "[unit.boat]\nmover = 'Water'\n[unit.skiff]\nbase = 'boat'").Mover, navmesh.Water)
}

func TestAThickLineBlocksWhatLiesWithinItsWidth(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		var line [5][2]float64
		var text []string
		for i := range line {
			line[i] = [2]float64{float64(random.IntN(41)), float64(random.IntN(41))}
			text = append(text, fmt.Sprintf("[%v, %v]", line[i][0], line[i][1]))
		}
		mesh, err := navmesh.Bake(parsed(t, "version = 1\nmap = {size = [40, 40], walls = [{width = 6, line = ["+strings.Join(text, ", ")+"]}]}").Map, 0)
		if err != nil {
			t.Fatal(err)
		}
		for i := range 40 * 40 {
			x, y := float64(i%40)+0.5, float64(i/40)+0.5
			beside, nearest := false, math.Inf(1)
			for j, to := range line[1:] {
				dx, dy, px, py := to[0]-line[j][0], to[1]-line[j][1], x-line[j][0], y-line[j][1]
				along := (px*dx + py*dy) / (dx*dx + dy*dy)
				clamped := min(max(along, 0), 1)
				distance := math.Hypot(px-clamped*dx, py-clamped*dy)
				beside, nearest = beside || along == clamped && distance <= 3, min(nearest, distance)
			}
			if free := mesh.Chart(0, navmesh.Land).Fits(millimetres(navmesh.Length(1000*x), navmesh.Length(1000*y))); free && beside || !free && nearest > 3.75 {
				t.Fatalf("line %v: [%v, %v] is %.2f m from it, and free is %v", text, x, y, nearest, free)
			}
		}
	}
}

func TestObstaclesBecomeOrdersAheadOfTheirTicksOthers(t *testing.T) {
	s := parsed(t, duel+"[[obstacle]]\ntick = 9\npolygon = [[0, 0], [1, 0], [0, 1]]\n[[obstacle]]\nuntil = 20\nline = [[0, 0], [200, 120]]\nwidth = 3")
	var got []string
	for _, order := range s.Orders {
		got = append(got, fmt.Sprint(order.Tick, order.Action, order.Obstacle))
		if err := s.checkObstacle(order); order.Action != AttackArmy && err != nil {
			t.Error(err)
		}
	}
	wantEqual(t, got, []string{fmt.Sprint(0, Block, 2), fmt.Sprint(0, AttackArmy, 0), fmt.Sprint(9, Block, 1), fmt.Sprint(20, Clear, 2)})
}

func TestWrongOrderAboutAnObstacleIsRefused(t *testing.T) {
	for want, order := range map[string]Order{
		"is negative":    {Action: Clear, Obstacle: -1},
		"not 2":          {Action: Block, Outline: []navmesh.Point{{}, {X: 1}}},
		"is off the map": {Action: Block, Outline: []navmesh.Point{{}, {X: 1}, {Y: 120_001}}},
		"has no area":    {Action: Block, Outline: []navmesh.Point{{}, {}, {X: 1, Y: 1}, {X: 5, Y: 5}}},
	} {
		if err := parsed(t, duel).checkObstacle(order); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func pngOf(t *testing.T, picture image.Image) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestATerrainMaskReadsTheSameHoweverItIsSaved(t *testing.T) {
	bounds := image.Rect(0, 0, 3, 2)
	for name, c := range map[string]struct {
		picture    draw.Image
		paper, ink color.Color
		invert     bool
	}{
		"grey":           {image.NewGray(bounds), color.Gray{100}, color.Gray{150}, false},
		"16 bits":        {image.NewGray16(bounds), color.Gray16{255}, color.White, false},
		"palette":        {image.NewPaletted(bounds, color.Palette{color.White, color.Black}), color.Black, color.White, false},
		"hidden white":   {image.NewNRGBA(bounds), color.NRGBA{255, 255, 255, 0}, color.NRGBA{255, 255, 255, 140}, false},
		"black on white": {image.NewRGBA(bounds), color.White, color.Black, true},
		"black on clear": {image.NewNRGBA64(bounds), color.Transparent, color.Black, true},
	} {
		t.Run(name, func(t *testing.T) {
			draw.Draw(c.picture, bounds, image.NewUniform(c.paper), image.Point{}, draw.Src)
			c.picture.Set(1, 0, c.ink)
			c.picture.Set(2, 1, c.ink)
			inFolder(t, map[string]string{"m.png": pngOf(t, c.picture)})
			s := parsed(t, fmt.Sprint(duel, "[[paint]]\nterrain = 'mud'\nmask = 'm.png'\ninvert = ", c.invert))
			wantEqual(t, s.Map.Paints[0].Stencil, &navmesh.Stencil{Width: 3, Height: 2, Marked: []uint64{0b100_010}})
			wantEqual(t, s.Files, []string{"m.png"})
		})
	}
}

func TestWrongGroundIsRefusedOnce(t *testing.T) {
	black := pngOf(t, image.NewGray(image.Rect(0, 0, 4, 4)))
	inFolder(t, map[string]string{
		"black.png": black, "cut.png": black[:len(black)-20], "text.png": "hello",
		"wide.png": pngOf(t, image.NewGray(image.Rect(0, 0, maxStencilSide+1, 1)))[:40],
	})
	const paint, obstacle = "[[paint]]\nterrain = 'mud'\n", "[[obstacle]]\nrectangle = [1, 1, 2, 2]\n"
	var many string
	for i := range 12 {
		many += fmt.Sprintf("[terrain.t%d]\n", i)
	}
	for tables, fault := range map[string]string{
		"[terrain.mud]\nland = 1.3":  "30: terrain.mud.land = 1.3: must be from 0.063 to 1.25 times the unit's speed, or 0",
		"[terrain.mud]\nland = 0.01": "30: terrain.mud.land = 0.01: must be from 0.063",
		"[terrain.mud]\nair = 0":     "30: terrain.mud.air = 0: must be from 0.063 to 1.25 times the unit's speed; no ground",
		"[terrain]\nland = 1":        "30: terrain.land = 1: must be in a table that names the terrain",
		"[[terrain]]\nland = 1":      "29: terrain: must be one table for each kind",
		many:                         "40: terrain.t11: a scenario may have at most 16 terrains",
		"[unit.a]\nmover = 'watter'": `30: unit.a.mover = 'watter': unknown mover; did you mean "water"?`,
		"[[paint]]\nterrain = 'forrest'\nrectangle = [1, 1, 2, 2]": `30: paint.terrain = 'forrest': unknown terrain; did you mean "forest"?`,
		paint:                                             "29: paint.rectangle: is missing; a paint needs one of rectangle, polygon, line, mask",
		paint + "polygon = [[1, 1], [2, 2]]":              "31: paint.polygon = [[...], [...]]: must have 3 to 10000 points, not 2",
		paint + "polygon = [1, 1, 2, 2, 3, 1]":            "31: paint.polygon = [1, 1, 2, 2, 3, 1]: must be a list of points",
		paint + "polygon = [[1, 1], [2, 2], [3, 3]]":      "31: paint.polygon = [[...], [...], [...]]: has no area",
		paint + "polygon = [[1, 1], [2, 2],\n[3, 121]]":   "32: paint.polygon = [3, 121]: is off the map",
		paint + "line = [[1, 1], [2, 2]]":                 "29: paint.width: is missing",
		paint + "line = [[1, 1], [2, 2]]\nwidth = 0":      "32: paint.width = 0: must be from 0.01 to 1000 m",
		paint + "line = [[1, 1], [1, 1]]\nwidth = 1":      "31: paint.line = [[...], [...]]: has no length",
		paint + "rectangle = [1, 1, 2, 2]\ninvert = true": "32: paint.invert = true: goes only with mask",
		paint + "mask = 'black.png'":                      `31: paint.mask = 'black.png': "black.png": has no light pixel`,
		paint + "mask = 'blak.png'":                       `31: paint.mask = 'blak.png': "blak.png": no such file; did you mean "black.png"?`,
		paint + "mask = 'cut.png'":                        `31: paint.mask = 'cut.png': "cut.png": is damaged`,
		paint + "mask = 'text.png'":                       `31: paint.mask = 'text.png': "text.png": is not a PNG`,
		paint + "mask = 'wide.png'":                       `31: paint.mask = 'wide.png': "wide.png": is 8193 by 1 pixels`,
		obstacle + "width = 2":                            "31: obstacle.width = 2: goes only with line",
		obstacle + "polygon = []":                         "31: obstacle.polygon = []: an obstacle has rectangle or polygon, not both",
		obstacle + "tick = 5\nuntil = 5":                  "32: obstacle.until = 5: must be later than tick 5",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+tables, "s.toml:"+fault) })
	}
	wantRefused(t, edited(t, "[map]", "[map]\nwalls = [[[1, 1], [2, 2], [3, 1]]]"), "s.toml:4: map.walls = [[...], [...], [...]]: must be [x0, y0, x1, y1], {polygon")
}
