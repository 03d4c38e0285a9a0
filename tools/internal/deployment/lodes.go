package deployment

import (
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// lodeKey is the deposits of one resource, or its trees.
type lodeKey struct {
	resource string
	ink      color.RGBA
	tree     bool
}

func (k lodeKey) String() string {
	if k.tree {
		return "tree, for " + lettering.Name(k.resource)
	}
	return lettering.Name(k.resource)
}

func (p *plan) lodes() []scenario.Lode {
	if p.scenario.Economy == nil {
		return nil
	}
	return p.scenario.Economy.Lodes
}

func (p *plan) keyOf(lode scenario.Lode) lodeKey {
	r := p.scenario.Economy.Resources[lode.Resource]
	return lodeKey{r.Name, color.RGBA{r.Color.R, r.Color.G, r.Color.B, 255}, lode.Tree}
}

// drawLodes marks the deposits, and those trees whose look does not tell what they yield.
func (c *chart) drawLodes(p *plan) {
	const trunk = 0.7 // metres
	dot := min(max(trunk/c.metresPerPixel(), 0.6), 2*c.pen)
	for _, lode := range slices.Backward(p.lodes()) {
		if lode.Tree && lode.Resource == scenario.Lumber {
			continue
		}
		key, at := p.keyOf(lode), c.project(metric.Metres(lode.At))[0]
		if c.drawLode(key, at, dot); !slices.Contains(c.lodes, key) {
			c.lodes = append(c.lodes, key)
		}
		if !lode.Tree {
			c.room.cover(boundsOf([]vector{at}, 3*c.pen))
		}
	}
}

// drawLode draws a deposit as a diamond, and a tree as a dot of that radius.
func (c *chart) drawLode(key lodeKey, at vector, dot float64) {
	if key.tree {
		c.stroke(segment{at, at}, 2*dot, key.ink)
		return
	}
	diamond := diamondAt(at, 2.6*c.pen)
	c.fill(diamond, 0.5*c.pen, dark)
	c.fill(diamond, 0, key.ink)
}

func diamondAt(at vector, reach float64) []vector {
	return []vector{at.Add(vector{reach, 0}), at.Add(vector{0, reach}), at.Sub(vector{reach, 0}), at.Sub(vector{0, reach})}
}

// labelDeposits gives their amounts with whatever room is left. The key tells what they hold.
func (c *chart) labelDeposits(p *plan) {
	const reach, most = 2, 200
	for _, lode := range p.lodes()[:min(len(p.lodes()), most)] {
		if lode.Tree {
			break // they follow the deposits
		}
		subject := rectangleOf(boundsOf(c.project(metric.Metres(lode.At)), 3*c.pen))
		if l := c.place([][]lettering.Span{{{Text: console.Count(lode.Amount), Color: lettering.Quiet}}}, c.smallHeight(), subject, reach, tagShare); l != nil {
			way := heading(pixelOf(l.place.Min.Add(l.place.Max)).Mul(0.5).Sub(l.subject))
			l.subject = l.subject.Add(way.Mul(3.5 * c.pen))
		}
	}
}

// drawSite marks where an order asks for a building, which may yet move to valid ground.
func (c *chart) drawSite(order scenario.Order, nation scenario.Nation) {
	at, text := c.project(metric.Metres(*order.Near))[0], lettering.Name(order.Unit)
	c.draw(building, closed(diamondAt(at, 3*c.pen)), inkOf(nation), c.pen)
	if order.Tick > 0 {
		text += " " + lettering.Moment(order.Tick)
	}
	c.tags = append(c.tags, tag{[]lettering.Span{{Text: text, Color: inkOf(nation)}}, at})
}
