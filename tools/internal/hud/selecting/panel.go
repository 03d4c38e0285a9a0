package selecting

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const headingHeight = 22

func (p *part) layPanel() {
	p.begun = p.begun || p.Selection.Count > 0
	switch place := p.Places().Selection; {
	case p.Selection.Count == 0:
		if p.Playing() && !p.Over && !p.begun && p.Tool == nil && p.Window == "" {
			p.invite()
		}
	case p.HasTown() && p.Scenario().Economy != nil: // the town has a panel of its own
	case p.Selection.Count == 1:
		unit := p.Selection.Unit
		unit.Stats = cmp.Or(p.Selection.Altered, unit.Stats)
		p.describe(p.UI.Panel(place), unit)
	default:
		p.layMany(p.UI.Panel(place))
	}
}

// invite tells a new player how to begin.
func (p *part) invite() {
	const text = "Click a unit to select it, or drag a box round many"
	u, places := p.UI, p.Places()
	plate := places.Selection.Bottom(ui.RowHeight)
	if p.Scenario().Economy != nil { // the town's first steps are there
		plate = places.Bands
	}
	u.Pill(plate, u.Screen.W, text, ui.Style{Size: ui.Small})
}

// tiles returns a share for each type of each nation in the selection, which one of its armies stands for.
func (p *part) tiles() (tiles []hud.Share) {
	order := func(a, b hud.Share) int {
		x, y := p.armyOf(a.Army), p.armyOf(b.Army)
		return cmp.Or(cmp.Compare(x.Nation, y.Nation), cmp.Compare(x.Type, y.Type))
	}
	for _, share := range slices.SortedStableFunc(slices.Values(p.Selection.Shares), order) {
		if len(tiles) == 0 || order(tiles[len(tiles)-1], share) != 0 {
			tiles = append(tiles, hud.Share{Army: share.Army})
		}
		tile := &tiles[len(tiles)-1]
		tile.Count += share.Count
		tile.Health += (share.Health - tile.Health) * float64(share.Count) / float64(tile.Count)
	}
	return tiles
}

func (p *part) layMany(room ui.Rect) {
	const leastWidth, rows = 140, 2
	u, tiles := p.UI, p.tiles()
	heading, title := room.Top(headingHeight), console.Count(p.Selection.Count)+" selected"
	u.Text(heading.Left(u.Width(title, ui.Large)+ui.Margin), title, ui.Style{Size: ui.Large})
	if first := p.armyOf(tiles[0].Army).Nation; first == p.armyOf(tiles[len(tiles)-1].Army).Nation {
		p.nameNation(heading, first)
	}
	columns := max(int(room.W/leastWidth), 1)
	u.Rows(room, &p.scroll, (len(tiles)+columns-1)/columns, (room.H-ui.Gap)/rows-0.01, func(i int, row ui.Rect) {
		for column, tile := range tiles[i*columns : min((i+1)*columns, len(tiles))] {
			p.layTile(row.Cell(column, columns, 1), tile)
		}
	})
}

func (p *part) layTile(r ui.Rect, tile hud.Share) {
	const barHeight = 5
	u, t, nation := p.UI, p.typeOf(tile.Army), p.armyOf(tile.Army).Nation
	touch := u.Button(r, ui.Button{Hint: []ui.Line{
		{Text: icons.Title(t.Name)},
		{Text: fmt.Sprintf("%s of %s, at %.0f%% health", console.Count(tile.Count), p.Scenario().Nations[nation].Name, 100*tile.Health)},
		{Text: "Click to keep only these.\nShift+click to drop them.", Color: ui.Quiet},
	}})
	room := r.Inset(ui.Gap + 1)
	p.portrait(room.Left(room.H), tile.Army)
	u.Bar(room.Bottom(barHeight), tile.Health, hud.HealthColor(tile.Health))
	u.Text(room.Cell(0, 1, 2).Pad(0, -2), icons.Title(t.Name), ui.Style{Size: ui.Small, Color: ui.Quiet})
	u.Text(room.Cell(1, 1, 2).Pad(0, -2), console.Count(tile.Count), ui.Style{})
	if touch.Clicked {
		alike, dropping := p.alike(tile.Army), u.Shift
		p.Select(without(p.Selection.IDs, p.Sift(render.Sieve{Armies: func(id scenario.ArmyID) bool { return alike(id) == dropping }})))
	}
}

// portrait is a type's icon on its nation's colour, dark enough for any.
func (p *part) portrait(r ui.Rect, army scenario.ArmyID) {
	u, c := p.UI, p.ColorOf(p.armyOf(army).Nation)
	u.Fill(r, ui.Gap, ui.Well)
	u.Fill(r, ui.Gap, ui.Faded(c, 0.35))
	u.Outline(r, ui.Gap, 1, c)
	u.Icon(r.Inset(r.H/8), icons.Of(p.typeOf(army)), ui.Ink)
}

var standings = map[scenario.Relation]ui.Line{
	scenario.Peace: {Text: "At peace", Color: ui.Quiet}, scenario.Undiscovered: {Text: "Not yet met", Color: ui.Quiet},
	scenario.War: {Text: "Enemy", Color: ui.Bad}, scenario.Alliance: {Text: "Ally", Color: ui.Good},
	scenario.Slavery: {Text: "Your master", Color: ui.Gold}, scenario.Mastery: {Text: "Serves you", Color: ui.Gold},
}

// nameNation ends a line with its name, and with what it is to the player.
func (p *part) nameNation(line ui.Rect, nation scenario.NationID) {
	const swatch = 14
	u, name := p.UI, p.Scenario().Nations[nation].Name
	if p.Playing() && nation != p.Nation {
		standing := standings[p.World.Relation(p.Nation, nation)]
		u.Text(line.Right(u.Width(standing.Text, 0)+ui.Gap), standing.Text, ui.Style{Color: standing.Color, Align: ui.ToRight})
	}
	if line.W > 2*swatch {
		u.Text(line.Right(min(u.Width(name, 0)+1, line.W-swatch-ui.Gap)), name, ui.Style{})
		u.Swatch(line.Right(swatch), p.ColorOf(nation))
	}
}
