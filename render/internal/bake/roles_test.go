package bake

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// casting readies a puppet's clips without the cost of baking them.
func casting(t *testing.T, p *puppet, clips ...int) (motions []motion, stride, impact float64) {
	f, err := newFigure(&p.Model)
	if err != nil {
		t.Fatal(err)
	}
	motions, s, i := cast(newStage(&p.Model, f, 0).motions(recipe(clips...).Clips))
	return motions, float64(s), float64(i)
}

func boundsAt(m motion, share float64) box { return boxOf(m.at(share).positions) }

func TestStrideAndImpactAreMeasured(t *testing.T) {
	_, stride, impact := casting(t, newSoldier(), idle, walk, attack, death)
	near(t, "the stride", stride, trueStride, 0.01)
	near(t, "the impact", impact, trueImpact, 0.03)
	_, stride, _ = casting(t, newSoldier(), idle, idle, attack, death)
	near(t, "the stride of still feet", stride, 0, 0)
}

func TestAttackThatReachesNoFartherLandsWhenFastest(t *testing.T) {
	p := newCube(gltf.Clip{Seconds: 1})
	p.carry(func(_ int, share float64) vec { return vec{y: math.Tanh(20 * (share - 0.3))} })
	_, _, impact := casting(t, p, gltf.Rest, gltf.Rest, 0, gltf.Rest)
	near(t, "the impact", impact, 0.3, 0.03)
}

func TestRootMotionIsTakenOutOfTheWalk(t *testing.T) {
	p := newSoldier()
	p.carry(func(clip int, share float64) vec {
		if clip != walk {
			return vec{}
		}
		return vec{z: trueStride * (share - 1)}
	})
	motions, stride, _ := casting(t, p, idle, walk, attack, death)
	near(t, "the stride", stride, trueStride, 0.01)
	for _, share := range []float64{0, 0.4, 1} {
		near(t, "the spear's tip", boundsAt(motions[walk], share).high.z, 1.5, 0.01)
	}
}

func TestModelIsStoodOnTheGroundAndCentredOnlyIfClearlyOff(t *testing.T) {
	for x, want := range map[float64]float64{0.1: 0.35, 7: 0.25} {
		p := newSoldier()
		p.carry(func(int, float64) vec { return vec{x: x, y: -3} })
		motions, _, _ := casting(t, p, idle, walk, attack, death)
		near(t, "its feet", boundsAt(motions[idle], 0).low.y, 0, 1e-5)
		near(t, "its side", boundsAt(motions[attack], 0).high.x, want, 0.05)
	}
}

func TestMissingRolesAreMadeUp(t *testing.T) {
	p := newPuppet()
	p.block(0, cloth, vec{-0.3, 0, -0.2}, vec{0.3, 2, 0.2}, 1)
	motions, stride, impact := casting(t, p, gltf.Rest, gltf.Rest, gltf.Rest, gltf.Rest)
	near(t, "the stride", stride, 0, 0)
	near(t, "the bob's top", boundsAt(motions[walk], 0.25).high.y, 2.06, 0.04)
	near(t, "the lunge's impact", impactOf(motions[attack], vec{y: 2}), impact, 0.03)
	near(t, "the lunge's end", boundsAt(motions[attack], 1).high.z, 0.2, 1e-4)
	fallen := boundsAt(motions[death], 1)
	near(t, "the body's underside", fallen.low.y, 0, 1e-5)
	near(t, "the body's top", fallen.high.y, 0.4, 1e-4)
	near(t, "the body's head", fallen.low.z, -2, 1e-4)
	for _, m := range motions {
		if m.seconds <= 0 {
			t.Errorf("%s lasts %v s", m.name, m.seconds)
		}
	}
}

func TestIdleComesFromAClipSoonerThanFromTheRestPose(t *testing.T) {
	p := newSoldier()
	move := p.move
	p.move = func(limb, clip int, share float64) (basis, vec) {
		if clip == gltf.Rest && limb == spear {
			return upright, vec{x: -1} // held out, as in a T
		}
		return move(limb, clip, share)
	}
	for _, clips := range [][]int{{gltf.Rest, walk, gltf.Rest, gltf.Rest}, {gltf.Rest, gltf.Rest, attack, gltf.Rest}} {
		motions, _, _ := casting(t, p, clips...)
		near(t, "its width", boundsAt(motions[idle], 0.5).size().x, 0.58, 1e-4)
	}
}

func TestSpritesFollowTheAtlasConventions(t *testing.T) {
	m := mustBake(t, &newSoldier().Model, battle(idle, walk, attack, death))
	if last := m.Clips[death]; last.FirstRow != 18 || last.FirstRow+last.Rows != SpriteRows {
		t.Errorf("the death is %+v", last)
	}
	// pixel is where a place on the model shows in a cell of the first row.
	pixel := func(heading, elevation int, at vec) image.Point {
		a, e := 2*math.Pi*float64(heading)/Headings, float64(LowestElevation+elevation*ElevationStep)*math.Pi/180
		sphere := m.Sprites.Spheres[0]
		at = at.minus(widen(sphere.Centre)).times(CellSide / 2 / float64(sphere.Radius))
		right, up := at.x*math.Cos(a)-at.z*math.Sin(a), at.y*math.Cos(e)-(at.x*math.Sin(a)+at.z*math.Cos(a))*math.Sin(e)
		return image.Pt((elevation*Headings+heading)*CellSide+int(CellSide/2+right), int(CellSide/2-up))
	}
	chest := pixel(0, 0, vec{0.1, 1.1, 0.15})
	if paint, form := m.Sprites.Paint.RGBAAt(chest.X, chest.Y), m.Sprites.Form.RGBAAt(chest.X, chest.Y); paint.R < 240 || form.A < 240 || form.B < 220 {
		t.Errorf("the chest has paint %v and form %v", paint, form)
	}
	var steel int
	for tip, dy := pixel(Headings/4, 2, vec{-0.315, 1.115, 1.2}), -1; dy <= 1; dy++ {
		steel += int(m.Sprites.Paint.RGBAAt(tip.X, tip.Y+dy).B)
	}
	if steel < 50 {
		t.Errorf("from the side, there is %d of blue where the spear should be", steel)
	}

	for row := range SpriteRows {
		reach := 0.0
		for y := range CellSide {
			for x := range m.Sprites.Paint.Rect.Dx() {
				paint, form := m.Sprites.Paint.RGBAAt(x, row*CellSide+y), m.Sprites.Form.RGBAAt(x, row*CellSide+y)
				if max(paint.R, paint.G, paint.B, form.R, form.G, form.B, form.A) > paint.A {
					t.Fatalf("paint %v and form %v are not multiplied by the cover", paint, form)
				}
				if paint.A > 0 {
					reach = max(reach, math.Hypot(float64(x%CellSide)-15.5, float64(y)-15.5))
				}
			}
		}
		near(t, "a row's reach from the middle of its cells", reach, 14.5, 0.95)
	}
}
