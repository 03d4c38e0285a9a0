package scenario

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/myriad-sim/myriad/navmesh/province"
)

func packOf(t testing.TB, s *Scenario) []byte {
	t.Helper()
	pack, err := s.Pack()
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// repacked also checks that the scenario packs to the same bytes again.
func repacked(t testing.TB, s *Scenario) *Scenario {
	t.Helper()
	pack := packOf(t, s)
	given := slices.Clone(pack)
	back, err := Unpack("a.save", given)
	if err != nil {
		t.Fatal(err)
	}
	if clear(given); !bytes.Equal(packOf(t, back), pack) || back.Files != nil {
		t.Errorf("it packs differently once unpacked, or has the files %q", back.Files)
	}
	return back
}

// wantSame compares two scenarios in all but where their files are.
func wantSame(t *testing.T, got, want *Scenario) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Scenario{}), cmp.AllowUnexported(province.Map{}, province.Province{}, Wildlife{}, ecologyRules{}, Skill{}, SkillLook{}, Emitter{}, Claims{}), cmpopts.IgnoreFields(Scenario{}, "Files"),
		cmpopts.IgnoreFields(Source{}, "File"), cmpopts.IgnoreFields(Look{}, "Packed"),
		cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Model" }, cmp.Transformer("base", filepath.Base))); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// furnished returns the files of a scenario that names every kind.
func furnished(t testing.TB) map[string]string {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 2, 2))
	picture.SetGray(1, 0, color.Gray{255})
	var encoded strings.Builder
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	const model = `{"buffers":[{"uri":"a%20b.bin"},{"uri":"data:,1"}],"images":[{"uri":"../skin.png"},{"uri":"gone.png"},{"uri":"../diary.txt"}]}`
	glb := "glTF\x02\x00\x00\x00\x00\x00\x00\x00" + string(binary.LittleEndian.AppendUint32(nil, uint32(len(model)))) + "JSON" + model
	return map[string]string{
		"in/s.toml": `version = 1
map = { file = "ground.map", cell = 8, heightmap = "hills.png", heights = [0, 2] }
paint = [{ terrain = "forest", mask = "../woods.png" }]
nation = [{ name = "Red" }]
army = [
  { name = "a", nation = "Red", unit = "cub", roster = 'lists\a.csv' },
  { name = "b", nation = "Red", unit = "owl", roster = "../in/lists/a.csv" },
  { name = "c", nation = "Red", unit = "knight", count = 4, at = [9, 9], formation = "shape.png" },
]
unit.fox = { model = "art/fox.gltf" }
unit.cub = { base = "fox" }
unit.owl = { model = "art/owl.glb" }
unit.ghost = { model = "art/ghost.glb" }
`,
		"in/ground.map": "type octile\nheight 3\nwidth 3\nmap\n...\n...\n..@\n", "in/lists/a.csv": "x,y\n1,2\n3,4\n", "in/lists/b.csv": "x,y\n5,6\n",
		"in/hills.png": encoded.String(), "woods.png": encoded.String(), "in/shape.png": encoded.String(),
		"in/art/fox.gltf": model, "in/art/owl.glb": glb, "in/art/a b.bin": "buffer", "in/skin.png": "image", "in/diary.txt": "private",
	}
}

func loaded(t testing.TB, name string) *Scenario {
	t.Helper()
	s, err := Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBuiltinScenariosComeBackFromAPack(t *testing.T) {
	for _, builtin := range Builtins() {
		s := loaded(t, builtin.Name)
		wantSame(t, repacked(t, s), s)
	}
}

func TestEveryKindOfFileComesBackFromAPack(t *testing.T) {
	inFolder(t, furnished(t))
	s := changed(t, loaded(t, "in/s.toml"), "army.a.roster=lists/b.csv", "army.c.count=3")
	for _, name := range []string{"in", "woods.png"} {
		if err := os.RemoveAll(name); err != nil {
			t.Fatal(err)
		}
	}
	back := repacked(t, s)
	wantSame(t, back, s)
	for _, unit := range back.Types[:2] {
		wantEqual(t, slices.Sorted(maps.Keys(unit.Look.Packed)), []string{"", "../skin.png", "a%20b.bin"})
		wantEqual(t, string(unit.Look.Packed["a%20b.bin"]), "buffer")
	}
	wantEqual(t, back.Armies[1].Source.File, "a.save(s.toml)")
	wantSame(t, changed(t, back, "army.c.unit=fox"), changed(t, s, "army.c.unit=fox"))
}

func TestPackSaysNothingOfWhereTheScenarioLay(t *testing.T) {
	inFolder(t, furnished(t))
	whole, err := filepath.Abs("in/s.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := packOf(t, loaded(t, "in/s.toml"))
	t.Chdir("in")
	for _, name := range []string{whole, "s.toml", "./s.toml"} {
		if !bytes.Equal(packOf(t, loaded(t, name)), want) {
			t.Errorf("as %s it packs differently", name)
		}
	}
}

func TestUnpackedScenarioReadsNothingFromTheDisk(t *testing.T) {
	inFolder(t, furnished(t))
	t.Chdir("in")
	for name, key := range map[string]string{"ground.map": "map.file", "hills.png": "map.heightmap", "../woods.png": "paint.mask", "shape.png": "army.formation"} {
		s := loaded(t, "s.toml")
		delete(s.origin.inputs.kept.files, name)
		_, err := Unpack("a.save", packOf(t, s))
		if err == nil || !strings.Contains(err.Error(), key+` = "`+name+`": "`+name+`": is not among the files`) {
			t.Errorf("without %s: got %v", name, err)
		}
	}
	s := loaded(t, "s.toml")
	clear(s.origin.inputs.kept.models)
	back, err := Unpack("a.save", packOf(t, s))
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, back.Types[0].Look.Packed, map[string][]byte{})
	wantEqual(t, changed(t, back, "unit.fox.model=art/fix.gltf").Types[0].Look.Hint(), "")
	_, err = back.With(changes("army.a.roster=lists/b.csv", "unit.owl.model=hills")...)
	if text := err.Error(); !strings.Contains(text, "is not among the files") || strings.Contains(text, "hills.png") {
		t.Errorf("got %v", err)
	}
}

func TestPackCarriesWhatAProgramMaySet(t *testing.T) {
	s := parsed(t, duel)
	s.Name, s.Seed, s.Ticks = "mine", math.MaxUint64, 0
	s.Cameras = []Camera{{Name: "above", Kind: AboveCamera}, {Name: "path", Kind: FollowingCamera, Default: true, Army: 1, Keys: []CameraKey{
		{0, Viewpoint{millimetres(-1, 2), 0.1, -3, 4, 0}}, {9, Viewpoint{Pitch: 90, Field: 1.0 / 3}},
	}}}
	wantSame(t, repacked(t, s), s)
	s = parsed(t, duel+"[[camera]]\nname = 'a'\nat = [1, 1]")
	s.Cameras = nil
	wantSame(t, repacked(t, s), s)
}

func TestPackRefusesWhatItWouldLose(t *testing.T) {
	inFolder(t, furnished(t))
	const lost = "a program has changed its "
	for _, c := range []struct {
		cause string
		alter func(*Scenario)
	}{
		{lost + "MaxUnits", func(s *Scenario) { s.MaxUnits++ }},
		{lost + "Armies", func(s *Scenario) { s.Armies[0].Starts[1].Y++ }},
		{lost + "Armies", func(s *Scenario) { s.Armies[2].Formation.Mask.White[0] = true }},
		{lost + "Map", func(s *Scenario) { s.Map.Heightmap.Shades[3]++ }},
		{lost + "Map", func(s *Scenario) { s.Map.Paints[0].Stencil.Marked.Set(0) }},
		{lost + "Types", func(s *Scenario) { s.Types[0].Look.Scale = 2 }},
		{lost + "Nations", func(s *Scenario) { s.Nations[0].Name = "red" }},
		{lost + "Orders", func(s *Scenario) { s.Orders = append(s.Orders, Order{}) }},
		{lost + "Economy", func(s *Scenario) { s.Economy = &Economy{} }},
		{lost + "Tactics", func(s *Scenario) { s.Tactics.NoRear = true }},
		{"a program built it", func(s *Scenario) { *s = Scenario{Name: "s"} }},
		{"it has 2000000001 ticks", func(s *Scenario) { s.Ticks = MaxTicks + 1 }},
		{`its camera "a" has no keys`, func(s *Scenario) { s.Cameras = []Camera{{Name: "a", Kind: KeyedCamera}} }},
		{`its camera "" has a distance`, func(s *Scenario) { s.Cameras = []Camera{{Keys: []CameraKey{{0, Viewpoint{Pitch: math.NaN()}}}}} }},
	} {
		s := loaded(t, "in/s.toml")
		c.alter(s)
		_, err := s.Pack()
		wantFaults(t, err, "s: cannot be packed, since "+c.cause)
	}
}
