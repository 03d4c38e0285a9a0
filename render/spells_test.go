package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// spellDuel has a caster at [15, 30] whose magenta spells take a second to reach a victim at [45, 30]. Its pins replace the usual ones.
func spellDuel(casters int, pins ...string) string {
	usual := []string{
		`targeting = "area"`, `trail = "linear"`, `scope = "all_enemies"`, `stats = ["health"]`, "amount.health = 1", "iterations = 1", "centred = false",
		"range = 40", "area = 5", "height = 0", "speed = 30", "splits = 1", "recasts = 0", "cost = 0", "cooldown = 30",
		"look.hue = 300", "look.shift = 0", "look.saturation = 1", `look.motif = "heart"`,
		"look.start.shown = false", "look.trail.shown = false", "look.end.shown = false",
	}
	for _, line := range usual {
		key, _, _ := strings.Cut(line, "=")
		if !slices.ContainsFunc(pins, func(pin string) bool { return strings.HasPrefix(pin, key) }) {
			pins = append(pins, line)
		}
	}
	return smallMeadow + `unit.caster = { base = "wizard", missile.range = 0, skills = ["spell"] }
unit.victim = { base = "swordsman", health = 10000, speed = 0 }
[skill.spell]
` + strings.Join(pins, "\n") + "\n" + redFightsBlue + army("a", "Red", "caster", casters, 15, 30) + "facing = \"east\"\n" + army("b", "Blue", "victim", 1, 45, 30)
}

// launch runs until a spell has been cast, and returns that tick.
func (s scene) launch() scenario.Tick {
	s.Helper()
	for s.world.Tick() < 200 {
		s.runTo(s.world.Tick() + 1)
		if tallies, err := s.world.SkillTallies(); err != nil || tallies[0].Casts > 0 {
			return s.world.Tick()
		}
	}
	s.Fatal("nothing was cast")
	return 0
}

// magentaBounds is the rectangle round those pixels.
func magentaBounds(picture *image.RGBA) (bounds image.Rectangle) {
	for i := range side * side {
		if x, y := i%side, i/side; isMagenta(picture.RGBAAt(x, y)) {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func TestEachPartOfASpellShowsInItsPlaceAndTimeAndNoneChangesTheHash(t *testing.T) {
	battle := spellDuel(1, "look.start.shown = true", "look.start.life = 0.4", `look.start.mark = "spark"`,
		"look.trail.shown = true", "look.trail.life = 0.25", "look.trail.head_size = 3", "look.end.shown = true", `look.end.mark = "spark"`, `look.end.shape = "rise"`)
	s := openScene(t, battle)
	cast := s.launch()
	for _, step := range []struct {
		ticks scenario.Tick
		want  [3]bool // at the caster, half-way and at the victim
	}{{2, [3]bool{0: true}}, {11, [3]bool{1: true}}, {29, [3]bool{2: true}}, {52, [3]bool{}}} {
		s.runTo(cast + step.ticks)
		picture := s.draw(overMeadow(0))
		if got := [3]bool{magentaIn(picture, 0, 19) > 0, magentaIn(picture, 26, 38) > 0, magentaIn(picture, 44, side) > 0}; got != step.want {
			t.Errorf("%d ticks after the cast it shows at %v, want %v", step.ticks, got, step.want)
		}
		if width := magentaBounds(picture).Dx(); step.want[2] && (width < 7 || width > 14) {
			t.Errorf("an area of 10 m is %d pixels wide", width)
		}
		if step.want[1] && (bytes.Equal(picture.Pix, s.draw(overMeadow(0.5)).Pix) || !bytes.Equal(picture.Pix, s.draw(overMeadow(0)).Pix)) {
			t.Error("it does not move between ticks, or the same moment looks different")
		}
	}
	plain := openUndrawn(t, battle)
	plain.runTo(s.world.Tick())
	got, err := s.world.Hash()
	if want, otherErr := plain.world.Hash(); got != want || err != nil || otherErr != nil {
		t.Errorf("the hash is %v, and %v undrawn (%v, %v)", got, want, err, otherErr)
	}
}

func TestAVectorsTrailShowsItsWidth(t *testing.T) {
	s := openScene(t, spellDuel(1, `targeting = "vector"`, "width = 12", "look.trail.shown = true", "look.trail.per_metre = 10", "look.trail.size = 2", `look.trail.shape = "line"`))
	s.runTo(s.launch() + 14)
	if width := magentaBounds(s.draw(overMeadow(0))).Dy(); width < 10 || width > 17 {
		t.Errorf("a width of 12 m spans %d pixels", width)
	}
}

func TestAUnitShowsAnEffectForAsLongAsItLasts(t *testing.T) {
	s := openScene(t, spellDuel(1, `stats = ["defence"]`, "duration = 3", "look.start.shown = true"))
	cast := s.launch()
	for _, step := range []struct {
		ticks scenario.Tick
		shows bool
	}{{10, false}, {50, true}, {90, false}} {
		s.runTo(cast + step.ticks)
		s.look(s.placeOf(1), 4)
		if shown, _ := s.particles(); shown > 0 != step.shows {
			t.Errorf("%d ticks after the cast it has %d particles", step.ticks, shown)
		}
	}
}

func TestASurveyCountsHealthAgainstWhatEffectsLeaveOfIt(t *testing.T) {
	s := openScene(t, strings.Replace(spellDuel(1, `stats = ["might"]`, "amount.might = 10", "duration = 9"), "health = 10000", "health = 400, might = 10", 1))
	whole := must(s.world.Units())[1].Health
	s.runTo(s.launch() + 30)
	p := must(s.renderer.Picker())
	survey := must(p.Survey(must(p.Find(overMeadow(0), Sieve{Area: image.Rect(side/2, 0, side, side)})))())
	if left := must(s.world.Units())[1].Health; left >= whole || survey.Count != 1 || survey.Shares[0].Health < 0.99 {
		t.Errorf("unhurt, with %v of its %v, it counts as %+v", left, whole, survey.Shares)
	}
}

func TestAThrongOfSpellsKeepsItsColourAndItsCost(t *testing.T) {
	const casters, spells = 150, 4 * 150 // in full, each would have about 30 particles
	s := openScene(t, spellDuel(casters, "splits = 4", "look.end.shown = true", "look.end.count = 40", "look.end.size = 2", "look.end.glow = 0.5"))
	s.runTo(s.launch() + 34)
	picture := s.draw(overMeadow(0))
	white, coloured := countOf(picture, func(c color.RGBA) bool { return min(c.R, c.G, c.B) > 230 }), countOf(picture, isMagenta)
	if shown, dropped := s.particles(); coloured < 50 || white > coloured/10 || shown > 10*spells || dropped > 0 {
		t.Errorf("%d pixels are coloured and %d white, of %d particles with %d dropped", coloured, white, shown, dropped)
	}
}

func TestACasterPlaysItsAttack(t *testing.T) {
	// The same wizard stands idle where its skill waits for an order.
	casting, idle := openScene(t, spellDuel(1)), openScene(t, spellDuel(1, "auto = false"))
	idle.runTo(casting.launch())
	a, b := casting.look(casting.placeOf(0), 4), idle.look(idle.placeOf(0), 4)
	if bytes.Equal(a.Pix, b.Pix) || casting.placeOf(0) != idle.placeOf(0) {
		t.Error("it looks as if it were idle, or one of them has moved")
	}
}

func TestABattleWithNothingOfSkillsToShowHasNoBuffersForThem(t *testing.T) {
	for i, text := range []string{smallMeadow + army("a", "Red", "wizard", 1, 15, 30), spellDuel(1)} {
		s := openScene(t, text)
		for _, name := range []string{"wakes", "throng", "regalias"} {
			if s.renderer.set.Buffers[name] != nil {
				t.Errorf("scene %d has %s", i, name)
			}
		}
	}
}

func TestAnOrdinaryEmitterMayUseAnySprite(t *testing.T) {
	last := scenario.ParticleSprite(scenario.ParticleSprites - 1)
	s := openScene(t, smallMeadow+fmt.Sprintf("[emitter.e]\nrate = 1\nsize = 12\nopacity = 1\ncolor = \"#ff00ff\"\nsprite = %q\n", last)+plumeAt("e", 30, 30, ""))
	if bounds := magentaBounds(s.draw(overMeadow(0))); bounds.Empty() || bounds.Dy() < 2*bounds.Dx() {
		t.Errorf("a %v covers %v", last, bounds)
	}
}
