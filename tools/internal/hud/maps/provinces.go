package maps

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const nameHeight, stackHeight = 15, 16

// layProvinces writes on each its name if there is room, its stacks of soldiers, and how far any claim has got.
func (p *part) layProvinces(v view) {
	all := p.Scenario().Provinces
	if all == nil {
		return
	}
	pointsInPixel, near := v.size.X()/float64(all.Map.Width)/v.scale, v.area.Inset(-5*stackHeight)
	// A coast follows cells and not pixels, so a few on the shore may be counted in the sea.
	seafaring := slices.ContainsFunc(p.Scenario().Types, func(t scenario.UnitType) bool { return t.Mover != navmesh.Land })
	for _, one := range v.copies(true) {
		for id := range all.List {
			at := one.pointOf(metric.Metres(all.List[id].Seat))
			if !near.Has(at) {
				continue
			}
			state := p.World.Province(province.ID(id))
			p.layProvinceName(at, &all.List[id], float64(all.Map.Provinces[id].Clearance)*pointsInPixel)
			if seafaring || !all.List[id].Sea {
				p.layStacks(at, &state)
			}
			if state.Claimant != scenario.Unowned && p.Knows(state.Claimant) {
				bar := ui.Rect{X: at.X, Y: at.Y + stackHeight + 4}.Centred(36, 5)
				p.UI.Fill(bar, 0, ui.Well)
				bar = bar.Inset(1)
				bar.W *= float64(state.Held) / float64(all.Capture)
				p.UI.Fill(bar, 0, p.ColorOf(state.Claimant))
			}
		}
	}
}

// layProvinceName takes the points across the widest circle that the province holds.
func (p *part) layProvinceName(at ui.Point, one *scenario.Province, room float64) {
	const overhang = 1.5 // few provinces are round
	if room < nameHeight {
		return
	}
	name := lettering.Name(one.Name)
	width := p.UI.Width(name, ui.Small)
	if width > overhang*room {
		return
	}
	line, style := ui.Rect{X: at.X, Y: at.Y - nameHeight/2}.Centred(width+2, nameHeight), ui.Style{Size: ui.Small, Align: ui.Centre}
	if style.Color = ui.Ink; one.Sea {
		style.Color = ui.Faded(ui.Ink, 0.5)
	} else {
		p.UI.Fill(line.Pad(-3, 0), ui.Gap, ui.Faded(hud.Shade, 0.7))
	}
	p.UI.Text(line, name, style)
}

// layStacks lays a counter for each nation with soldiers there, side by side, the largest first.
func (p *part) layStacks(at ui.Point, state *sim.Province) {
	const most = 4
	present := p.presentIn(state)
	present = present[:min(len(present), most)]
	widthOf := func(nation scenario.NationID) float64 {
		return p.UI.Width(brief(state.Soldiers[nation]), ui.Small) + ui.Margin
	}
	row := ui.Rect{X: at.X, Y: at.Y + 1, H: stackHeight}
	for _, nation := range present {
		row.X -= widthOf(nation) / 2
	}
	for _, nation := range present {
		row.W = widthOf(nation)
		paint := p.ColorOf(nation)
		p.UI.Fill(row, ui.Gap, ui.Well)
		p.UI.Fill(row.Inset(1), ui.Gap-1, paint)
		p.UI.Text(row, brief(state.Soldiers[nation]), ui.Style{Size: ui.Small, Align: ui.Centre, Color: inkOn(paint)})
		row.X += row.W
	}
}

// presentIn returns the known nations that have soldiers in a province, those with the most first.
func (p *part) presentIn(state *sim.Province) (present []scenario.NationID) {
	for nation, count := range state.Soldiers[:len(p.Scenario().Nations)] {
		if count > 0 && p.Knows(scenario.NationID(nation)) {
			present = append(present, scenario.NationID(nation))
		}
	}
	slices.SortStableFunc(present, func(a, b scenario.NationID) int { return state.Soldiers[b] - state.Soldiers[a] })
	return present
}

func brief(count int) string {
	switch {
	case count >= 1_000_000:
		return fmt.Sprintf("%.1fM", float64(count)/1e6)
	case count >= 10_000:
		return fmt.Sprintf("%dk", count/1000)
	}
	return console.Count(count)
}

func inkOn(c color.NRGBA) color.NRGBA {
	if 3*int(c.R)+6*int(c.G)+int(c.B) > 1500 {
		return ui.Well
	}
	return ui.Ink
}

// describeProvince gives one's name, owner and yield.
func (p *part) describeProvince(id province.ID) string {
	s := p.Scenario()
	one, owner := &s.Provinces.List[id], p.World.Province(id).Owner
	parts := []string{lettering.Name(one.Name)}
	switch {
	case one.Sea:
	case owner == scenario.Unowned:
		parts = append(parts, "no owner")
	case p.Knows(owner):
		parts = append(parts, "owned by "+lettering.Name(s.Nations[owner].Name))
	}
	for good, amount := range one.Yield {
		if amount > 0 {
			parts = append(parts, fmt.Sprintf("%v %s", amount, s.Economy.Resources[good].Name))
		}
	}
	return strings.Join(parts, ", ")
}

// countProvinces tells the legend how many each nation has.
func (p *part) countProvinces() {
	all, l := p.Scenario().Provinces, &p.full.legend
	clear(l.provinces[:])
	for id := 0; all != nil && id < len(all.List); id++ {
		if owner := p.World.Province(province.ID(id)).Owner; owner != scenario.Unowned {
			l.provinces[owner]++
		}
	}
}
