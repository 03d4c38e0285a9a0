package kit

import "math"

// Flat is a point of an outline in x and y.
type Flat = [2]float64

// Block is the box between two corners.
func Block(paint *Material, low, high Vec) *Shape {
	middle, half := Mix(low, high, 0.5), high.Sub(low).Mul(0.5)
	return Box().Paint(paint).Ring(middle.X(), low.Y(), middle.Z(), half.X(), half.Z()).Ring(middle.X(), high.Y(), middle.Z(), half.X(), half.Z())
}

// Rod is a tube from one point to another.
func Rod(paint *Material, sides int, from, to Vec, radius float64) *Shape {
	return Tube(sides).Paint(paint).Round(0, radius).Round(to.Sub(from).Len(), radius).Put(Along(from, to))
}

// Spike is a cone from the middle of its base to its tip.
func Spike(paint *Material, sides int, from, to Vec, radius float64) *Shape {
	return Tube(sides).Paint(paint).Round(0, radius).Tip(0, to.Sub(from).Len(), 0).Put(Along(from, to))
}

// Prism draws an outline out from one z to another. Its first point must be able to see all of it.
func Prism(paint *Material, back, front float64, outline ...Flat) *Shape {
	return upright(outline).Paint(paint).Ring(0, 0, back, 1, 1).Ring(0, 0, front, 1, 1)
}

// Plaque is an outline that stands just proud of a wall at z = 0, in half the triangles of a prism.
// Both its first point and its middle must be able to see all of it.
func Plaque(paint *Material, proud float64, outline ...Flat) *Shape {
	var middle Vec
	for _, o := range outline {
		middle = middle.Add(Vec{o[0], o[1], 0}.Mul(1 / float64(len(outline))))
	}
	return upright(outline).Paint(paint).Tip(middle.X(), middle.Y(), -proud).Ring(0, 0, proud, 1, 1)
}

func upright(outline []Flat) *Shape {
	lying := make([][2]float64, len(outline))
	for i, o := range outline {
		lying[i] = [2]float64{o[0], -o[1]}
	}
	return Loft(lying...).Faceted().Tilt(90)
}

// Bounds gives the corners of the box that holds shapes, once they are put at a place.
func Bounds(place Place, shapes ...*Shape) (low, high Vec) {
	low = Vec{1, 1, 1}.Mul(math.Inf(1))
	high = low.Mul(-1)
	for _, s := range shapes {
		for _, r := range s.rings {
			for _, corner := range s.corners(r) {
				for axis, at := range place.Point(corner) {
					low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
				}
			}
		}
	}
	return low, high
}
