package scenario

import (
	"fmt"
	"testing"
)

// looksOf rolls a skill from each of 200 seeds, under some pins.
func looksOf(t *testing.T, pins string) []Skill {
	t.Helper()
	s, err := Parse("s.toml", fmt.Appendf(nil, "version = 1\nmap.size = [50, 50]\n[skill_range.own]\n%s\n", pins))
	if err != nil {
		t.Fatal(err)
	}
	ranges, err := s.SkillRanges("own")
	if err != nil {
		t.Fatal(err)
	}
	skills := make([]Skill, 200)
	for seed := range skills {
		skills[seed] = ranges.Roll(uint64(seed))
	}
	return skills
}

func TestASkillShowsSomePartUnlessAllArePinnedOff(t *testing.T) {
	for _, s := range looksOf(t, "look.start.shown = 0.1\nlook.trail.shown = false\nlook.end.shown = 0.2") {
		shown := map[string]bool{}
		for _, p := range s.Parameters() {
			shown[p.Key] = p.Value != 0
		}
		if l := s.Look; !l.Shows() || l.Trail.Shown || shown["look.start.shown"] != l.Start.Shown || shown["look.end.shown"] != l.End.Shown {
			t.Fatalf("seed %d shows %v, %v and %v, and reports %v", s.Seed, l.Start.Shown, l.Trail.Shown, l.End.Shown, shown)
		}
	}
	for _, s := range looksOf(t, "look.start.shown = false\nlook.trail.shown = false\nlook.end.shown = false") {
		if s.Look.Shows() {
			t.Fatalf("seed %d shows a part", s.Seed)
		}
	}
}

func TestALooksPartsTakeItsMotifAndKeepToTheirShapesAndLives(t *testing.T) {
	for _, s := range looksOf(t, `look = { motif = "leaf", end.sprite = "motif", trail.head = "glow" }`) {
		l := s.Look
		if l.End.Sprite.String() != "leaf" || l.Head != GlowSprite || l.Trail.Shape < LineShape || max(l.Start.Shape, l.End.Shape) >= LineShape {
			t.Fatalf("seed %d has %+v", s.Seed, l)
		}
		if max(l.Start.Life, l.Trail.Life, l.End.Life) > spellLinger || longestPartLife > spellLinger*tickTime {
			t.Fatalf("a part of seed %d outlives its spell's place", s.Seed)
		}
	}
}

func TestEveryColourOfALookIsBrightAndNoneIsGrey(t *testing.T) {
	for _, s := range looksOf(t, "") {
		for _, share := range []float64{0, 0.5, 1} {
			if c := s.Look.Tint(share); max(c.R, c.G, c.B) < 220 || min(c.R, c.G, c.B) > 110 {
				t.Fatalf("seed %d has %v", s.Seed, c)
			}
		}
	}
}
