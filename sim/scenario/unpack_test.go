package scenario

import (
	"encoding/binary"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/archive"
)

// forged returns the pack of a scenario whose origin has been tampered with.
func forged(t testing.TB, text string, tamper func(*origin, *catalogueTexts)) []byte {
	t.Helper()
	s, texts := parsed(t, text), shipped().texts
	tamper(s.origin, &texts)
	s.origin.builtins = &catalogues{texts: texts}
	return packOf(t, s)
}

func TestPackKeepsTheBuiltinRulesOfItsDay(t *testing.T) {
	s, err := Unpack("a.save", forged(t, duel+"[economy]", func(o *origin, texts *catalogueTexts) {
		o.changes = changes("army.east.unit=pikeman")
		// In that release knights were pikemen, and the field headway was yet to come.
		texts.units = regexp.MustCompile(`(?m)^(speed|headway) = .*$`).ReplaceAllString(texts.units, "")
		texts.units = strings.NewReplacer("knight", "pikeman", "\n[default.all]", "\n[default.all]\nspeed = 1.25").Replace(texts.units)
		texts.resources = strings.Replace(texts.resources, "start = 500", "start = 7", 1)
		texts.emitters = "[emitter.mist]\nrate = 1"
	}))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []*Scenario{s, repacked(t, s), changed(t, s, "unit.pikeman.mass=9")} {
		pikeman := s.Types[1]
		wantEqual(t, []string{pikeman.Name, pikeman.Look.Model, s.Particles.Emitters[0].name}, []string{"pikeman", "swordsman", "mist"})
		wantEqual(t, []int{int(s.Types[0].Speed), int(pikeman.Headway.Milliseconds()), int(s.Nations[0].Stock[Iron])}, []int{1250, 100, 7000})
	}
}

// The file must never be renewed: it stands for the saves that users hold.
func TestPackOfVersion1StillOpens(t *testing.T) {
	pack, err := os.ReadFile("testdata/v1.pack")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Unpack("v1.pack", pack)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []int{int(s.Seed), int(s.Ticks), s.Armies[0].Count, s.Armies[2].Count, s.Map.Heightmap.Width, len(s.Types[0].Look.Packed)}, []int{5, 60, 2, 3, 2, 3})
	wantEqual(t, s.Cameras, []Camera{{Name: "path", Kind: KeyedCamera, Keys: []CameraKey{{1, Viewpoint{millimetres(2, 3), 4, 5, 6, 7}}}}})
}

func TestPackThatWillNotDoIsRefusedByName(t *testing.T) {
	sound := packOf(t, parsed(t, duel))
	for length := range sound {
		_, err := Unpack("a.save", sound[:length])
		wantFaults(t, err, "a.save: its scenario cannot be read, since it is damaged")
	}
	const unread, faulty = "cannot be read, since ", "has a fault: "
	inUnits := func(old, new string) []byte {
		return forged(t, duel, func(_ *origin, c *catalogueTexts) { c.units = strings.Replace(c.units, old, new, 1) })
	}
	for cause, pack := range map[string][]byte{
		unread + "it is damaged":               append(slices.Clone(sound), 0),
		unread + "it was packed by a later":    append([]byte{packVersion + 1}, sound[1:]...),
		unread + `its name, "/", could not be`: slices.Concat(sound[:2], []byte("/"), sound[3:]),
		unread + "it has over 100000 files":    slices.Concat(sound[:len(sound)-3], binary.AppendUvarint(nil, maxPackItems+1), make([]byte, 3*maxPackItems)),
		unread + "it has over 256 changes":     forged(t, duel, func(o *origin, _ *catalogueTexts) { o.changes = make([]Change, maxChanges+1) }),
		unread + "its text has 8388609 bytes":  forged(t, duel, func(o *origin, _ *catalogueTexts) { o.text = make([]byte, 8*mebibyte+1) }),
		unread + "one of its catalogues":       inUnits("#", strings.Repeat("#", maxCatalogueBytes)),
		faulty + "s.toml:16: army.count = 0":   forged(t, duel, func(o *origin, _ *catalogueTexts) { o.text = []byte(edited(t, "123", "0")) }),
		faulty + "s.toml:1: a = [[[[":          forged(t, duel, func(o *origin, _ *catalogueTexts) { o.text = []byte("a = " + strings.Repeat("[", 1_000_000)) }),
		faulty + "units.toml:1: unit.wizard":   inUnits("[unit.wizard]", "[unit.witch]"),
		faulty + "a built-in type":             inUnits("blow_wait = 0.8", "blow_wait = '0'"),
		faulty + "resources.toml:1: resource":  forged(t, duel, func(_ *origin, c *catalogueTexts) { c.resources = "" }),
	} {
		_, err := Unpack("a.save", pack)
		if _, listed := errors.AsType[Faults](err); !listed || !strings.HasPrefix(err.Error(), "a.save: its scenario "+cause) {
			t.Errorf("got:  %.300v\nwant: %s", err, cause)
		}
	}
}

func TestSaveOrReplayIsNoScenario(t *testing.T) {
	inFolder(t, map[string]string{"save": archive.Save.Magic, "replay": archive.Replay.Magic})
	for _, name := range []string{"save", "replay"} {
		_, err := Load(name)
		wantFaults(t, err, name+": this is a "+name+", and not a scenario")
	}
}

// wantSoundOrRefused is what holds for any bytes.
func wantSoundOrRefused(t *testing.T, pack []byte) {
	s, err := Unpack("a.save", pack)
	if err == nil {
		if s.Files != nil {
			t.Errorf("it has the files %q", s.Files)
		}
		repacked(t, s)
		return
	}
	faults, _ := errors.AsType[Faults](err)
	if len(faults) == 0 || slices.ContainsFunc(faults, func(f Fault) bool { return f.File != "a.save" }) {
		t.Errorf("got %v", err)
	}
}

func FuzzUnpack(f *testing.F) {
	pack, err := os.ReadFile("testdata/v1.pack")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(pack)
	f.Add(forged(f, duel, func(_ *origin, c *catalogueTexts) { *c = leastCatalogues }))
	f.Fuzz(func(t *testing.T, pack []byte) { wantFrugal(t, len(pack), func() { wantSoundOrRefused(t, pack) }) })
}

var leastCatalogues = catalogueTexts{
	units:     "[unit.swordsman]\ntags = ['a']\n[unit.knight]\n[unit.wizard]\n[default.a]\nmass = '2 * $level'\n[[trigger]]\nname = 'x'\non = 'kill'\napplies = ['a']\nheal = 1",
	resources: "resource = { iron = {}, gold = { mine = 'knight' }, lumber = {}, population = {} }",
	emitters:  "[emitter.mist]\nrate = 1",
}

// FuzzCatalogues gets past the lengths that stop most of what FuzzUnpack tries.
func FuzzCatalogues(f *testing.F) {
	f.Add(leastCatalogues.units, leastCatalogues.resources, leastCatalogues.emitters)
	f.Fuzz(func(t *testing.T, units, resources, emitters string) {
		builtins := readCatalogues(catalogueTexts{units, resources, emitters}, shipped().defaults)
		err := builtins.err
		if err == nil {
			o := &origin{file: "s.toml", text: []byte(duel + "[economy]"), builtins: builtins, inputs: newInputs(contents{}, true)}
			_, err = o.read()
		}
		wantClear(t, err)
	})
}
