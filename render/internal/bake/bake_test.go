package bake

import (
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

func TestPosesAreTheFilesOwnWithoutRoles(t *testing.T) {
	p := newSoldier()
	p.carry(func(_ int, share float64) vec { return vec{5, 2, 3 * share} })
	m := mustBake(t, &p.Model, recipe(death, walk))
	near(t, "the fall's miss", worstMiss(m, &p.Model, 0, death), 0, 0.002)
	near(t, "the march's miss", worstMiss(m, &p.Model, 1, walk), 0, 0.005)
	if want := (Clip{Name: "march", Seconds: 1, First: 31, Frames: 31}); m.Clips[1] != want || m.Sprites.Paint != nil {
		t.Errorf("clip %+v, want %+v and no sprites", m.Clips[1], want)
	}
	near(t, "the standing height", float64(m.Standing[1]), 1.8, 1e-4)
	for beyond, end := range map[float64]float64{-3: 0, math.NaN(): 0, 7: 1, math.Inf(1): 1} {
		if !slices.Equal(m.Pose(0, 0, beyond), m.Pose(0, 0, end)) {
			t.Errorf("the pose at %v s is not that at %v s", beyond, end)
		}
	}
}

func TestTurnIsAnticlockwiseFromAbove(t *testing.T) {
	m := mustBake(t, &newSoldier().Model, Recipe{Turn: 90})
	near(t, "the spear's tip, in x", float64(m.High[0]), 1.5, 1e-4)
}

func spinner(clip gltf.Clip, turns float64) *puppet {
	p := newPuppet(clip)
	p.block(0, cloth, vec{}, vec{2, 0.1, 0.1}, 1)
	p.move = func(_, _ int, share float64) (basis, vec) { return rotation(upright.y, 2*math.Pi*turns*share), vec{} }
	return p
}

func TestFastClipsGetMoreFramesAndLongOnesFewer(t *testing.T) {
	for _, c := range []struct{ seconds, turns, frames float64 }{{1, 6, 241}, {600, 1, 241}, {0, 0, 2}, {1e30, 1, 241}} {
		p := spinner(gltf.Clip{Seconds: c.seconds}, c.turns)
		m := mustBake(t, &p.Model, recipe(0))
		near(t, "the miss", worstMiss(m, &p.Model, 0, 0), 0, 0.02)
		near(t, "the number of frames", float64(m.Clips[0].Frames), c.frames, 0)
	}
}

func TestFramesAreThinnedToFit(t *testing.T) {
	restless := spinner(gltf.Clip{Seconds: 100}, 500)
	m := mustBake(t, &restless.Model, battle(0, 0, 0, 0))
	near(t, "a battle's frames", float64(m.Clips[death].First+m.Clips[death].Frames), 950, 50)

	big := []*mesh{{vertices: make([]Vertex, 10000)}}
	clips, err := schedule(slices.Repeat([]motion{{seconds: 2}}, 76), big, Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the share of the room used", float64((clips[75].First+clips[75].Frames)*10000*pointBytes)/frameBytes, 0.9, 0.1)
	if _, err := schedule(make([]motion, 5000), big, Recipe{}); err == nil {
		t.Error("5,000 clips of a big model were taken on")
	}
}

func TestNormalsSurvivePacking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := outlook(rapid.Float64Range(-4, 4).Draw(t, "heading"), rapid.Float64Range(-2, 2).Draw(t, "elevation")).z
		if got := unpackNormal(packNormal(n)); got.dot(n) < 0.9995 {
			t.Fatalf("%v came back as %v", n, got)
		}
	})
	for n, want := range map[vec][2]int8{{z: 1}: {0, 0}, {x: -1}: {-127, 0}, {1, -1, -2}: {95, -95}} {
		if got := packNormal(n); got != want {
			t.Errorf("%v is packed as %v, want %v", n, got, want)
		}
	}
}

func TestBadModelsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*puppet, *Recipe){
		"no triangles":             func(p *puppet, _ *Recipe) { p.Indices = nil },
		"three to a triangle":      func(p *puppet, _ *Recipe) { p.Indices = p.Indices[:4] },
		"index 99 is out of range": func(p *puppet, _ *Recipe) { p.Indices[3] = 99 },
		"material 7 is out":        func(p *puppet, _ *Recipe) { p.Vertices[0].Material = 7 },
		"clip 4 is out of range":   func(_ *puppet, r *Recipe) { r.Clips[0].Clip = 4 },
		"lasts NaN seconds":        func(p *puppet, _ *Recipe) { p.Clips[0].Seconds = math.NaN() },
		"idle, walk":               func(_ *puppet, r *Recipe) { r.Roles = true },
		"turn is +Inf":             func(_ *puppet, r *Recipe) { r.Turn = math.Inf(1) },
		"transparent":              func(p *puppet, _ *Recipe) { p.Materials[cloth].Cutoff = 2 },
		"not a number":             func(p *puppet, _ *Recipe) { p.rest.positions[5][1] = float32(math.NaN()) },
		`clip 0 ("wave")`:          func(p *puppet, _ *Recipe) { p.carry(func(_ int, s float64) vec { return vec{x: 1e30 * s} }) },
	} {
		p, r := newCube(gltf.Clip{Name: "wave", Seconds: 1}), recipe(0)
		spoil(p, &r)
		if _, err := Bake(&p.Model, r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestStrayVerticesAreLeftOut(t *testing.T) {
	p := newCube()
	p.vertex(0, cloth, vec{y: math.Inf(-1)}, vec{}, 0, 0)
	if m := mustBake(t, &p.Model, Recipe{}); m.Low != (mgl32.Vec3{-0.5, 0, -0.5}) {
		t.Errorf("the low bound is %v", m.Low)
	}
}

func TestBakingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := mustBake(t, &newSoldier().Model, battle(idle, walk, attack, death))
	runtime.GOMAXPROCS(5)
	if many := mustBake(t, &newSoldier().Model, battle(idle, walk, attack, death)); !slices.Equal(encode(one, ""), encode(many, "")) {
		t.Error("the two bakes differ")
	}
}

func TestContactSheetShowsEveryLevelAndClipInTheNationsColour(t *testing.T) {
	const clips = 76
	p := newCube(slices.Repeat([]gltf.Clip{{Name: "a\nb" + strings.Repeat("é", 500), Seconds: 0.1}}, clips)...)
	p.Materials[cloth] = p.Materials[livery]
	sheet := mustBake(t, &p.Model, recipe(make([]int, clips)...)).ContactSheet(color.RGBA{255, 0, 0, 255})
	const inner = sheetWidth - 2*sheetMargin
	const levelSide, frameSide = inner / MostLevels, inner / 2 / sheetFrames
	for what, at := range map[string]image.Point{
		"the last level":             {sheetMargin + levelSide*5/2, sheetMargin + labelHeight + levelSide/2},
		"the last clip's last frame": sheet.Rect.Max.Sub(image.Pt(1, 1).Mul(sheetMargin + frameSide/2)),
	} {
		if c := sheet.RGBAAt(at.X, at.Y); c.R < 100 || c.G != 0 {
			t.Errorf("%s is %v", what, c)
		}
	}
}

func TestSampleModelsKeepTheirPosesAndOutlines(t *testing.T) {
	folder := os.Getenv("MYRIAD_DATA")
	if folder == "" {
		t.Skip("MYRIAD_DATA does not name the folder of sample data")
	}
	for file, name := range map[string]string{
		"Fox.glb": "Run", "Knight.glb": "1H_Melee_Attack_Chop", "RiggedFigure.gltf": "", "BoxAnimated.glb": "", "SimpleSkin.gltf": "",
	} {
		t.Run(file, func(t *testing.T) {
			source, err := gltf.Load(filepath.Join(folder, "gltf", file))
			if err != nil {
				t.Fatal(err)
			}
			clip := max(0, slices.IndexFunc(source.Clips, func(c gltf.Clip) bool { return c.Name == name }))
			m := mustBake(t, source, recipe(clip))
			near(t, "the miss", worstMiss(m, source, 0, clip), 0, 0.02)
			if file != "SimpleSkin.gltf" { // which has no outline from the side
				near(t, "the last level's overlap", overlap(m, len(m.Levels)-1, 0, 0.3), 1, 0.3)
			}
		})
	}
}
