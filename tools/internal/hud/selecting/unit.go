package selecting

import (
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// describe fills the panel with one unit.
func (p *part) describe(room ui.Rect, unit render.Picked) {
	const portraitSide, statHeight, lineHeight, barHeight = 92, 44, 18, 10
	u, name := p.UI, icons.Title(unit.Stats.Name)
	p.layStats(room.Bottom(statHeight), statsOf(unit))
	picture := room.Left(min(portraitSide, room.W/5))
	picture.H = picture.W
	p.portrait(picture, unit.Army)
	room.Left(0)

	heading := room.Top(headingHeight)
	u.Text(heading.Left(min(u.Width(name, ui.Large)+ui.Margin, heading.W/2)), name, ui.Style{Size: ui.Large})
	p.nameNation(heading, p.armyOf(unit.Army).Nation)

	line, share := room.Top(lineHeight), float64(unit.Health)/float64(unit.Stats.Health)
	u.Text(line, fmt.Sprint("Level ", unit.Level), ui.Style{Color: ui.Quiet})
	u.Text(line, "Health "+console.Count(hud.WholePoints(unit.Health))+" / "+console.Count(hud.WholePoints(unit.Stats.Health)), ui.Style{Align: ui.ToRight})
	u.Bar(room.Top(barHeight), share, hud.HealthColor(share))
	room.Top(0)

	line = room.Top(lineHeight)
	if e := p.Scenario().Economy; unit.Load > 0 && e != nil {
		icon, tint := icons.OfResource(e, unit.Resource)
		load := fmt.Sprintf("Carries %v %s", unit.Load, e.Resources[unit.Resource].Name)
		u.Text(line.Right(min(u.Width(load, 0)+1, 0.6*line.W)), load, ui.Style{})
		u.Icon(line.Right(lineHeight), icon, tint)
	}
	state := stateOf(unit)
	u.Text(line, state.Text, ui.Style{Color: state.Color})
}

func stateOf(unit render.Picked) ui.Line {
	switch {
	case unit.State == sim.Routing:
		return ui.Line{Text: "Fleeing", Color: ui.Bad}
	case unit.State == sim.Attacking:
		return ui.Line{Text: "Attacking", Color: ui.Gold}
	case unit.Stats.IsBuilding():
		return ui.Line{}
	case unit.State == sim.Approaching:
		return ui.Line{Text: "Closing in", Color: ui.Gold}
	case unit.Working:
		return ui.Line{Text: "Gathering"}
	case unit.State == sim.Moving:
		return ui.Line{Text: "Moving"}
	}
	return ui.Line{Text: "Idle", Color: ui.Quiet}
}

type stat struct{ name, value, meaning string }

// statsOf leaves out those that do not apply.
func statsOf(unit render.Picked) (stats []stat) {
	t := unit.Stats
	add := func(applies bool, name, value, meaning string) {
		if applies {
			stats = append(stats, stat{name, value, meaning})
		}
	}
	add(t.Strength > 0, "Attack", points(t.Strength), "The strength of its blows, which is rolled against the target's defence.")
	add(t.Shoots(), "Missile", points(t.Weapon.Damage), "The damage of its missiles, which is rolled against the target's defence.")
	add(t.Shoots(), "Range", short(t.Weapon.Range.Metres())+" m", "How far it shoots.")
	add(true, "Defence", points(t.Defence), "The higher it is, the less blows and missiles hurt.")
	add(t.Speed > 0, "Speed", short(t.Speed.Metres())+" m/s", "On open, level ground.")
	add(unit.Experience > 0, "Exp.", points(unit.Experience), "The experience that it has earned.")
	return stats
}

func (p *part) layStats(row ui.Rect, stats []stat) {
	const widest = 120
	u := p.UI
	row.W = min(row.W, float64(len(stats))*(widest+ui.Gap))
	for i, s := range stats {
		cell, size := row.Cell(i, len(stats), 1), float64(ui.Normal)
		u.Fill(cell, ui.Gap, ui.Well)
		u.Hint(cell, ui.Explained(s.name+" "+s.value, s.meaning)...)
		if u.Width(s.value, size) > cell.W-2 {
			size = ui.Small
		}
		lines := cell.Pad(0, ui.Gap)
		u.Text(lines.Cell(0, 1, 2), s.name, ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.Centre})
		u.Text(lines.Cell(1, 1, 2), s.value, ui.Style{Size: size, Align: ui.Centre})
	}
}

func points(p scenario.Points) string { return short(float64(p) / float64(scenario.Point)) }

// short has a decimal only where that matters.
func short(x float64) string {
	if tenths := int(10*x + 0.5); x < 100 {
		return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64)
	}
	return brief(int(x + 0.5))
}

// brief has at most four characters, up to the most units that there can be.
func brief(n int) string {
	switch {
	case n >= 1_000_000:
		return fmt.Sprint(n/1_000_000, "M")
	case n >= 10_000:
		return fmt.Sprint(n/1000, "k")
	}
	return strconv.Itoa(n)
}
