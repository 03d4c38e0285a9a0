package troops

import (
	"fmt"
	"math"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

var shapes = []struct {
	shape      scenario.Shape
	icon       ui.Icon
	name, hint string
}{
	{scenario.Loose, scattered, "Loose", "No formation: each goes at its own speed, and they gather in a round."},
	{scenario.Rectangle, block, "Block", "Ranks and files."},
	{scenario.Triangle, wedge, "Wedge", "Point forward."},
	{scenario.Crescent, crescent, "Crescent", "Horns forward."},
	{scenario.Circle, disc, "Circle", "No flank and no rear."},
	{scenario.Bicircle, twinDiscs, "Two circles", "Side by side."},
}

// A sketch of this many places gives a formation's size to within a few hundredths.
const measuredPlaces = 4000

// measure is the size of a formation, which is kept since a panel asks in each pass.
type measure struct {
	formation scenario.Formation
	radius    navmesh.Length
	count     int
	sketch
}

func (p *part) measureOf(s *groups.Standing) *sketch {
	f, m := s.Formation, &p.measured
	if f.Facing = nil; m.places == nil || m.formation != f || m.radius != p.radiusOf(s) || m.count != s.Count {
		*m = measure{f, p.radiusOf(s), s.Count, sketchOf(f, p.radiusOf(s), s.Count, measuredPlaces)}
	}
	return &m.sketch
}

// layShaping lays out the panel of formations. Each change is an order.
func (p *part) layShaping() {
	const height, shapeHeight = 186, 40
	u, card, s := p.UI, p.Places().Card, p.leader()
	if len(p.book.Touched()) == 1 && !p.isOneFormation() {
		s.Formation = scenario.Formation{}
	}
	name := "its own"
	for _, entry := range shapes {
		if entry.shape == max(s.Formation.Shape, scenario.Loose) {
			name = entry.name
		}
	}
	room, closed := u.Window(ui.Rect{X: card.X, Y: card.Y - ui.Gap - height, W: card.W, H: height}, "Formation: "+name)
	p.shaping = !closed
	row := room.Top(shapeHeight)
	for i, entry := range shapes {
		b := ui.Button{Icon: entry.icon, Name: entry.name, On: entry.name == name, Hint: ui.Explained(entry.name, entry.hint)}
		if u.Button(row.Cell(i, len(shapes), 1), b).Clicked {
			p.reform(true, func(body *groups.Body) scenario.Formation {
				if entry.shape == scenario.Loose {
					return scenario.Formation{Shape: entry.shape}
				}
				return scenario.Formation{Shape: entry.shape, Spacing: body.Formation.Spacing}
			})
		}
	}
	if !s.IsFormation() {
		room.Top(ui.Gap)
		u.Paragraph(&room, "Choose a shape to set its ranks, frontage and spacing. Or drag on the ground with the right button.", ui.Style{Color: ui.Quiet})
		return
	}
	p.layMeasures(room, &s)
}

func (p *part) layMeasures(room ui.Rect, s *groups.Standing) {
	const spacingStep, stride = 0.2, 8 // a step changes a large number by this part of it
	size := *p.measureOf(s)
	step := func(label, text string) int {
		row := room.Top(ui.RowHeight)
		p.UI.Text(row.Left(row.W/3), label, ui.Style{})
		return p.UI.Stepper(row, label, text)
	}
	change := func(edit func(f *scenario.Formation)) {
		p.reform(true, func(body *groups.Body) scenario.Formation {
			f := body.Formation
			if f.Mask = nil; !body.IsFormation() {
				f.Shape = s.Formation.Shape
			}
			if f.Shape == scenario.Masked { // a player cannot send every mask, but its bearers keep it
				f.Shape = scenario.Unchanged
			}
			edit(&f)
			return f
		})
	}
	ranks, files := size.ranks(), int(math.Round(size.width/size.spacing))
	if s.Formation.Ranks > 0 {
		ranks = min(s.Formation.Ranks, s.Count)
	} else if s.Formation.Frontage > 0 {
		files = max(int(s.Formation.Frontage/metric.Length(size.spacing)), 1)
	}
	moved := func(from, steps int) int { return max(min(from+steps*max(from/stride, 1), s.Count), 1) }
	if steps := step("Ranks", strconv.Itoa(ranks)); steps != 0 {
		change(func(f *scenario.Formation) { f.Ranks, f.Frontage = moved(ranks, steps), 0 })
	}
	if steps := step("Frontage", distance(float64(files)*size.spacing)); steps != 0 {
		frontage := metric.Length(min(float64(moved(files, steps))*size.spacing, navmesh.MaxSide.Metres()))
		change(func(f *scenario.Formation) { f.Ranks, f.Frontage = 0, frontage })
	}
	if steps := step("Spacing", fmt.Sprintf("%.1f m", size.spacing)); steps != 0 {
		spacing := metric.Length(size.spacing + float64(steps)*max(size.spacing/stride, spacingStep))
		change(func(f *scenario.Formation) { f.Spacing = min(max(spacing, 2*p.radiusOf(s)), scenario.MaxSpacing) })
	}
}
