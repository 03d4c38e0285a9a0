package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// A bow's controls. Each is a number.
const (
	pulled kit.Control = "pulled" // 1 when the string is in the right hand
	nocked kit.Control = "nocked" // 1 when there is an arrow on it
)

// archer has a longbow, a quiver and a feathered cap.
func archer() *kit.Model {
	h := newHuman(kit.New("archer"), 0.92)
	h.dress(outfit{hem: 0.7, cuff: 0.4, trim: leather, sleeve: nation, forearm: leather, glove: skin, trousers: wood, boots: leather, collar: skin})
	h.face(hair, scowl, func(head *kit.Shape) *kit.Shape {
		return head.Paint(nationDark).Tilt(-8).Ring(0, 0.17, 0.02, 0.125, 0.175).Crease().Paint(nation).Ring(0, 0.24, 0, 0.08, 0.11).Tip(0, 0.31, -0.07)
	})
	h.Attach(h.head, kit.Blade().Paint(linen).Tip(0.09, 0.19, 0.02).Ring(0.12, 0.32, -0.08, 0.012, 0.04).Tip(0.13, 0.42, -0.2))
	h.Attach(h.chest, kit.Tube(5).Paint(leather).Round(-0.3, 0.05).Round(0.22, 0.062).Paint(linen).Round(0.24, 0.04).Ring(0, 0.42, 0, 0.085, 0.035).
		Turn(vec{0, 0, 22}).Move(vec{-0.03, 0.22, -0.14}))
	h.animate(bowDrill(h.bow(0.85, wood, kit.Spike(plate, 3, vec{0, 0.8, 0}, vec{0, 0.92, 0}, 0.028))))
	return h.Model
}

// arsonist is hooded and masked, and has a short bow, and a pot of fire on a pole at his back.
func arsonist() *kit.Model {
	const stoop kit.Control = "stoop" // the pole's turn, and how far the fire has died down
	h := newHuman(kit.New("arsonist"), 0.95)
	h.dress(outfit{hem: 0.66, cuff: 0.4, trim: flame, sleeve: nationDark, forearm: black, glove: leather, trousers: soot, boots: black, collar: soot})
	h.face(soot, scowl, func(head *kit.Shape) *kit.Shape {
		return head.Paint(soot).Tilt(-10).Ring(0, 0.17, 0.005, 0.125, 0.145).Ring(0, 0.26, -0.02, 0.085, 0.11).Tip(0, 0.3, -0.13)
	})
	h.Attach(h.head, kit.Tube(6).Paint(soot).Tip(0, -0.06, 0.09).Ring(0, 0.04, 0.03, 0.1, 0.115).Ring(0, 0.11, 0.025, 0.112, 0.125))
	pole := h.Bone("pole", h.chest, vec{0, 1.1, -0.14})
	mouth := vec{0.24, 0.74, -0.06}
	fire := h.Bone("fire", pole, pole.At.Add(mouth))
	h.Attach(pole, kit.Rod(wood, 4, vec{}, mouth, 0.025),
		kit.Tube(6).Paint(brick).Round(-0.2, 0.06).Round(-0.09, 0.14).Paint(black).Round(0, 0.125).Move(mouth))
	h.Attach(fire, flames(0.13, 0.42))
	aim := h.bow(0.62, black, flames(0.06, 0.22).Move(vec{0, 0.76, 0}))
	d := bowDrill(func(p kit.Pose, s stance) {
		aim(p, s)
		p.Bend(pole, vec{12 * s[stoop].X(), 0, 0})
		p.Bend(fire, vec{0, 25 * s[head].Y(), 0}) // so it flickers as he moves
		p.Set(fire, p.Of(fire).Sized(1-s[stoop].X()))
	})
	d.death = ending(d.death, stance{stoop: {1, 0, 0}})
	h.animate(d)
	return h.Model
}

func flames(radius, height float64) *kit.Shape {
	return kit.Tube(5).Paint(ember).Round(0, 0.7*radius).Jag(0, 0.15*height, 0, 0.25*height, 0.05*height).Round(0.2*height, radius).
		Paint(flame).Tip(0.3*radius, height, 0)
}

// bow puts a bow that is half that long in the left hand, and returns what poses its string and its arrow.
func (h *human) bow(half float64, paint *kit.Material, arrowhead *kit.Shape) func(kit.Pose, stance) {
	const brace, cord = -0.2, 0.008
	fist := h.arms[left].End
	nock, arrow := h.Bone("nock", fist, fist.At.Add(vec{0, 0, brace})), h.Bone("arrow", fist, fist.At)
	h.Attach(fist, kit.Tube(4).Paint(paint).Ring(0, -half, brace, 0.016, 0.016).Ring(0, -0.55*half, -0.04, 0.028, 0.03).
		Round(0, 0.036).Ring(0, 0.55*half, -0.04, 0.028, 0.03).Ring(0, half, brace, 0.016, 0.016))
	x, y, z := nock.At.Elem()
	h.Add(kit.Tube(3).Paint(linen).On(fist).Ring(x, y-half, z, cord, cord).On(nock).Ring(x, y, z, cord, cord).On(fist).Ring(x, y+half, z, cord, cord))
	h.Attach(arrow, kit.Rod(linen, 3, vec{}, vec{0, 0.82, 0}, 0.013), arrowhead)
	return func(p kit.Pose, s stance) {
		p.Bend(nock, vec{})
		place := p.Of(nock)
		place.At = kit.Mix(place.At, p.Of(h.arms[right].End).At, s[pulled].X())
		p.Set(nock, place)
		p.Set(arrow, kit.Along(place.At, p.Of(fist).Point(vec{0, 0.05, 0.05})).Sized(s[nocked].X()))
	}
}

func bowDrill(gear func(kit.Pose, stance)) drill {
	ready := onGuard.With(stance{leftHand: {0.27, 0.12, 0.28}, leftGrip: {12, 20, -6}, rightHand: {-0.27, -0.05, 0.06}, rightGrip: {60, 0, 0}})
	return drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.9, Planted: 0.425, Lift: 0.15}, speed: 2.5, bob: -0.015, swing: [2]float64{0.06, 0.16},
			carry: ready.With(stance{
				hips: {0, 0.89, 0}, pelvis: {5, 0, 0}, chest: {4, 0, 0}, head: {-7, 0, 0},
				leftHand: {0.3, 0.14, 0.24}, leftGrip: {24, 10, -6}, rightHand: {-0.27, 0.06, 0.12},
			}),
		},
		attack: loose,
		death: ending(
			overlaid(fallForward, map[float64]stance{0.46: {leftHand: {0.44, 0.14, 0.2}, leftGrip: {0, 60, -55}}, 0.64: {leftGrip: {0, 75, -80}}}),
			stance{leftGrip: {0, 80, -90}}),
		gear: gear,
	}
}

// loose turns side on, nocks an arrow, draws it to the cheek and lets go.
var loose = []kit.Key{
	{At: 0.04, Is: stance{pulled: {}, nocked: {}}},
	{At: 0.16, Is: stance{
		pelvis: {0, -34, 0}, chest: {0, -12, 0}, head: {-4, 44, 0},
		leftHand: {0.04, 0.48, 0.56}, leftGrip: {-6, 4, -8}, rightHand: {-0.02, 0.45, 0.34}, rightGrip: {0, 0, 0}, rightElbow: {-1, 0, -0.3},
		pulled: {1, 0, 0}, nocked: {1, 0, 0},
	}},
	{At: 0.32, Is: fullDraw},
	{At: 0.4, Is: fullDraw},
	{At: 0.44, Is: stance{pulled: {}, nocked: {}, rightHand: {-0.18, 0.54, -0.1}}},
	{At: 0.62, Is: fullDraw.With(stance{pulled: {}, nocked: {}, leftGrip: {-4, 4, -8}, rightHand: {-0.24, 0.5, -0.16}})},
}

var fullDraw = stance{
	pelvis: {0, -48, 0}, chest: {0, -26, 6}, head: {-10, 68, 0},
	leftHand: {-0.03, 0.68, 0.72}, leftGrip: {-14, 6, -6}, leftElbow: {1, -0.6, 0},
	rightHand: {-0.12, 0.56, 0.04}, rightGrip: {0, 0, 0}, rightElbow: {-0.6, 0.3, -1},
	pulled: {1, 0, 0}, nocked: {1, 0, 0},
}
