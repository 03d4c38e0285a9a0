package sandbox

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	narrowestForest, widestForest = 8, 2000 // metres
	usualDeposit, richestDeposit  = 12_000, 1_000_000_000
)

var brushWidths = scale{least: 1, most: 1000}

// layInspector shows what the tool makes or, for the tool that selects, what is selected.
func (e *Editor) layInspector(room *ui.Rect) {
	if e.tool.isBrush() {
		e.number(room, "Brush, m", &e.brush, brushWidths)
	}
	switch sample := e.tool.sample; {
	case sample != nil:
		if sample.isOwned() {
			e.chooseNation(room, &e.nation)
		}
		e.inspect(room, sample)
		if sample.kind == army {
			e.chooseOrder(room, sample.order, false, func(o order) { sample.order = o })
		}
	case e.tool.isBrush():
	case len(e.selected) == 0:
		e.u.Paragraph(room, "Nothing is selected. Click an army, a wall or a building on the map.", ui.Style{Color: ui.Quiet})
	default:
		e.inspectSelection(room)
	}
}

func (e *Editor) inspectSelection(room *ui.Rect) {
	u, row := e.u, room.Top(ui.RowHeight)
	if u.Button(row.Cell(0, 2, 1), ui.Button{Label: "Duplicate", Hint: e.keyHint("Put a copy beside it", prefs.CopyPainted)}).Clicked {
		e.duplicate()
	}
	if u.Button(row.Cell(1, 2, 1), ui.Button{Label: "Delete", Hint: e.keyHint("Take it off the map", prefs.RemovePainted)}).Clicked {
		e.removeSelected()
		return
	}
	if len(e.selected) == 1 {
		e.inspectOne(room, e.selected[0])
	} else {
		e.heading(room, fmt.Sprint(console.Count(len(e.selected)), " things are selected"))
	}
	if i := slices.IndexFunc(e.selected, func(i int) bool { return e.plan.things[i].kind == army }); i >= 0 {
		e.chooseOrder(room, e.plan.things[e.selected[i]].order, true, e.give)
	}
}

func (e *Editor) inspectOne(room *ui.Rect, i int) {
	t := e.plan.things[i]
	if t.isOwned() {
		t.name = e.rename(room, "thing", t.name, func() (others []string) {
			for j, other := range e.plan.things {
				if other.isOwned() && j != i {
					others = append(others, other.name)
				}
			}
			return others
		})
		e.chooseNation(room, &t.nation)
	}
	if e.inspect(room, &t); reflect.DeepEqual(t, e.plan.things[i]) {
		return
	}
	e.edit(func(p *plan) {
		if t.kind == p.things[i].kind {
			p.replace(i, t)
			p.shift(e.selected, vector{})
		} else {
			p.things = slices.Delete(p.things, i, i+1)
			e.selected = []int{p.add(t)}
		}
	})
}

// inspect changes a thing that is on the map, or a tool's sample, which has no points.
func (e *Editor) inspect(room *ui.Rect, t *thing) {
	switch t.kind {
	case army:
		e.inspectArmy(room, t)
	case building:
		if t.stuff = e.chooseType(room, t, builtIn().buildings); t.turns() && (t.points != nil || t.stuff != fence) {
			e.chooseFacing(room, t)
		}
	case wall, paving:
		e.inspectWall(room, t)
	case forest:
		if e.length(room, "Width", &t.width, scale{least: narrowestForest, most: widestForest, whole: true}) {
			t.width &^= 1
		}
	case deposit:
		e.heading(room, "Resource")
		row := room.Top(ui.RowHeight)
		for i, name := range builtIn().deposits {
			icon := (&thing{kind: deposit, stuff: name}).icon()
			if e.u.Button(row.Cell(i, len(builtIn().deposits), 1), ui.Button{Label: icons.Title(name), Icon: icon, On: name == t.stuff}).Clicked {
				t.stuff = name
			}
		}
		if amount := cmp.Or(t.amount, usualDeposit); e.whole(room, "Amount", &amount, 1, richestDeposit) {
			t.amount = amount
		}
	}
}

func (e *Editor) inspectWall(room *ui.Rect, t *thing) {
	const columns, usualWidth = 3, 2 * navmesh.Metre
	materials := []string{"wall", "water", "mud", "road", "forest", "plain"}
	hints := []string{"Stops all but missiles", "Stops walkers, but not blows", "Slows walkers a lot", "Speeds walkers up", "Slows walkers, and has no lumber", "Open ground, as for a ford"}
	e.heading(room, "Made of")
	for i, cell := range grid(room, len(materials), columns, ui.RowHeight) {
		if name := materials[i]; e.u.Button(cell, ui.Button{Label: icons.Title(name), On: name == cmp.Or(t.stuff, "wall"), Hint: []ui.Line{{Text: hints[i]}}}).Clicked {
			if t.kind, t.stuff = paving, name; i == 0 {
				t.kind, t.stuff = wall, ""
			}
		}
	}
	if t.points == nil {
		form := 0
		if t.width == 0 {
			form = 1
		}
		if e.u.Choice(e.labelled(room, "Shape"), &form, "Line", "Box") {
			t.width = navmesh.Length(1-form) * usualWidth
		}
	}
	if t.width > 0 {
		e.length(room, "Width", &t.width, scale{least: 0.5, most: 1000})
	}
}

func (e *Editor) inspectArmy(room *ui.Rect, t *thing) {
	before, was := *t, t.unitType()
	if t.stuff = e.chooseType(room, t, t.lore.unitNames()); t.stuff != before.stuff {
		now := t.unitType()
		t.spacing = min(navmesh.Length(int(t.spacing)*int(now.Radius)/int(was.Radius)), scenario.MaxSpacing)
		if t.order.aim == usualAim(was) {
			t.order.aim = usualAim(now)
		}
	}
	if !t.painted {
		e.inspectBlock(room, t)
	} else if t.figure != nil {
		e.u.Text(e.labelled(room, "Units"), console.Count(t.figure.count), ui.Style{})
	}
	if pitch := t.pitch(); t.shape != scenario.Loose && e.length(room, "Spacing", &pitch, scale{least: 2 * t.radius(), most: scenario.MaxSpacing.Metres(), step: 0.25}) {
		t.spacing = pitch
	}
	switch same := t.stuff == before.stuff && t.spacing == before.spacing; {
	case same && t.count == before.count && t.shape == before.shape && t.ranks == before.ranks:
	case !t.painted:
		t.form()
	case t.figure == nil || t.pitch() == before.pitch() || t.figure.pitch != before.pitch(): // the last is a roster on no lattice
	default:
		if t.figure = t.figure.refilled(t.pitch()); t.figure.count == 0 || t.figure.count > mostUnits {
			e.refuse("Its ground would hold %s units, and an army has 1 to %s.", console.Count(t.figure.count), console.Count(mostUnits))
			*t = before
		}
	}
}

// usualAim keeps those who are no soldiers at home.
func usualAim(t *scenario.UnitType) aim {
	if t.IsWorker() || t.Strength == 0 && t.Weapon.Range == 0 {
		return stand
	}
	return attackNearest
}

func (e *Editor) inspectBlock(room *ui.Rect, t *thing) {
	shapes := []scenario.Shape{scenario.Rectangle, scenario.Triangle, scenario.Crescent, scenario.Circle, scenario.Bicircle, scenario.Loose}
	e.heading(room, "Formation: "+icons.Title(shapeNames[t.shape]))
	for i, cell := range grid(room, len(shapes), len(shapes), ui.RowHeight+2) {
		name := icons.Title(shapeNames[shapes[i]])
		if e.u.Button(cell, ui.Button{Icon: shapeIcons[shapes[i]], Name: name, On: shapes[i] == t.shape, Hint: []ui.Line{{Text: name + " formation"}}}).Clicked && shapes[i] != t.shape {
			t.shape, t.ranks, t.frontage = shapes[i], 0, 0
		}
	}
	if e.whole(room, "Units", &t.count, 1, mostUnits); !t.turns() {
		return
	}
	ranks := int((t.figure.bounds.high[1]-t.figure.bounds.low[1])/t.figure.pitch.Metres()+0.5) + 1
	if t.points != nil && e.whole(room, "Ranks", &ranks, 1, t.count) {
		t.ranks, t.frontage = ranks, 0
	}
	e.chooseFacing(room, t)
}

func (e *Editor) chooseFacing(room *ui.Rect, t *thing) {
	const step = 45
	text, row := fmt.Sprint(t.facing, "°"), e.labelled(room, "Facing")
	if t.facing == towardEnemy {
		text = "the enemy"
	} else if t.facing%step == 0 {
		text = compass[t.facing/step]
	}
	switch sign := e.u.Stepper(row, "Facing", text); {
	case sign == 0:
	case t.facing == towardEnemy:
		t.facing = min(sign, 0) * (step - 360)
	default:
		next := int(scale{least: -step, most: 360, step: step}.next(float64(t.facing), sign))
		if t.facing = (next + 360) % 360; next != t.facing && t.kind == army && t.points == nil {
			t.facing = towardEnemy
		}
	}
}

func (e *Editor) heading(room *ui.Rect, text string) {
	e.u.Text(room.Top(16), text, ui.Style{Size: ui.Small, Color: ui.Gold})
}

// grid cuts off room for so many cells.
func grid(room *ui.Rect, count, columns int, height float64) []ui.Rect {
	rows := (count + columns - 1) / columns
	all, cells := room.Top(float64(rows)*(height+ui.Gap)-ui.Gap), make([]ui.Rect, count)
	for i := range cells {
		cells[i] = all.Cell(i, columns, rows)
	}
	return cells
}

func (e *Editor) chooseNation(room *ui.Rect, chosen *int) {
	const mostNamed, swatches = 4, 8
	u, nations, columns := e.u, e.plan.nations, 2
	if len(nations) > mostNamed {
		e.heading(room, "Nation: "+nations[*chosen].name)
		columns = swatches
	}
	for i, cell := range grid(room, len(nations), columns, ui.RowHeight) {
		b := ui.Button{On: i == *chosen}
		if columns == swatches {
			b.Name, b.Hint = nations[i].name, []ui.Line{{Text: nations[i].name}}
		}
		if u.Button(cell, b).Clicked {
			*chosen = i
		}
		if u.Swatch(cell.Left(min(cell.H, cell.W)), opaque(nations[i].color)); columns != swatches {
			u.Text(cell, nations[i].name, ui.Style{})
		}
	}
}

func (e *Editor) chooseType(room *ui.Rect, of *thing, names []string) string {
	const columns = 6
	chosen := of.stuff
	e.heading(room, "Type: "+icons.Title(chosen))
	for i, cell := range grid(room, len(names), columns, 32) {
		t := of.lore.typeNamed(names[i])
		b := ui.Button{Icon: icons.Of(t), Name: icons.Title(t.Name), On: names[i] == chosen}
		if cell.Has(e.u.Cursor) {
			b.Hint = hintOf(t)
		}
		if e.u.Button(cell, b).Clicked {
			chosen = names[i]
		}
	}
	return chosen
}

func hintOf(t *scenario.UnitType) []ui.Line {
	facts := fmt.Sprintf("Health %d, defence %d", t.Health/scenario.Point, t.Defence/scenario.Point)
	if !t.IsBuilding() {
		facts += fmt.Sprintf(", strength %d, speed %v m/s", t.Strength/scenario.Point, t.Speed)
	}
	if t.Weapon.Range > 0 {
		facts += fmt.Sprintf("\nShoots %v m", t.Weapon.Range)
	}
	return ui.Explained(icons.Title(t.Name), facts)
}

var orderButtons = []struct {
	aim         aim
	label, hint string
}{
	{attackNearest, "Attack", "Go after the nearest enemy"},
	{stand, "Stand", "Stay, and fight enemies who come within sight"},
	{hold, "Hold", "Keep the ground, and chase nobody"},
	{attackArmy, "Target…", "Go after one army or building, which you then click"},
	{attackPlace, "Advance…", "Go to a place that you then click, and fight on the way"},
	{march, "March…", "Go to a place that you then click, and heed no enemy"},
}

// chooseOrder offers the orders that need a target only to an army that is on the map.
func (e *Editor) chooseOrder(room *ui.Rect, present order, placed bool, give func(order)) {
	const untargeted = 3
	count, heading := untargeted, "Order"
	if placed {
		count = len(orderButtons)
	}
	if e.picking != nil {
		present.aim = *e.picking
	} else if present.aim == attackArmy {
		heading += ": attack " + present.target
	}
	e.heading(room, heading)
	for i, cell := range grid(room, count, untargeted, ui.RowHeight) {
		switch b := orderButtons[i]; {
		case !e.u.Button(cell, ui.Button{Label: b.label, On: b.aim == present.aim, Hint: []ui.Line{{Text: b.hint}}}).Clicked:
		case i < untargeted:
			e.picking = nil
			give(order{aim: b.aim})
		default:
			e.picking = &b.aim
		}
	}
}
