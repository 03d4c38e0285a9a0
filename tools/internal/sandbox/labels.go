package sandbox

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// arrows are those of a plan's orders. Finding each army's nearest enemy is too dear for every pass.
type arrows struct {
	plan *plan
	all  []arrow
}

type arrow struct {
	from, to vector
	army     *thing
}

func (a *arrows) of(p *plan) []arrow {
	const mostSearches = 200
	if a.plan == p {
		return a.all
	}
	a.plan, a.all = p, nil
	for i := range p.things {
		t := &p.things[i]
		if t.kind != army {
			continue
		}
		from, to, found := t.middle(), metric.Metres(t.order.to), t.order.aim == attackPlace || t.order.aim == march
		if t.order.aim == attackNearest && len(a.all) < mostSearches {
			to, found = p.nearestEnemy(t.nation, from)
			to = from.Add(to.Sub(from).Mul(0.42)) // so that two who charge each other have an arrow each
		} else if t.order.aim == attackArmy {
			to, found = p.things[p.named(t.order.target)].middle(), true
		}
		if found {
			a.all = append(a.all, arrow{from, to, t})
		}
	}
	return a.all
}

func (e *Editor) drawArrows() {
	for _, a := range e.arrows.of(e.plan) {
		if a.to.Sub(a.from).Len()*e.view.zoom > 12 {
			e.drawArrow(a, 4, ui.Faded(black, 0.45))
			e.drawArrow(a, 2, legible(e.plan.colorOf(a.army)))
		}
	}
}

// drawArrow dashes one that only guesses at the enemy, and ends one that goes to a place in a ring.
func (e *Editor) drawArrow(a arrow, width float64, c color.NRGBA) {
	const head, dash, mostDashes, ring = 11, 14, 60, 6
	u, v, length := e.u, &e.view, a.to.Sub(a.from).Len()
	along, across := beam{from: a.from, to: a.to}.axes()
	if a.army.order.aim == attackNearest {
		step := max(dash/v.zoom, length/mostDashes)
		for far := length; far > step; far -= step {
			u.Stroke(width, c, v.screen(a.from.Add(along.Mul(far-step/2))), v.screen(a.from.Add(along.Mul(far))))
		}
	} else {
		if at, radius := v.screen(a.to), ring+width/2; a.army.order.aim != attackArmy {
			u.Outline(at.Around(radius), radius, width, c)
		}
		a.to = a.to.Sub(along.Mul((ring + 3) / v.zoom))
		u.Stroke(width, c, v.screen(a.from), v.screen(a.to))
	}
	back, side := a.to.Sub(along.Mul(head/v.zoom)), across.Mul(head/v.zoom/2)
	u.Stroke(width, c, v.screen(back.Add(side)), v.screen(a.to), v.screen(back.Sub(side)))
}

func holds(outer, inner ui.Rect) bool {
	return outer.Has(ui.Point{X: inner.X, Y: inner.Y}) && outer.Has(ui.Point{X: inner.X + inner.W, Y: inner.Y + inner.H})
}

func overlaps(r ui.Rect) func(ui.Rect) bool {
	return func(other ui.Rect) bool { return min(r.Overlap(other).W, r.Overlap(other).H) > 0 }
}

// drawLabels gives each army's type and count, the selected first, as long as there is room.
func (e *Editor) drawLabels() {
	const height, most = 20, 100
	u := e.u
	var taken, bodies []ui.Rect
	for i := range e.plan.things {
		if t := &e.plan.things[i]; t.kind == army {
			bodies = append(bodies, e.view.rect(t.bounds()))
		}
	}
	fits := func(r ui.Rect) bool { return holds(e.view.area, r) && !slices.ContainsFunc(taken, overlaps(r)) }
	label := func(t *thing) {
		if t.kind != army || len(taken) == most {
			return
		}
		text := console.Count(t.figure.count)
		width := u.Width(text, ui.Small) + height + 2*ui.Gap
		if t.order.aim == hold {
			width += height - ui.Gap
		}
		at, body := e.view.screen(t.middle()), e.view.rect(t.bounds())
		r := ui.Between(at, at).Centred(width, height)
		below := ui.Rect{X: r.X, Y: body.Y + body.H + ui.Gap, W: width, H: height}
		if min(body.W, body.H) < 2*width && fits(below) && !slices.ContainsFunc(bodies, overlaps(below)) {
			r = below
		} else if !fits(r) {
			return
		}
		taken = append(taken, r)
		u.Fill(r, ui.Gap, ui.Faded(ui.Backing, 0.9))
		u.Icon(ui.Rect{X: r.X + 3, Y: r.Y + 2, W: height - 4, H: height - 4}, t.icon(), legible(e.plan.colorOf(t)))
		if t.order.aim == hold {
			u.Icon(ui.Rect{X: r.X + r.W - height + 3, Y: r.Y + 4, W: height - 8, H: height - 8}, shieldIcon, ui.Quiet)
		}
		r.Left(height - 2)
		u.Text(r, text, ui.Style{Size: ui.Small})
	}
	for _, i := range e.selected {
		label(&e.plan.things[i])
	}
	for i := range e.plan.things {
		label(&e.plan.things[i])
	}
}

// measure is what the cursor says of a thing that is being dragged out.
func (t *thing) measure() string {
	size := t.anchorage().high.Sub(t.anchorage().low)
	switch {
	case t.kind == army:
		return console.Counted(t.count, "unit", "units")
	case t.kind == forest:
		return fmt.Sprintf("%v m across", t.width)
	case len(t.points) == 1:
		return ""
	case t.width == 0 && !t.isRun():
		return fmt.Sprintf("%.5g × %.5g m", size[0], size[1])
	}
	return fmt.Sprintf("%.0f m", size.Len())
}
