package maps

import (
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	diamond ui.Icon = "M 12 3 L 21 12 L 12 21 L 3 12"
	disc    ui.Icon = "O 12 12 8"
	square  ui.Icon = "M 4 4 L 20 4 L 20 20 L 4 20"
	sight   ui.Icon = "M 1 5 L 23 5 L 18 19 L 6 19 M 4 7 L 7.5 17 L 16.5 17 L 20 7"
)

// legend says what is on the full map.
type legend struct {
	nations   []nation // that the player knows
	unmet     int
	provinces [scenario.MaxNations]int // that each owns
	revised   scenario.Tick
	signs     []sign
	scroll    ui.Scroll
}

type nation struct {
	id   scenario.NationID
	seat *navmesh.Point // nil if it has no building
}

// sign is a row of the legend, or a heading if it has no icon.
type sign struct {
	name  string
	icon  ui.Icon
	color color.NRGBA
}

// revise finds the nations' towns, which is too dear for every pass.
func (p *part) revise() {
	l := &p.full.legend
	l.nations, l.unmet, l.revised = nil, 0, p.World.Tick()
	for i, n := range p.Scenario().Nations {
		switch id := scenario.NationID(i); {
		case p.Knows(id):
			l.nations = append(l.nations, nation{id, p.seatOf(id)})
		case !n.Lone:
			l.unmet++
		}
	}
	if p.countProvinces(); l.signs == nil {
		l.signs = slices.Concat(p.resourceSigns(), p.animalSigns(), p.groundSigns(), []sign{{name: "Marks"}, {"Selected", disc, ui.Ink}, {"In view", sight, ui.Ink}})
	}
}

// seatOf returns the place of a nation's oldest building.
func (p *part) seatOf(id scenario.NationID) *navmesh.Point {
	if town := p.World.Town(id); len(town) > 0 {
		return &town[0].At
	}
	s, tallies := p.Scenario(), p.World.Report().Armies
	for i, army := range s.Armies {
		fallen := i < len(tallies) && tallies[i].Dead >= army.Count
		if s.Economy == nil && army.Nation == id && army.Site != nil && army.Tick <= p.World.Tick() && !fallen {
			return &army.Starts[0]
		}
	}
	return nil
}

func (p *part) resourceSigns() []sign {
	e := p.Scenario().Economy
	if e == nil || len(e.Lodes) == 0 {
		return nil
	}
	var mined, grown [scenario.MaxResources]bool
	for _, lode := range e.Lodes {
		mined[lode.Resource], grown[lode.Resource] = mined[lode.Resource] || !lode.Tree, grown[lode.Resource] || lode.Tree
	}
	signs := []sign{{name: "Resources"}}
	for id, r := range e.Resources {
		if mined[id] {
			signs = append(signs, sign{icons.Title(r.Name), diamond, color.NRGBA{r.Color.R, r.Color.G, r.Color.B, 255}})
		}
		if grown[id] {
			signs = append(signs, sign{icons.Title(r.Name) + " trees", disc, p.canvases[0].TreeColor(scenario.ResourceID(id))})
		}
	}
	return signs
}

// animalSigns have the colours of spoor.comp.
func (p *part) animalSigns() []sign {
	if w := p.Scenario().Wildlife; w == nil || len(w.Species) == 0 {
		return nil
	}
	return []sign{{name: "Animals"}, {"Hunters", disc, color.NRGBA{224, 122, 97, 255}}, {"Others", disc, color.NRGBA{194, 173, 92, 255}}}
}

func (p *part) groundSigns() []sign {
	m := &p.Scenario().Map
	terrains := m.AllTerrains()
	used := make([]bool, len(terrains))
	used[navmesh.Plain], used[navmesh.OpenWater] = true, m.Flooded.Count() > 0 || m.Heightmap != nil && m.Heightmap.HasSea
	if l := m.Landscape; l != nil {
		wet := l.Lakes > 0 || l.Rivers > 0 || l.Sea != 0
		used[navmesh.OpenWater], used[navmesh.Shallows] = used[navmesh.OpenWater] || wet, wet
		used[navmesh.Forest], used[navmesh.Rubble] = l.Forest > 0, l.Cliffs > 0
	}
	if m.HasRelief() {
		used[navmesh.Cliff] = true
	}
	for _, paint := range m.Paints {
		used[paint.Terrain] = true
	}
	signs := []sign{{name: "Ground"}}
	for id, t := range terrains {
		if used[id] {
			signs = append(signs, sign{icons.Title(t.Name), square, dulled(t.Color)})
		}
	}
	if len(m.Walls)+len(m.SlantedWalls)+m.Blocked.Count() > 0 {
		signs = append(signs, sign{"Wall", square, color.NRGBA{168, 166, 158, 255}})
	}
	return signs
}

// dulled returns a terrain's colour as landscape.comp paints it.
func dulled(c color.RGBA) color.NRGBA {
	const dimming, greying = 0.74, 0.22
	grey := 0.3*float64(c.R) + 0.5*float64(c.G) + 0.2*float64(c.B)
	dull := func(part uint8) uint8 { return uint8(dimming * ((1-greying)*float64(part) + greying*grey)) }
	return color.NRGBA{dull(c.R), dull(c.G), dull(c.B), 255}
}

func (p *part) layLegend(r ui.Rect) {
	const rowHeight = 18
	u, l := p.UI, &p.full.legend
	if p.World.Tick()-l.revised >= scenario.TicksPerSecond {
		p.revise()
	}
	nations := 1 + len(l.nations) + min(l.unmet, 1)
	if len(p.Scenario().Nations) == 0 {
		nations = 0
	}
	u.Rows(r, &l.scroll, nations+len(l.signs), rowHeight, func(i int, row ui.Rect) {
		switch {
		case i >= nations:
			p.laySign(row, l.signs[i-nations])
		case i == 0:
			if p.Scenario().Provinces != nil {
				u.Text(row.Pad(ui.Gap, 0), "provinces", ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
			}
			p.laySign(row, sign{name: "Nations"})
		case i <= len(l.nations):
			p.layNation(row, l.nations[i-1])
		default:
			u.Text(row, console.Count(l.unmet)+" not yet discovered", ui.Style{Size: ui.Small, Color: ui.Quiet})
		}
	})
}

func (p *part) laySign(row ui.Rect, s sign) {
	u := p.UI
	if s.icon == "" {
		u.Text(row, s.name, ui.Style{Color: ui.Gold})
		return
	}
	place := row.Left(row.H)
	if s.icon != sight {
		u.Icon(place, s.icon, ui.Quiet) // a rim, so that a dark one shows
		place = place.Inset(1)
	}
	u.Icon(place, s.icon, s.color)
	u.Text(row, s.name, ui.Style{})
}

// layNation lists one. A click on it looks at its town.
func (p *part) layNation(row ui.Rect, n nation) {
	u, name := p.UI, p.Scenario().Nations[n.id].Name
	if touch := u.Sense(row); n.seat != nil && touch.Hovered {
		u.Fill(row, ui.Gap, ui.Faded(ui.Rim, 0.6))
		if u.Hint(row, ui.Line{Text: name}, ui.Line{Text: "Click to look at its town"}); touch.Clicked {
			p.Pilot.LookAt(*n.seat)
			p.full.centre = metric.Metres(*n.seat)
		}
	}
	if p.Scenario().Provinces != nil && !p.Scenario().Nations[n.id].Lone {
		count := console.Count(p.full.legend.provinces[n.id])
		u.Text(row.Right(u.Width(count, ui.Normal)+ui.Gap), count, ui.Style{})
	}
	if p.Playing() && n.id == p.Nation {
		u.Text(row.Right(u.Width("you", ui.Small)+ui.Gap), "you", ui.Style{Size: ui.Small, Color: ui.Quiet})
	}
	p.laySign(row, sign{name, square, p.ColorOf(n.id)})
}
