package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// Gear is built about the joint that carries it. A weapon runs up Y from the fist, with its edge
// forward; a shield faces forward.

func sword() []*kit.Shape {
	return []*kit.Shape{
		kit.Blade().Paint(plate).Ring(0, 0.08, 0, 0.02, 0.044).Ring(0, 0.66, 0, 0.016, 0.036).Tip(0, 0.8, 0),
		kit.Tube(4).Paint(brass).Tilt(90).Ring(0, 0.075, -0.12, 0.024, 0.022).Ring(0, 0.075, 0.12, 0.024, 0.022),
		kit.Tube(4).Paint(brass).Tip(0, -0.125, 0).Round(-0.09, 0.036).Tip(0, -0.02, 0),
	}
}

func poleaxe() []*kit.Shape {
	return []*kit.Shape{
		kit.Tube(5).Paint(leather).Round(-0.4, 0.026).Round(1.0, 0.026),
		kit.Blade().Paint(plate).Ring(0, 0.98, 0, 0.022, 0.038).Tip(0, 1.16, 0),
		kit.Blade().Paint(plate).Tilt(90).Tip(0, 0.82, -0.19).Ring(0, 0.86, 0, 0.04, 0.06).
			Ring(0, 0.86, 0.08, 0.024, 0.07).Ring(0, 0.85, 0.2, 0.014, 0.2).Ring(0, 0.85, 0.27, 0.002, 0.08),
	}
}

func lance() []*kit.Shape {
	return []*kit.Shape{
		kit.Tube(5).Paint(wood).Round(-0.65, 0.024).Round(1.4, 0.022),
		kit.Blade().Paint(plate).Tip(0, 1.34, 0).Ring(0, 1.44, 0, 0.022, 0.05).Tip(0, 1.68, 0),
	}
}

// pennon flies backward from a lance.
func pennon() *kit.Shape {
	return kit.Blade().Paint(nation).Tilt(90).Ring(0, 1.19, 0, 0.012, 0.14).
		Ring(0.03, 1.16, -0.2, 0.012, 0.105).Tip(-0.02, 1.07, -0.48)
}

func staff() []*kit.Shape {
	return []*kit.Shape{kit.Tube(5).Paint(wood).Round(-0.8, 0.017).Round(0.6, 0.02).Round(0.68, 0.032).Tip(0, 0.72, 0)}
}

// pouch hangs from a belt.
func pouch() *kit.Shape {
	return kit.Tube(5).Paint(wood).Round(0.02, 0.025).Round(-0.02, 0.02).Ring(0, -0.09, 0, 0.045, 0.06).Tip(0, -0.14, 0)
}

func roundShield(radius float64) []*kit.Shape {
	return []*kit.Shape{
		kit.Tube(12).Paint(nationDark).Tip(0, 0.06, 0).Round(0.025, radius).Crease().
			Paint(steel).Round(0.06, radius*0.91).Crease().
			Paint(nation).Tip(0, 0.115, 0).Turn(vec{90, 0, 0}),
		kit.Tube(6).Paint(plate).Round(0.095, 0.085).Dome(0.07, 2).Turn(vec{90, 0, 0}),
	}
}

func kiteShield() []*kit.Shape {
	kite := kit.Loft([][2]float64{{0, -1}, {0.18, -0.9}, {0.8, -0.5}, {1, -0.2}, {0.75, 0.5}, {0, 1.5}, {-0.75, 0.5}, {-1, -0.2}, {-0.8, -0.5}, {-0.18, -0.9}}...)
	return []*kit.Shape{
		kite.Paint(nationDark).Tip(0, 0.06, 0).Ring(0, 0.025, 0, 0.28, 0.38).Crease().
			Paint(brass).Ring(0, 0.055, 0, 0.26, 0.357).Crease().
			Paint(nation).Tip(0, 0.105, 0).Turn(vec{90, 0, 0}),
		lozenge(0.075, 0.135).Move(vec{0, -0.02, 0.098}),
	}
}

// lozenge is a badge, to be sunk a little into what bears it.
func lozenge(width, height float64) *kit.Shape {
	return kit.Blade().Paint(linen).Tilt(90).Ring(0, 0, -0.02, width, height).Ring(0, 0, 0.005, width, height).Tip(0, 0, 0.025)
}

func bareHead(head *kit.Shape) *kit.Shape {
	return head.Paint(hair).Tilt(-6).Ring(0, 0.168, 0.003, 0.113, 0.13).Dome(0.1, 3)
}

func conicalHelmet(head *kit.Shape) *kit.Shape {
	return head.Paint(leather).Tilt(-6).Ring(0, 0.155, 0.003, 0.116, 0.13).Ring(0, 0.185, 0.001, 0.116, 0.13).
		Paint(steel).Tilt(0).Ring(0, 0.255, 0, 0.088, 0.098).Tip(0, 0.325, -0.005)
}

func noseGuard() *kit.Shape {
	return kit.Tube(3).Paint(steel).Ring(0, 0.1, 0.135, 0.014, 0.01).Ring(0, 0.2, 0.122, 0.019, 0.012)
}

// kettleHat has a wide brim.
func kettleHat(head *kit.Shape) *kit.Shape {
	return head.Paint(steel).Tilt(-6).Ring(0, 0.162, 0.005, 0.16, 0.175).Crease().
		Ring(0, 0.205, 0, 0.11, 0.124).Dome(0.1, 2)
}

// greatHelm hides the whole head, and has a plume.
func greatHelm() []*kit.Shape {
	return []*kit.Shape{
		kit.Tube(8).Paint(plate).Ring(0, -0.015, 0.015, 0.118, 0.135).Ring(0, 0.13, 0.012, 0.128, 0.146).
			Panels(black, 7, 0, 1).Ring(0, 0.16, 0.012, 0.128, 0.146).
			Paint(plate).Ring(0, 0.255, 0.008, 0.108, 0.122).Crease().Tip(0, 0.285, 0.005),
		kit.Tube(3).Paint(brass).Ring(0, -0.01, 0.146, 0.02, 0.014).Ring(0, 0.2, 0.15, 0.02, 0.014),
		kit.Tube(6).Paint(nation).Round(0.27, 0.035).
			Tilt(-25).Ring(0, 0.36, 0, 0.065, 0.075).
			Tilt(-75).Ring(0, 0.385, -0.1, 0.08, 0.08).
			Tilt(-125).Ring(0, 0.32, -0.2, 0.07, 0.06).
			Tilt(-160).Ring(0, 0.22, -0.235, 0.045, 0.04).Tip(0, 0.09, -0.23),
	}
}
