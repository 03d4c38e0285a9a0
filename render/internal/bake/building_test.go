package bake

import (
	"testing"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// newHut is 4 m square and 3 m high, on a plinth of that depth, with its sides in n by n panels.
func newHut(plinth float64, n int, clips ...gltf.Clip) *puppet {
	p := newPuppet(clips...)
	p.block(0, 0, vec{-2, -plinth, -2}, vec{2, 3, 2}, n)
	return p
}

func building(clips ...int) Recipe {
	r := battle(clips...)
	r.Building = true
	return r
}

func topOf(m *Model, clip int, share float64) float64 {
	return boxOf(m.Pose(0, clip, share*m.Clips[clip].Seconds)).high.y
}

func TestBuildingKeepsItsPlinthUnlessBuiltAboutItsMiddle(t *testing.T) {
	for plinth, want := range map[float64]float64{1.5: -1.5, 3: 0, -1: 0} {
		m := mustBake(t, &newHut(plinth, 1).Model, building(gltf.Rest, gltf.Rest, gltf.Rest, gltf.Rest))
		near(t, "its foot", float64(m.Low.Y()), want, 0.001)
		near(t, "the middle of its sprite", float64(m.Sprites.Spheres[0].Centre.Y()), float64(m.High.Y())/2, 0.2)
	}
}

func TestBuildingWithNoClipsStandsStillAndThenSlumps(t *testing.T) {
	m := mustBake(t, &newHut(1, 8).Model, building(gltf.Rest, gltf.Rest, gltf.Rest, gltf.Rest))
	near(t, "its walk", topOf(m, walk, 0.25), 3, 0.001)
	near(t, "its attack", topOf(m, attack, 0.5), 3, 0.001)
	near(t, "its width in any frame", float64(m.High.X()-m.Low.X()), 4, 0.001)
	for stage := 1; stage <= stages; stage++ {
		if before, now := topOf(m, death, float64(stage-1)/stages), topOf(m, death, float64(stage)/stages); now > before-0.1 {
			t.Errorf("stage %d is %.2f m high, after %.2f", stage, now, before)
		}
	}
	near(t, "its rubble", topOf(m, death, 1), 0.2, 0.1)
	if share := overlap(m, MostLevels-1, idle, 0); share < 0.95 {
		t.Errorf("its last level has %.2f of its outline", share)
	}
}

func TestEachStageHasAFrameAndASprite(t *testing.T) {
	for _, seconds := range []float64{0.01, 1.1, 37} {
		m := mustBake(t, &newHut(1, 1, gltf.Clip{Name: "death", Seconds: seconds}).Model, building(gltf.Rest, gltf.Rest, gltf.Rest, 0))
		if clip := m.Clips[death]; (clip.Frames-1)%stages != 0 || (clip.Rows-1)%stages != 0 || clip.FirstRow+clip.Rows != SpriteRows {
			t.Errorf("a death of %v s is %+v", seconds, clip)
		}
	}
}

func TestBuildingOfPiecesLosesOnlyItsSmallest(t *testing.T) {
	const bays, studs, blockFaces = 6, 10, 12
	p := newPuppet()
	for i := range bays {
		p.block(0, 0, vec{1.01*float64(i) - 3, 0, -1}, vec{1.01*float64(i) - 2, 3, 1}, 1)
	}
	for i := range studs {
		p.block(0, 0, vec{0.5*float64(i) - 2.5, 1, 1.01}, vec{0.5*float64(i) - 2.45, 1.05, 1.06}, 1)
	}
	m := mustBake(t, &p.Model, building(gltf.Rest, gltf.Rest, gltf.Rest, gltf.Rest))
	if faces, share := len(m.Levels[MostLevels-1].Indices)/3, overlap(m, MostLevels-1, idle, 0); faces > bays*blockFaces || share < 0.99 {
		t.Errorf("its last level has %d triangles, and %.3f of its outline", faces, share)
	}
}
