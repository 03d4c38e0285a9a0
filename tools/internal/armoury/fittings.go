package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// Fittings that hang on a wall are built about the origin, facing +Z. Those that stand are built on it.

func pane(paint *kit.Material, proud, width, height float64) *kit.Shape {
	x, y := width/2, height/2
	return kit.Plaque(paint, proud, kit.Flat{-x, -y}, kit.Flat{x, -y}, kit.Flat{x, y}, kit.Flat{-x, y})
}

// stripe is a beam that is half sunk in a wall.
func stripe(paint *kit.Material, from, to vec, half float64) *kit.Shape {
	across := to.Sub(from).Normalize().Cross(vec{0, 0, half})
	flat := func(v vec) kit.Flat { return kit.Flat{v.X(), v.Y()} }
	return kit.Plaque(paint, 0.04, flat(from.Add(across)), flat(to.Add(across)), flat(to.Sub(across)), flat(from.Sub(across)))
}

// arch has its origin on its sill.
func arch(paint *kit.Material, proud, width, height float64) *kit.Shape {
	x, spring := width/2, height-0.4*width
	return kit.Plaque(paint, proud, kit.Flat{-x, 0}, kit.Flat{x, 0}, kit.Flat{x, spring}, kit.Flat{x / 2, height}, kit.Flat{-x / 2, height}, kit.Flat{-x, spring})
}

func door(frame, leaf *kit.Material, width, height float64) []*kit.Shape {
	const jamb = 0.2
	return []*kit.Shape{arch(frame, 0.06, width+2*jamb, height+jamb), arch(leaf, 0.12, width, height)}
}

func window(shutters *kit.Material) []*kit.Shape {
	return []*kit.Shape{pane(shutters, 0.06, 1.2, 0.75), pane(black, 0.12, 0.55, 0.65)}
}

func slit() *kit.Shape { return pane(black, 0.06, 0.28, 1) }

// banner hangs from its origin.
func banner(width, height float64) []*kit.Shape {
	x, y := width/2, -0.42*height
	return []*kit.Shape{
		kit.Plaque(nation, 0.13, kit.Flat{-x, 0}, kit.Flat{-x, x - height}, kit.Flat{0, -height}, kit.Flat{x, x - height}, kit.Flat{x, 0}),
		kit.Plaque(linen, 0.18, kit.Flat{-x / 2, y}, kit.Flat{0, y - x*0.8}, kit.Flat{x / 2, y}, kit.Flat{0, y + x*0.8}),
	}
}

// roundel is a disc with a centre of another colour: a shield or a target.
func roundel(rim, centre *kit.Material, radius float64) *kit.Shape {
	return kit.Tube(7).Paint(rim).Round(0.05, radius).Round(0.14, 0.35*radius).Paint(centre).Turn(vec{90, 0, 0})
}

func merlon(width, depth float64) *kit.Shape {
	return kit.Block(stone, vec{-width / 2, 0, -depth}, vec{width / 2, 0.7, 0})
}

func cask(at vec) *kit.Shape {
	return kit.Tube(6).Paint(plank).Round(0, 0.32).Round(0.5, 0.42).Round(1, 0.32).Paint(sawn).Move(at)
}

// trunk is a log with pale ends.
func trunk(from, to vec, radius float64) *kit.Shape {
	return kit.Tube(6).Paint(sawn).Round(0, radius).Paint(leather).Round(to.Sub(from).Len(), radius).Paint(sawn).Put(kit.Along(from, to))
}

func post(x, z, height float64) *kit.Shape {
	return kit.Rod(leather, 4, vec{x, 0, z}, vec{x, height, z}, 0.15)
}

// wheel turns about Z. Its spokes are paint.
func wheel(rim *kit.Material, radius, half float64) *kit.Shape {
	spokes := []int{0, 2, 4, 6, 8}
	return kit.Tube(10).Paint(wood).Tip(0, -1.8*half, 0).Panels(leather, spokes...).Round(-half, radius).
		Paint(rim).Round(half, radius).Paint(wood).Panels(leather, spokes...).Tip(0, 1.8*half, 0).Turn(vec{90, 0, 0})
}

// cog is two or three squares, turned so that their corners make teeth. It turns about Z.
func cog(paint *kit.Material, squares int, radius, half float64) []*kit.Shape {
	shapes := []*kit.Shape{kit.Rod(black, 4, vec{0, 0, -2 * half}, vec{0, 0, 2 * half}, 0.2*radius)}
	for i := range squares {
		shapes = append(shapes, kit.Rod(paint, 4, vec{0, 0, -half}, vec{0, 0, half}, radius).Turn(vec{0, 0, 90 * float64(i) / float64(squares)}))
	}
	return shapes
}
