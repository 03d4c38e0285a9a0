package builtin_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/models/builtin"
)

func TestLoopsCloseAndOtherClipsStartFromIdle(t *testing.T) {
	eachModel(t, moves, func(t *testing.T, f figure) {
		rest := f.at(idle, 0)
		for what, gap := range map[string]float32{
			"the end of idle":         farthest(f.at(idle, 1), rest),
			"the end of the walk":     farthest(f.at(walk, 1), f.at(walk, 0)),
			"the start of the attack": farthest(f.at(attack, 0), rest),
			"the end of the attack":   farthest(f.at(attack, 1), rest),
			"the start of death":      farthest(f.at(death, 0), rest),
		} {
			if gap > 0.001 {
				t.Errorf("%s is %.3f m out", what, gap)
			}
		}
		if farthest(f.at(idle, 0.4), rest) < 0.01 {
			t.Error("idle is still")
		}
	})
}

func TestPlantedFeetKeepPaceWithTheGround(t *testing.T) {
	const steps, touching = 40, 0.002
	eachModel(t, treads, func(t *testing.T, f figure) {
		ground := mgl32.Vec3{0, 0, -f.Speed * float32(f.Clips[walk].Seconds) / steps}
		planted := 0
		for i := range steps {
			before, after := f.at(walk, float64(i)/steps), f.at(walk, float64(i+1)/steps)
			down := false
			for v := range before {
				if before[v].Y() > touching || after[v].Y() > touching {
					continue
				}
				down = true
				if slide := after[v].Sub(before[v]).Sub(ground).Len(); slide > touching {
					t.Fatalf("in step %d the foot at %v slides %.3f m", i, before[v], slide)
				}
			}
			if down {
				planted++
			}
		}
		least := steps * 3 / 4
		if isAnimal(f.unitType) {
			least = steps / 4 // they run in bounds
		}
		if planted < least {
			t.Errorf("a foot is down in only %d steps of %d", planted, steps)
		}
	})
}

func TestBlowsReachTheFoeAtTwoFifths(t *testing.T) {
	eachModel(t, func(u unitType) bool { return hasFeet(u) && isOwned(u) && !u.is("ranged") }, func(t *testing.T, f figure) {
		var when float64
		var reach float32
		for share := 0.0; share < 1; share += 0.02 {
			if _, front := extent(f.at(attack, share), 2); front > reach {
				when, reach = share, front
			}
		}
		near := f.Radius + f.InnerReach
		if when < 0.36 || when > 0.46 || reach < near+0.2 || reach > near+0.8 {
			t.Errorf("it reaches %.2f m at %.2f of the clip, for a foe whose body starts at %.2f m", reach, when, near)
		}
	})
}

func TestTheDeadLieLow(t *testing.T) {
	eachModel(t, moves, func(t *testing.T, f figure) {
		low, high := extent(f.at(death, 1), 1)
		if limit := max(0.4, f.Radius); low > 0.03 || high > limit {
			t.Errorf("it lies from %.2f to %.2f m up; want from the ground to at most %.2f", low, high, limit)
		}
	})
}

// A falling figure is lifted clear of the ground, so gear that digs in would vault it.
func TestTheDyingDoNotRiseAgain(t *testing.T) {
	eachModel(t, moves, func(t *testing.T, f figure) {
		lowest := float32(math.MaxFloat32)
		for share := 0.3; share < 1; share += 0.02 {
			var height float32
			for _, p := range f.at(death, share) {
				height += p.Y() / float32(len(f.Vertices))
			}
			if lowest = min(lowest, height); height > lowest+0.02 {
				t.Fatalf("at %.2f it has risen %.2f m", share, height-lowest)
			}
		}
	})
}

func TestNothingGoesUnderTheGround(t *testing.T) {
	eachModel(t, moves, func(t *testing.T, f figure) {
		for clip, name := range clipNames {
			for share := 0.0; share < 1; share += 0.013 {
				// Between keys, limbs swing on arcs that may dip a little.
				if low, _ := extent(f.at(clip, share), 1); low < -0.015 {
					t.Errorf("%s at %.2f goes down to %.3f m", name, share, low)
				}
			}
		}
	})
}

func TestEnginesAndBowsLooseAtTwoFifths(t *testing.T) {
	eachModel(t, func(u unitType) bool { return isEngine(u) || u.is("ranged") && u.is("infantry") }, func(t *testing.T, f figure) {
		// The missile is what shrinks to nothing.
		shown := func(share float64) (sum int) {
			points := f.at(attack, share)
			for c := range slices.Chunk(f.Indices, 3) {
				if a := points[c[0]]; max(points[c[1]].Sub(a).Len(), points[c[2]].Sub(a).Len()) > 0.02 {
					sum++
				}
			}
			return sum
		}
		if aimed, loosing, loosed := shown(0.32), shown(builtin.Impact), shown(0.45); loosing != aimed || loosed >= loosing {
			t.Errorf("it shows %v triangles as it aims, %v as it looses and %v after", aimed, loosing, loosed)
		}
	})
}

func TestWheelsKeepPaceWithTheGround(t *testing.T) {
	const step = 0.01
	eachModel(t, isEngine, func(t *testing.T, f figure) {
		before, after := f.at(walk, 0.05), f.at(walk, 0.05+step)
		lowest := slices.Index(before, slices.MinFunc(before, func(a, b mgl32.Vec3) int { return cmp.Compare(a.Y(), b.Y()) }))
		if pace := (before[lowest].Z() - after[lowest].Z()) / float32(step*f.Clips[walk].Seconds); mgl32.Abs(pace/f.Speed-1) > 0.08 {
			t.Errorf("the rim goes back at %.2f m/s, and the engine forward at %.2f", pace, f.Speed)
		}
	})
}
