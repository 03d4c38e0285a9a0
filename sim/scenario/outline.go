package scenario

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
)

const (
	maxOutlineCorners = 10_000
	maxLinePoints     = 1000
	thinnestLine      = one / 100
	widestLine        = 1000 * one
)

// The keys that each give an outline, and all that belong to one.
var (
	outlineForms = []string{"rectangle", "polygon", "line"}
	outlineKeys  = append(slices.Clone(outlineForms), "width")
)

// readOutline reads the one of forms that a table has. It returns nil for a fault, and for a
// form that is not among outlineForms. A noun says what the table describes.
func (g *ground) readOutline(table section, noun string, forms []string) navmesh.Polygon {
	form := ""
	for _, key := range forms {
		if value := table.get(key); value.given() && form == "" {
			form = key
		} else if value.readable() {
			value.fail("%s has %s or %s, not both", noun, form, key)
		}
	}
	if width := table.get("width"); width.readable() && form != "" && !table.get("line").given() {
		width.fail("goes only with line")
	}
	switch form {
	case "":
		table.missing(forms[0], noun+" needs one of "+strings.Join(forms, ", "))
	case "rectangle":
		if rectangle, ok := g.readRectangle(table.get(form)); ok {
			return rectangle.Polygon()
		}
	case "polygon":
		corners := g.readPoints(table.get(form), 3, maxOutlineCorners)
		if corners == nil || !collinear(corners) {
			return corners
		}
		table.get(form).fail("has no area: its corners lie on one line; use line with a width")
	case "line":
		return g.readLine(table)
	}
	return nil
}

func (g *ground) readRectangle(value setting) (navmesh.Rect, bool) {
	c, ok := value.numbers("x0", "y0", "x1", "y1")
	if !ok {
		return navmesh.Rect{}, false
	}
	northWest, onMap := g.point(min(c[0], c[2]), min(c[1], c[3]))
	southEast, alsoOnMap := g.point(max(c[0], c[2]), max(c[1], c[3]))
	switch {
	case !onMap || !alsoOnMap:
		value.fail("%s", g.offMap())
	case c[0] == c[2] || c[1] == c[3]:
		value.fail("has no thickness; a rectangle lies between two opposite corners")
	default:
		return navmesh.Rect{Min: northWest, Max: southEast}, true
	}
	return navmesh.Rect{}, false
}

// readPoints returns nil for a list with any fault.
func (g *ground) readPoints(value setting, least, most int) (points []navmesh.Point) {
	const form = "a list of points, such as [[0, 0], [10, 5], [0, 10]]"
	before := value.log.total
	items := value.list(form)
	switch {
	case !value.readable() || value.log.total > before:
	case len(items) > 0 && !isListOfLists(value):
		value.fail("must be %s", form)
	case len(items) < least || len(items) > most:
		value.fail("must have %d to %d points, not %d", least, most, len(items))
	default:
		for _, item := range items {
			points = append(points, g.readPlace(item))
		}
	}
	if value.log.total > before {
		return nil
	}
	return points
}

func (g *ground) readLine(table section) navmesh.Polygon {
	points := slices.Compact(g.readPoints(table.get("line"), 2, maxLinePoints))
	if len(points) == 1 {
		table.get("line").fail("has no length: its points are all the same")
	}
	if !table.get("width").given() {
		table.missing("width", "a line needs a width in metres")
	}
	width, ok := table.get("width").number(thinnestLine, widestLine, "m")
	if !ok || len(points) < 2 {
		return nil
	}
	if points[0] == points[len(points)-1] { // a ring has a bend where it closes
		points = append(points, points[1])
	}
	return thickLine(points, width.length(), g.extent())
}

// thickLine returns the outline of a line with a width, on a map of some size. It reverses the points.
func thickLine(points []navmesh.Point, width navmesh.Length, size navmesh.Point) navmesh.Polygon {
	outline := leftSide(nil, points, width)
	slices.Reverse(points)
	return clipped(leftSide(outline, points, width), size)
}

// leftSide appends one side of a thick line. It cuts across the outside of each bend, and goes
// by way of the line itself on the inside, so that the whole outline winds one way round every part.
func leftSide(outline navmesh.Polygon, line []navmesh.Point, width navmesh.Length) navmesh.Polygon {
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		dx, dy := int(to.X-from.X), int(to.Y-from.Y)
		// In sixteenths of a millimetre. IEEE 754 fixes the root, so every machine agrees.
		length := int(16 * math.Sqrt(float64(dx*dx+dy*dy)))
		x, y := navmesh.Length(8*dy*int(width)/length), navmesh.Length(-8*dx*int(width)/length)
		outline = append(outline, navmesh.Point{X: from.X + x, Y: from.Y + y}, navmesh.Point{X: to.X + x, Y: to.Y + y})
		if i+1 < len(line) && bendOf(from, to, line[i+1]) < 0 {
			outline = append(outline, to)
		}
	}
	return outline
}

// clipped cuts off what lies beyond each edge of the map in turn.
func clipped(outline navmesh.Polygon, size navmesh.Point) navmesh.Polygon {
	for _, within := range []func(navmesh.Point) navmesh.Length{
		func(p navmesh.Point) navmesh.Length { return p.X }, func(p navmesh.Point) navmesh.Length { return size.X - p.X },
		func(p navmesh.Point) navmesh.Length { return p.Y }, func(p navmesh.Point) navmesh.Length { return size.Y - p.Y },
	} {
		var kept navmesh.Polygon
		for i, from := range outline {
			to := outline[(i+1)%len(outline)]
			a, b := int(within(from)), int(within(to))
			if a >= 0 {
				kept = append(kept, from)
			}
			if a*b < 0 {
				kept = append(kept, navmesh.Point{X: from.X + navmesh.Length(int(to.X-from.X)*a/(a-b)), Y: from.Y + navmesh.Length(int(to.Y-from.Y)*a/(a-b))})
			}
		}
		outline = kept
	}
	return outline
}

// bendOf is positive when the way from a through b to c bends right, as the map is drawn.
func bendOf(a, b, c navmesh.Point) int {
	return int(b.X-a.X)*int(c.Y-b.Y) - int(b.Y-a.Y)*int(c.X-b.X)
}

func collinear(points []navmesh.Point) bool {
	other := slices.IndexFunc(points, func(p navmesh.Point) bool { return p != points[0] })
	return other < 0 || !slices.ContainsFunc(points, func(p navmesh.Point) bool { return bendOf(points[0], points[other], p) != 0 })
}
