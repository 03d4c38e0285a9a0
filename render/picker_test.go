package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func idsOf(ids bitmap.Bitmap) (list []uint32) {
	ids.Range(func(id uint32) { list = append(list, id) })
	return list
}

func TestPickerFindsTheFrontUnitThatNoHillHides(t *testing.T) {
	s := openScene(t, hillyField(t, ridge)+army("near", "Red", "swordsman", 1, 100, 141)+army("far", "Red", "swordsman", 1, 100, 140)+army("hidden", "Blue", "swordsman", 1, 100, 60))
	p, size := must(s.renderer.Picker()), image.Pt(side, side)
	at := func(c Camera, x, y, reach float64) int {
		if unit := must(p.At(Frame{Camera: c}, x, y, reach)()); unit.Stats != nil {
			return int(unit.ID)
		}
		return -1
	}
	low, high := Camera{Target: s.placeOf(1), Distance: 8, Pitch: 10}, Camera{Target: s.placeOf(2), Distance: 400, Pitch: 90}
	behind, across := low, Camera{Target: metres(100, 130), Distance: 40, Pitch: 5}
	behind.Bearing = 180
	hidden := s.pixelOf(across, size, s.placeOf(2))
	for what, c := range map[string][2]int{
		"from the south":      {at(low, side/2, side/2-8, 0), 0},
		"from the north":      {at(behind, side/2, side/2-8, 0), 1},
		"beside them":         {at(low, side/2+12, side/2-8, 2), -1},
		"near a speck":        {at(high, side/2+3, side/2, 4), 2},
		"farther from that":   {at(high, side/2+7, side/2, 4), -1},
		"through the ridge":   {at(Camera{Target: s.placeOf(2), Distance: 55, Pitch: 5}, side/2, side/2, 2), -1},
		"behind the camera's": {at(Camera{Target: metres(100, 180), Distance: 10, Pitch: 5, Bearing: 180}, side/2, side/2, 2), -1},
	} {
		if c[0] != c[1] {
			t.Errorf("%s it finds %d, want %d", what, c[0], c[1])
		}
	}
	if got := idsOf(must(p.Find(Frame{Camera: across}, Sieve{Area: image.Rectangle{hidden, hidden}.Inset(-1), Armies: func(id scenario.ArmyID) bool { return id == 2 }}))); !slices.Equal(got, []uint32{2}) {
		t.Errorf("a box round the hidden one finds %v", got)
	}
}

func TestBoxTakesATurnedBuildingByItsShapeAndNotItsBounds(t *testing.T) {
	s := openScene(t, "[map]\nsize = [64, 64]\n[unit.barracks]\nwidth = 10\ndepth = 10\n[[building]]\nnation = \"Red\"\nunit = \"barracks\"\nat = [32, 32]\nfacing = 45\n")
	p, f := must(s.renderer.Picker()), Frame{Camera: Above(navmesh.Rect{Max: metres(64, 64)}, image.Pt(side, side))}
	for area, want := range map[image.Rectangle]bool{image.Rect(20, 31, 26, 33): true, image.Rect(20, 20, 28, 28): false, image.Rect(31, 31, 32, 32): true} {
		if got := must(p.Find(f, Sieve{Area: area})) != nil; got != want {
			t.Errorf("%v takes it: %v", area, got)
		}
	}
}

func TestAirBesideATallRoofDoesNotHideTheBuildingBehindIt(t *testing.T) {
	s := openScene(t, `map.size = [200, 200]
unit = { castle = { width = 10, depth = 10, height = 10 }, barracks = { width = 4, depth = 4 } }
building = [{ nation = "Red", unit = "castle", at = [100, 100] }, { nation = "Red", unit = "barracks", at = [100, 86] }]
`)
	p := must(s.renderer.Picker())
	for north, want := range map[int]scenario.UnitID{86: 1, 90: 0} {
		unit := must(p.At(Frame{Camera: Camera{Target: navmesh.Point{X: 100 * navmesh.Metre, Y: navmesh.Length(north) * navmesh.Metre}, Distance: 400, Pitch: 45}}, side/2, side/2, 0)())
		if unit.Stats == nil || unit.ID != want {
			t.Errorf("aimed at y = %d it finds %+v, want %d", north, unit, want)
		}
	}
}

func TestSurveyAgreesWithTheUnitsThemselves(t *testing.T) {
	s := openScene(t, "[map]\nsize = [60000, 200]\n[unit.ailing]\nbase = \"swordsman\"\nheal = -100\n"+
		army("a", "Red", "swordsman", 4500, 59900, 100)+army("b", "Blue", "ailing", 129, 100, 100)+army("c", "Red", "swordsman", 1, 300, 100))
	s.runTo(4)
	p, units := must(s.renderer.Picker()), must(s.world.Units())
	if got := must(p.Find(Frame{Camera: Camera{Distance: 1, Pitch: 90}}, Sieve{})).Count(); got != len(units) {
		t.Errorf("it finds %d of %d", got, len(units))
	}
	var ids bitmap.Bitmap
	var x, count int64
	want := make([]Share, 3)
	for _, u := range slices.DeleteFunc(slices.Clone(units), func(u sim.Unit) bool { return u.ID%3 == 1 }) {
		ids.Set(uint32(u.ID))
		x, count = x+int64(u.Position.X), count+1
		want[u.Army] = Share{u.Army, want[u.Army].Count + 1, float64(u.Health) / float64(units[0].Health)}
	}
	ids.Set(1_000_000) // of nobody
	got := must(p.Survey(ids)())
	if int64(got.Centre.X) != x/count || !slices.EqualFunc(got.Shares, want, func(a, b Share) bool { return a.Count == b.Count && math.Abs(a.Health-b.Health) < 0.01 }) {
		t.Errorf("got %v at %v, want %v at %v", got.Shares, got.Centre, want, x/count)
	}
	if again := must(p.Again(got.Unit)()); again.Unit != units[got.Unit.ID] {
		t.Errorf("one of them is %+v, want %+v", again.Unit, units[got.Unit.ID])
	}
}

func TestPickerFindsRecruitsAndTellsIdleWorkersFromLadenOnes(t *testing.T) {
	s := openScene(t, `unit.keep = { base = "fence", trains = ["worker"] }
unit.worker.build_time = 1
resource.lumber = { time = 0.2, store = "keep" }
economy.max_buildings = 500
building = [{ nation = "Red", unit = "keep", at = [100, 80] }]
order = [{ army = "a", do = "gather", resource = "lumber" }, { nation = "Red", do = "train", unit = "worker" }]
forest = [{ rectangle = [100, 100, 104, 104] }]
`+field+army("a", "Red", "worker", 1, 102, 99))
	s.runTo(60)
	p, f, recruit := must(s.renderer.Picker()), Frame{Camera: Camera{Distance: 1, Pitch: 90}}, uint32(s.world.Scenario().Economy.FirstRecruit)
	all, idle := must(p.Find(f, Sieve{})), must(p.Find(f, Sieve{Idle: true}))
	if !slices.Equal(idsOf(all), []uint32{0, 1, recruit}) || !slices.Equal(idsOf(idle), []uint32{recruit}) || recruit < 2*s.renderer.view.Slots {
		t.Errorf("it finds %v, of whom %v are idle; recruits begin at %d", idsOf(all), idsOf(idle), recruit)
	}
	if survey := must(p.Survey(all)()); survey.Count != 3 || survey.Loaded != 1 || survey.Unit.Load == 0 {
		t.Errorf("the survey is %+v", survey)
	}
}

func TestMarksShowAtEveryLevelByShapeAndHealth(t *testing.T) {
	s := openScene(t, "[map]\nsize = [64, 64]\n[unit.swordsman]\nheal = \"0 - $health\"\n[[relation]]\nbetween = [\"Red\", \"Blue\"]\nstate = \"war\"\n"+army("a", "Red", "swordsman", 1, 32, 32))
	s.runTo(1)
	p, red, blue := must(s.renderer.Picker()), scenario.NationID(0), scenario.NationID(1)
	marked := func(distance float64, m Marks) *image.RGBA {
		p.Mark(m)
		return s.draw(Frame{Camera: Camera{Target: s.placeOf(0), Distance: distance, Pitch: 60}})
	}
	isLush := func(c color.RGBA) bool { return c.G > 200 && exceeds(c.G, c.R, c.B) }
	for level, distance := range map[string]float64{"mesh": 5.5, "sprite": 9, "speck": 60} {
		s.choose(nil)
		plain := marked(distance, Marks{})
		if !slices.Equal(marked(distance, Marks{Rings: MarkChosen, Bars: MarkChosen}).Pix, plain.Pix) {
			t.Errorf("a %s that is not chosen is marked", level)
		}
		s.choose(bitmap.Bitmap{1})
		own, hostile := marked(distance, Marks{Rings: MarkChosen, Viewer: &red}), marked(distance, Marks{Rings: MarkChosen, Viewer: &blue})
		if slices.Equal(own.Pix, plain.Pix) || slices.Equal(own.Pix, hostile.Pix) != (level == "speck") {
			t.Errorf("a chosen %s has no mark, or the wrong one for its enemy", level)
		}
		if ring, bar := countOf(own, isLush), countOf(marked(distance, Marks{Bars: MarkChosen}), isLush); level != "speck" && min(ring, bar) == 0 {
			t.Errorf("a %s has %d green pixels in its mark, and %d in its bar", level, ring, bar)
		}
	}
	s.runTo(18)
	s.choose(nil)
	if dying := marked(5, Marks{Rings: MarkHurt}); countOf(dying, isLush) > 0 || countOf(dying, isRed) <= countOf(marked(5, Marks{}), isRed) {
		t.Error("the dying have no red mark")
	}
}

func (s scene) choose(ids bitmap.Bitmap) {
	s.Helper()
	if err := must(s.renderer.Picker()).Choose(ids); err != nil {
		s.Fatal(err)
	}
}
