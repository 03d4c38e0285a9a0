package deployment

import (
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// kind is what a line on a chart means.
type kind int

const (
	moving kind = iota
	attacking
	hunting
	following
	casting
	dispersing
	joining
	entering
	blocking
	building
	passing // a waypoint, which is a mark on another line
	kinds
)

// style tells a kind by shape alone, since colour is the nation's. Its lengths are in pens.
type style struct {
	name             string
	width, dash, gap float64
	heads            int
	solid            bool // its heads are triangles, not chevrons
}

var styles = [kinds]style{
	moving:     {name: "move", width: 1.4, dash: 4, gap: 4, heads: 1},
	attacking:  {name: "attack", width: 1.7, heads: 1, solid: true},
	hunting:    {name: "attack the nearest", width: 1.7, heads: 2, solid: true},
	following:  {name: "follow", width: 1.7, gap: 3.4, heads: 1},
	casting:    {name: "cast", width: 0.9, dash: 1.6, gap: 1.6, heads: 1, solid: true},
	dispersing: {name: "roster goals", width: 0.6, heads: 2},
	joining:    {name: "joins a group", width: 0.6},
	entering:   {name: "enters later", width: 0.7, dash: 2, gap: 2},
	blocking:   {name: "obstacle", width: 0.6, dash: 0.6, gap: 1.4},
	building:   {name: "to be built", width: 0.6, dash: 1.4, gap: 1},
	passing:    {name: "waypoint"},
}

func (c *chart) drawArrows(arrows []arrow) {
	pen := c.pen
	const many = 40
	if len(arrows) > many {
		pen = max(1, 0.6*pen)
	}
	for _, a := range arrows {
		path := c.project(a.path...)
		if a.kind != joining && len(path) == 2 {
			path = keptRight(path[0], path[1], 2*pen)
		}
		c.draw(a.kind, path, inkOf(a.nation), pen)
		for _, waypoint := range path[1 : len(path)-1] {
			c.drawWaypoint(waypoint, inkOf(a.nation), pen)
		}
		if spans := tagOf(a); spans != nil {
			c.tags = append(c.tags, tag{spans, path[0].Add(path[1]).Mul(0.5)})
		}
	}
}

// keptRight shifts an arrow aside, so that one coming the other way does not hide it.
func keptRight(from, to vector, by float64) []vector {
	aside := rightOf(heading(to.Sub(from))).Mul(1.5 * by)
	return []vector{from.Add(aside), to.Add(aside)}
}

func rightOf(way vector) vector { return vector{-way.Y(), way.X()} }

func tagOf(a arrow) (spans []lettering.Span) {
	if a.group != "" {
		spans = append(spans, lettering.Span{Text: lettering.Name(a.group), Color: inkOf(a.nation)})
	}
	if a.tick > 0 {
		if spans != nil {
			spans[0].Text += " "
		}
		spans = append(spans, lettering.Span{Text: lettering.Moment(a.tick)})
	}
	return spans
}

// draw also notes the kind for the legend, and the path for labels to avoid.
func (c *chart) draw(k kind, path []vector, ink color.RGBA, pen float64) {
	c.shown[k] = true
	c.room.cross(path)
	c.trace(styles[k], path, ink, pen)
}

// trace draws a path in a dark casing, which sets it off from any ground.
func (c *chart) trace(s style, path []vector, ink color.RGBA, pen float64) {
	last := len(path) - 1
	tip, leg := path[last], path[last].Sub(path[last-1])
	way, length := heading(leg), 4.5*pen
	if s.solid {
		length = 6 * pen
	}
	var triangles [][]vector
	var chevrons []segment
	for i := range s.heads {
		point := tip.Sub(way.Mul(0.75 * length * float64(i)))
		base, wing := point.Sub(way.Mul(length)), rightOf(way).Mul(3.2*pen)
		if s.solid {
			triangles = append(triangles, []vector{point, base.Add(wing), base.Sub(wing)})
		} else {
			chevrons = append(chevrons, segment{base.Add(wing), point}, segment{base.Sub(wing), point})
		}
	}
	if s.solid { // the shaft would blunt the point
		path = append(slices.Clone(path[:last]), tip.Sub(way.Mul(min(length, leg.Len()))))
	}
	shaft := dashed(path, s.dash*pen, s.gap*pen)
	layer := func(ink color.RGBA, margin float64) {
		for _, stroke := range shaft {
			c.stroke(stroke, s.width*pen+2*margin, ink)
		}
		for _, stroke := range chevrons {
			c.stroke(stroke, min(s.width, 1.3)*pen+2*margin, ink)
		}
		for _, triangle := range triangles {
			c.fill(triangle, margin, ink)
		}
	}
	layer(dark, max(0.8, 0.4*pen))
	layer(ink, 0)
}

func (c *chart) drawWaypoint(at vector, ink color.RGBA, pen float64) {
	c.shown[passing] = true
	dot := segment{at, at}
	c.stroke(dot, 5.4*pen, dark)
	c.stroke(dot, 4.6*pen, ink)
	c.stroke(dot, 2.4*pen, dark)
}
