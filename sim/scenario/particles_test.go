package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func emitterNamed(t *testing.T, s *Scenario, name string) Emitter {
	t.Helper()
	index := slices.IndexFunc(s.Particles.Emitters, func(e Emitter) bool { return e.name == name })
	if index < 0 {
		t.Fatalf("there is no emitter %q", name)
	}
	return s.Particles.Emitters[index]
}

func TestBuiltInEmittersHaveNoFaultAndNameKnownTags(t *testing.T) {
	emitters, err := shipped().emitters, shipped().err
	if err != nil {
		t.Fatal(err)
	}
	known := parsed(t, duel).rules.types.selectors()
	for _, e := range emitters {
		if e.Alive(1) == 0 || slices.ContainsFunc(e.units, func(name string) bool { return !slices.Contains(known, name) }) {
			t.Errorf("%s gives off nothing, or is on none of %v", e.name, e.units)
		}
	}
}

func TestAScenarioChangesAndAddsEmittersAndLeavesTheBuiltInOnes(t *testing.T) {
	s := parsed(t, duel+`[emitter.sparks]
units = ["knight"]
color = "blue"
[emitter.steam]
base = "smoke"
size = [1, 2]
[[plume]]
emitter = "Steam"
at = [5, 6]
height = 2
tick = 10
until = 30
`)
	plain := parsed(t, duel)
	want := emitterNamed(t, plain, "sparks")
	wantEqual(t, want.Types, []TypeID{0, 1})
	want.Types, want.Colors = []TypeID{1}, []Color{rgb(namedColors["blue"])}
	wantEqual(t, emitterNamed(t, s, "sparks"), want)

	want = emitterNamed(t, plain, "smoke")
	want.name, want.Cause, want.Sizes = "steam", OnPlume, []float64{1, 2}
	wantEqual(t, emitterNamed(t, s, "steam"), want)
	wantEqual(t, s.Particles.Plumes, []Plume{
		{Emitter: len(plain.Particles.Emitters), At: millimetres(5000, 6000), Height: 2, Scale: 1, Timed: true, Tick: 10, Until: 30},
	})
}

func TestThePoolHasRoomForThePlumesUnlessItIsGivenASize(t *testing.T) {
	const plume = "[emitter.e]\nrate = 250000\nlife = 4\n[[plume]]\nemitter = \"e\"\nat = [1, 1]\n"
	wantEqual(t, parsed(t, duel+plume).Particles.Max, parsed(t, duel).Particles.Max+1_000_000)
	wantEqual(t, parsed(t, "max_particles = 0\n"+duel+plume).Particles.Max, 0)
}

func TestMissilesAndFireAreForeseenAtAnyLevelAndUnderAnyTechnology(t *testing.T) {
	const arrow, lightning, fragment = 1 << Arrow, 1 << Lightning, 2 << Lightning
	const technology = "[[technology]]\nname = \"t\"\n"
	for text, want := range map[string]Particles{
		"": {},
		technology + `effects = ["missile.look = lightning"]`:                 {Missiles: arrow | lightning},
		technology + `effects = ["fire.torch += 0.5"]`:                        {Fire: true},
		technology + "applies = [\"wizard\"]\neffects = [\"fire.torch = 1\"]": {},
		"[unit.knight.missile]\nrange = 9\nfragments = \"$level - 1\"":        {Missiles: arrow | fragment},
	} {
		if got := parsed(t, duel+text).Particles; got.Missiles != want.Missiles || got.Fire != want.Fire {
			t.Errorf("%s\nforesees missiles %b and fire %v", text, got.Missiles, got.Fire)
		}
	}
}

func TestBadEmittersAndPlumesAreRefused(t *testing.T) {
	const plume = "[[plume]]\nat = [1, 1]\n"
	for text, want := range map[string]string{
		"[emitter.e]\nrate = 1\nsprit = \"puff\"":                       `did you mean "sprite"`,
		"[emitter.e]\nburst = 1\non = \"strik\"\nhits = [\"unit\"]":     `did you mean "strike"`,
		"[emitter.e]\nbase = \"smok\"":                                  `did you mean "smoke"`,
		"[emitter.e]\nsize = 1":                                         "emitter.e.rate: is missing",
		"[emitter.e]\non = \"blow\"":                                    "emitter.e.burst: is missing",
		"[emitter.e]\nrate = 1\nburst = 1":                              "not both",
		"[emitter.e]\nrate = 1\nunits = [\"knight\"]":                   "is on no unit",
		"[emitter.sparks]\nunits = [\"knigt\"]":                         `did you mean "knight"`,
		"[emitter.sparks]\nrate = 3":                                    "give it a burst",
		"[emitter.smoke]\nlife = 0":                                     "must be from 0.05 to 60 s",
		"[emitter.smoke]\nsize = []":                                    "a list of 1 to 9",
		"[emitter.smoke]\nopacity = [1, 2]":                             "must be from 0 to 1",
		"[emitter.smoke]\nforce = [0, 1e9, 0]":                          "each must be from -1000 to 1000",
		"[emitter.smoke]\ndrag = nan":                                   "must be a finite number",
		"[emitter.smoke]\nshape = \"bolt\"":                             `needs on = "strike"`,
		"[emitter.trail]\nmissiles = [\"stones\"]":                      `did you mean "stone"`,
		plume + "emitter = \"flames\"":                                  `did you mean "flame"`,
		plume + "emitter = \"hoof_dust\"":                               "a plume stands still",
		plume + "emitter = \"lightning\"":                               "a plume has neither",
		plume + "emitter = \"sparks\"\nuntil = 4":                       "goes off once",
		plume + "emitter = \"smoke\"\ntick = 9\nuntil = 9":              "must be later",
		plume + "emitter = \"smoke\"\ntick = 2000000000\nuntil = \"x\"": "must be a number",
	} {
		_, err := Parse("s.toml", []byte(duel+text+"\n"))
		if wantFaults(t, err, "s.toml:"); !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot:  %v\nwant: %s", text, err, want)
		}
	}
	wantRefused(t, "max_particles = 4000001\n"+duel, "s.toml:1: max_particles = 4000001: must be a whole number from 0 to 4000000")
}

func TestEmittersAreLimited(t *testing.T) {
	text := duel
	for i := range maxEmitters + 1 - len(parsed(t, duel).Particles.Emitters) {
		text += fmt.Sprintf("[emitter.e%d]\nrate = 1\n", i)
	}
	wantRefused(t, text, "s.toml:")
}
