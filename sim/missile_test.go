package sim

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

func wantShare(t *testing.T, what string, part, whole, want float64) {
	t.Helper()
	if whole == 0 || math.Abs(part/whole-want) > 0.12*want {
		t.Errorf("%s took %.1f to another's %.1f, want a share of %v", what, part, whole, want)
	}
}

func TestBlastFallsWithDistanceAndHurtsFriendsByTheirShare(t *testing.T) {
	var s butts
	s.lane("mortar", 5)
	struck := s.army("Blue", "butt", 60, 0, 1, 1)
	near, far := s.army("Blue", "butt", 62, 0, 1, 1), s.army("Blue", "butt", 64.2, 0, 1, 1)
	friend := s.army("Red", "butt", 59.6, 2.4, 1, 1)
	b := s.open(t, gun+`unit.mortar = { base = "gun", missile = { blast = 4, friendly_fire = 0.5 } }`)
	b.run(5 * second)
	harm := b.harmByArmy()
	wantShare(t, "one at half the radius", harm[near], harm[struck], 0.5)
	wantShare(t, "a friend there", harm[friend], harm[struck], 0.25)
	if harm[far] != 0 {
		t.Errorf("one beyond the blast took %v", harm[far])
	}
}

func TestBuildingsTakeScaledDamageAndShieldThoseBehindButNotFromTheirOwn(t *testing.T) {
	var s butts
	s.lane("gun", 3)
	exposed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Red", "screen", 22, 0)
	s.lane("gun", 3)
	shielded := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 0)
	s.lane("gun", 3)
	passed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 2.4) // the path crosses the circle round it, and not its outline
	s.lane("lobber", 3)
	lobbed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 0)
	b := s.open(t, gun+`unit.lobber = { base = "gun", missile.arc = 0.4 }
unit.screen = { base = "fence", depth = 3, defence = 0 }`)
	b.run(8 * second)
	harm := b.harmByArmy()
	screens := harm[lobbed+1:]
	wantShare(t, "the building", screens[1], harm[exposed], 0.1)
	wantShare(t, "one beside a building", harm[passed], harm[exposed], 1)
	if harm[shielded] != 0 || harm[lobbed] == 0 || screens[0]+screens[2]+screens[3] != 0 {
		t.Errorf("the shielded took %v, the lobbed at %v and the screens %v", harm[shielded], harm[lobbed], screens)
	}
}

func TestBoltBurstsIntoFragmentsThatFallAboutItAndIgnite(t *testing.T) {
	var s butts
	s.lane("engine", 1)
	crowd := s.army("Blue", "tinder", 60, 0, 9, 9)
	b := s.open(t, `unit.tinder = { base = "butt", fire = { flammability = 1, burn_out = 0 } }
unit.engine = { base = "ballista", blow_wait = 600, missile = { damage = 0, fragment_damage = 0, fragments = 20, ignite = 1, spread = 0, error = 0 } }`)
	b.run(7 * second)
	landings := b.landings()
	if len(landings) != 21 || landings[0].look != twin.MissileBolt {
		t.Fatalf("landed: %+v", landings)
	}
	for _, l := range landings[1:] {
		if l.look != twin.MissileFragment || l.tick <= landings[0].tick || l.point.Sub(landings[0].point).Vec2().Len() > 5.1 {
			t.Errorf("%+v is no fragment of %+v", l, landings[0])
		}
	}
	if burnt := count(b.units(), func(u Unit) bool { return u.Army == crowd && u.Health < buttHealth }); burnt < 4 {
		t.Errorf("%d were burnt", burnt)
	}
}
