package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	smallMeadow = "map = { size = [60, 60] }\n"
	// Its colour is that of nothing else.
	magenta       = "color = \"#ff00ff\"\nopacity = 1\nsprite = \"spark\"\n"
	redFightsBlue = "[[relation]]\nbetween = [\"Red\", \"Blue\"]\nstate = \"war\"\n"
)

func isMagenta(c color.RGBA) bool { return exceeds(c.R, c.G) && exceeds(c.B, c.G) }

func plumeAt(emitter string, x, y float64, more string) string {
	return fmt.Sprintf("[[plume]]\nemitter = %q\nat = [%v, %v]\n%s\n", emitter, x, y, more)
}

func overMeadow(lag float64) Frame {
	return Frame{Camera: Above(navmesh.Rect{Max: metres(60, 60)}, image.Pt(side, side)), Lag: lag}
}

func (s scene) particles() (shown, dropped int) {
	s.Helper()
	counts, err := s.renderer.Count()()
	if err != nil {
		s.Fatal(err)
	}
	return counts.Particles, counts.DroppedParticles
}

// magentaIn counts those pixels in some columns of a picture.
func magentaIn(picture *image.RGBA, from, to int) (count int) {
	for i := range side * side {
		if x := i % side; x >= from && x < to && isMagenta(picture.RGBAAt(x, i/side)) {
			count++
		}
	}
	return count
}

func TestAPlumeKeepsItsRateForItsTimeAndABurstGoesOffOnce(t *testing.T) {
	s := openScene(t, smallMeadow+"[emitter.steady]\nrate = 1000\nlife = 1\n"+magenta+"[emitter.sudden]\nburst = 77\nlife = 0.5\n"+magenta+
		plumeAt("steady", 30, 30, "tick = 10\nuntil = 40")+plumeAt("sudden", 20, 20, "tick = 70"))
	for _, step := range [][2]int{{9, 0}, {20, 500}, {35, 1000}, {55, 250}, {69, 0}, {75, 77}, {80, 0}} {
		s.runTo(scenario.Tick(step[0]))
		s.draw(overMeadow(0))
		if shown, dropped := s.particles(); max(shown-step[1], step[1]-shown) > step[1]/100 || dropped != 0 {
			t.Errorf("tick %d shows %d and drops %d, want %d", step[0], shown, dropped, step[1])
		}
	}
}

func TestAPlumeThatIsEmptyMostOfTheTimeKeepsItsRate(t *testing.T) {
	s := openScene(t, smallMeadow+"[emitter.e]\nrate = 5\nlife = 0.05\n"+plumeAt("e", 30, 30, ""))
	births := 0
	for tick := range scenario.Tick(80) {
		s.runTo(tick)
		s.draw(overMeadow(0))
		shown, _ := s.particles()
		births += shown
	}
	if births < 10 || births > 30 {
		t.Errorf("%d were born in 4 s, at 5 a second", births)
	}
}

func TestAFullPoolThinsEverySourceAlike(t *testing.T) {
	s := openScene(t, "max_particles = 400\n"+smallMeadow+"[emitter.e]\nrate = 100000\nshape = \"box\"\nextent = [12, 25, 0]\nsize = 1.6\n"+magenta+
		plumeAt("e", 15, 30, "")+plumeAt("e", 45, 30, ""))
	picture := s.draw(overMeadow(0))
	if shown, dropped := s.particles(); shown < 340 || shown > 400 || shown+dropped != 200_000 {
		t.Errorf("%d are shown and %d dropped", shown, dropped)
	}
	if first, last := magentaIn(picture, 0, side/2), magentaIn(picture, side/2, side); min(first, last) < max(first, last)*3/4 || first == 0 {
		t.Errorf("the plumes cover %d and %d pixels", first, last)
	}
}

func TestAPoolThatWasEverFullIsWarnedOf(t *testing.T) {
	s := openScene(t, "max_particles = 400\n"+smallMeadow+"[emitter.e]\nburst = 300\nlife = 0.2\n"+
		plumeAt("e", 15, 30, "")+strings.Repeat(plumeAt("e", 45, 30, "tick = 5"), 2))
	s.runTo(1)
	if s.draw(overMeadow(0)); len(s.renderer.Warnings()) > 0 {
		t.Errorf("with room to spare, it warns of %q", s.renderer.Warnings())
	}
	for _, tick := range []scenario.Tick{6, 10} {
		s.runTo(tick)
		s.draw(overMeadow(0))
	}
	if got := s.renderer.Warnings(); len(got) != 1 || !strings.Contains(got[0], "wanted 600 and the pool holds 400; raise max_particles") {
		t.Errorf("it warns of %q", got)
	}
}

func TestFireArrowsThatATechnologyBringsTrailAndTheirFiresGiveLight(t *testing.T) {
	s := openScene(t, smallMeadow+`unit.victim = { base = "archer", health = 10000, abilities = ["burn"], fire.growth = 0.1 }
technology = [{ name = "pitch", applies = ["archer"], effects = ["missile.look = fire_arrow", "missile.ignite = 1"] }]
order = [{ tick = 2, do = "switch_on", nation = "Red", technology = "pitch" }]
[emitter.flame]
size = 3
opacity = 0
light = 40
light_color = "#ff0000"
[emitter.trail]
size = 4
`+magenta+redFightsBlue+army("a", "Red", "archer", 4, 30, 25)+army("b", "Blue", "victim", 4, 25, 10))
	red := func(picture *image.RGBA) uint8 { return picture.RGBAAt(side/4, side/6).R }
	before, trails, lit := red(s.draw(overMeadow(0))), false, false
	for tick := scenario.Tick(10); tick < 200 && (!trails || !lit); tick += 5 {
		s.runTo(tick)
		picture := s.draw(overMeadow(0))
		trails, lit = trails || countOf(picture, isMagenta) > 0, lit || red(picture) > before+10
	}
	if !trails || !lit {
		t.Errorf("trails: %v, light: %v", trails, lit)
	}
}

func TestParticlesLookTheSameWhateverWasDrawnBeforeAndInAnyOrderOfThreads(t *testing.T) {
	text := smallMeadow + plumeAt("smoke_column", 30, 30, "scale = 3") + plumeAt("flame", 30, 30, "scale = 9") + plumeAt("flame", 33, 31, "scale = 9")
	s := openScene(t, text)
	for tick := range scenario.Tick(6) {
		s.runTo(tick)
		s.draw(overMeadow(0.3))
	}
	want := s.draw(overMeadow(0.5))
	if bytes.Equal(want.Pix, s.draw(overMeadow(0)).Pix) {
		t.Error("nothing moves between ticks")
	}

	device, err := gpu.Open(gpu.Options{Strict: true, Reverse: true, GroupSize: 32})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	if s.world, err = sim.Open(device, s.world.Scenario()); err != nil {
		t.Fatal(err)
	}
	defer s.world.Close()
	if s.renderer, err = Open(s.world, Options{Size: image.Pt(side, side)}); err != nil {
		t.Fatal(err)
	}
	defer s.renderer.Close()
	if s.runTo(5); !bytes.Equal(want.Pix, s.draw(overMeadow(0.5)).Pix) {
		t.Error("a single frame differs from the last of a film")
	}
}

func TestAFlameLightsTheGroundNearItAndAWallHidesIt(t *testing.T) {
	s := openScene(t, "map = { size = [60, 60], walls = [[40, 40, 50, 50]] }\n[emitter.e]\nrate = 10\nsize = 0\nlight = 12\nlight_color = \"#ff0000\"\n"+
		"[emitter.low]\nrate = 100\nsize = 1.5\n"+magenta+strings.Repeat(plumeAt("e", 15, 15, ""), 8)+plumeAt("low", 45, 45, ""))
	picture := s.draw(overMeadow(0))
	if near, far := picture.RGBAAt(side/4, side/4), picture.RGBAAt(3*side/4, side/4); !exceeds(near.R, far.R) {
		t.Errorf("the ground is %v by the flame, and %v far from it", near, far)
	}
	if shown, _ := s.particles(); shown != 100 || countOf(picture, isMagenta) != 0 {
		t.Errorf("%d particles inside the wall show in %d pixels", shown, countOf(picture, isMagenta))
	}
}

func TestParticlesAreBornOnHillsAndDoNotFallThroughThem(t *testing.T) {
	var slope bytes.Buffer
	file := filepath.Join(t.TempDir(), "slope.png")
	if err := png.Encode(&slope, &image.Gray{Pix: []uint8{0, 255, 0, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, slope.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	s := openScene(t, fmt.Sprintf("map = { size = [60, 60], heightmap = %q, heights = [500, 520] }\n", file)+
		"[emitter.e]\nrate = 5\nvelocity = [0, 0, -1000]\nsize = 4\n"+magenta+plumeAt("e", 15, 30, "")+plumeAt("e", 45, 30, ""))
	picture := s.draw(overMeadow(0))
	if low, high := magentaIn(picture, 0, side/2), magentaIn(picture, side/2, side); low < 4 || high < 4 {
		t.Errorf("%d pixels show low on the slope, and %d high on it", low, high)
	}
}

func TestATrailStaysWhereItsUnitLeftIt(t *testing.T) {
	s := openScene(t, smallMeadow+"unit.swordsman = { speed = 10, acceleration = 50 }\n[emitter.e]\non = \"unit\"\nper_metre = 4\nleast_speed = 1\nlife = 8\nsize = 3\n"+magenta+
		army("a", "Red", "swordsman", 1, 10, 30)+"[[order]]\narmy = \"a\"\ndo = \"move\"\nto = [50, 30]\n")
	for tick := scenario.Tick(0); tick <= 130; tick += 10 {
		s.runTo(tick)
		s.draw(overMeadow(0))
	}
	picture := s.draw(overMeadow(0))
	if behind, before := magentaIn(picture, side/3, 2*side/3), magentaIn(picture, 0, side/10); s.placeOf(0).X < 49_000 || behind < side/3 || before > 0 {
		t.Errorf("at rest at %v, it has %d pixels of trail on its way, and %d where it never was", s.placeOf(0), behind, before)
	}
}

func TestEachCauseEmitsInABattleAndNoneChangesItsHash(t *testing.T) {
	battle := smallMeadow + `unit.arsonist = { missile.ignite = 1 }
unit.fence = { health = 60, fire.flammability = 1, fire.growth = 0.5 }
unit.swordsman = { health = 40 }
building = [{ nation = "Blue", unit = "fence", at = [30, 10] }]
` + redFightsBlue + army("a", "Red", "arsonist", 4, 30, 25) + army("b", "Red", "swordsman", 4, 10, 50) + army("c", "Blue", "swordsman", 4, 13, 50)
	// Each cause has a colour of its own.
	causes := []string{"unit", "flame", "fire", "flight", "blow", "death", "collapse", "strike"}
	emitters := ""
	colors := map[color.RGBA]string{}
	for i, cause := range causes {
		paint := color.RGBA{R: 255, G: uint8(16 * i), B: 255, A: 255}
		colors[paint] = cause
		emitters += fmt.Sprintf("[emitter.on_%s]\non = %[1]q\n%s = 20\nlife = 0.5\nextent = [8, 8, 0]\noffset = [0, 0, 3]\nsize = 4\nsprite = \"beam\"\nglow = 0.004\nopacity = 1\ncolor = \"#ff%02xff\"\n",
			cause, []string{"rate", "burst"}[i/4], paint.G)
	}
	drawn := openScene(t, battle+emitters)
	const ticks = 160
	for tick := scenario.Tick(0); tick <= ticks; tick += 4 {
		drawn.runTo(tick)
		picture := drawn.draw(overMeadow(0))
		for i := range side * side {
			c := picture.RGBAAt(i%side, i/side)
			if c.R > 250 && c.B > 250 {
				delete(colors, color.RGBA{R: 255, G: (c.G + 8) &^ 15, B: 255, A: 255})
			}
		}
	}
	for _, cause := range colors {
		t.Errorf("nothing came of %q", cause)
	}
	got, err := drawn.world.Hash()
	plain := openUndrawn(t, "max_particles = 0\n"+battle)
	plain.runTo(ticks)
	if want, otherErr := plain.world.Hash(); got != want || err != nil || otherErr != nil {
		t.Errorf("the hash is %v, and %v without particles (%v, %v)", got, want, err, otherErr)
	}
}

func TestAnArrowShowsInFlightWithNoParticles(t *testing.T) {
	s := openWith(t, "max_particles = 0\n"+smallMeadow+redFightsBlue+army("a", "Red", "archer", 1, 5, 30)+army("b", "Blue", "pedestrian", 1, 55, 30), Options{Size: image.Pt(side, side), Samples: 1})
	empty, lastX := s.draw(overMeadow(0)), 0
	moves := 0
	for tick := scenario.Tick(2); tick < 100 && moves < 4; tick += 2 {
		s.runTo(tick)
		picture := s.draw(overMeadow(0.5))
		for i := range side * side {
			if x, y := i%side, i/side; x > max(lastX+2, side/4) && x < 3*side/4 && exceeds(empty.RGBAAt(x, y).G, picture.RGBAAt(x, y).G) {
				lastX = x
				moves++
				break
			}
		}
	}
	if moves < 4 {
		t.Errorf("an arrow was seen at %d places on its way", moves)
	}
}
