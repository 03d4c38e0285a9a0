package animals

import (
	"fmt"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	rowHeight = 20
	// A page is read again after so long, if the world has moved on.
	staleTime = time.Second
	// With no more slots than this, a species' last page is searched anew then, and so takes in its births.
	fewSlots = 4096
)

// list is a page of one species. Its rows keep their places as animals die, so that a click finds the one that it was aimed at.
type list struct {
	species scenario.SpeciesID
	starts  []int // the slot at which each page after the first begins, up to this one
	rows    []sim.Animal
	room    int // for rows
	next    int // the slot at which the next page begins, or 0

	turned bool // the rows are those of this page
	tick   scenario.Tick
	read   time.Time
}

// turn waits for the device, and finds the animals of the page.
func (p *part) turn() {
	l, from := &p.list, 0
	if len(l.starts) > 0 {
		from = l.starts[len(l.starts)-1]
	}
	rows, err := p.World.Animals(l.species, from, l.room+1)
	p.Fail(err)
	if l.rows, l.next, l.turned = rows, 0, true; len(rows) > l.room {
		l.rows, l.next = rows[:l.room], rows[l.room].Slot
	}
}

// refresh reads no more than a page, however many animals there are.
func (p *part) refresh(room int) {
	l, u := &p.list, p.UI
	switch {
	case !l.turned || l.room != room:
		l.room = room
		p.turn()
	case l.tick == p.World.Tick():
		return
	case u.Now.Before(l.read.Add(staleTime)):
		u.WakeAt(l.read.Add(staleTime))
		return
	case l.next == 0 && p.species[l.species].Slots <= fewSlots:
		p.turn()
	default:
		for i, row := range l.rows {
			l.rows[i] = p.tenant(row)
		}
	}
	l.tick, l.read = p.World.Tick(), u.Now
}

// tenant waits for the device, and returns whoever now has the slot of an animal, or else that one as gone.
func (p *part) tenant(a sim.Animal) sim.Animal {
	now, there, err := p.World.Animal(a.Slot)
	if p.Fail(err); there {
		return now
	}
	return departed(a)
}

func (p *part) layList(place ui.Rect) {
	u, l := p.UI, &p.list
	room, closed := u.Window(place, "Animals")
	if closed {
		p.Window = ""
	}
	p.laySpecies(&room)
	p.layPager(room.Bottom(ui.RowHeight), u.Wheel(room))
	p.refresh(max(int((room.H+ui.Gap)/(rowHeight+ui.Gap)), 1))
	if len(l.rows) == 0 {
		u.Text(room, "There are none.", ui.Style{Color: ui.Quiet, Align: ui.Centre})
	}
	for _, animal := range l.rows {
		p.layRow(room.Top(rowHeight), animal)
	}
}

// laySpecies cuts a button for each off the top of the room.
func (p *part) laySpecies(room *ui.Rect) {
	const columns = 4
	u, l, census := p.UI, &p.list, p.World.ReportedCensus()
	rows := (len(census.Species) + columns - 1) / columns
	area := room.Top(min(float64(rows)*(ui.RowHeight+ui.Gap)-ui.Gap, room.H/2))
	for i, population := range census.Species {
		id := scenario.SpeciesID(i)
		button := ui.Button{Label: console.Count(population.Alive), Icon: p.iconOf(id), On: id == l.species, Hint: p.particulars(id, population)}
		if u.Button(area.Cell(i, columns, rows), button).Clicked {
			*l = list{species: id}
		}
	}
}

// layPager turns the page by its buttons, or by the notches of the wheel.
func (p *part) layPager(r ui.Rect, notches float64) {
	const buttonWidth = 72
	u, l := p.UI, &p.list
	button := func(r ui.Rect, label string, usable, wheeled bool) bool {
		b := ui.Button{Label: label}
		if !usable {
			b.Locked = "There are no more"
		}
		return (u.Button(r, b).Clicked || wheeled) && usable
	}
	if button(r.Left(buttonWidth), "Back", len(l.starts) > 0, notches > 0) {
		l.starts, l.turned = l.starts[:len(l.starts)-1], false
	}
	if button(r.Right(buttonWidth), "Next", l.next > 0, notches < 0) {
		l.starts, l.turned = append(l.starts, l.next), false
	}
	u.Text(r, fmt.Sprintf("%s, page %d", p.nameOf(l.species), len(l.starts)+1), ui.Style{Align: ui.Centre})
}

func (p *part) layRow(r ui.Rect, a sim.Animal) {
	u := p.UI
	chosen := p.subject != nil && p.subject.Slot == a.Slot && p.subject.ID == a.ID
	if chosen {
		a = p.subject.Animal
	}
	touch := u.Sense(r.Pad(0, -ui.Gap/2))
	if u.Fill(r, ui.Gap, ui.Faded(ui.Rim, 0.25)); touch.Hovered {
		u.Fill(r, ui.Gap, ui.Faded(ui.Rim, 0.5))
	}
	if chosen {
		u.Outline(r, ui.Gap, 1, ui.Gold)
	}
	if touch.Clicked {
		p.choose(p.again(a))
	}
	state := stateOf(a)
	r = r.Pad(ui.Margin, 0)
	u.Text(r.Left(50), sexOf(a), ui.Style{Size: ui.Small})
	u.Text(r.Left(66), p.ageOf(a), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
	if r.Left(ui.Gap); a.Health > 0 {
		share := float64(a.Health) / float64(a.FullHealth)
		u.Bar(r.Right(56).Pad(0, 7), share, hud.HealthColor(share))
	}
	u.Text(r, state.Text, ui.Style{Size: ui.Small, Color: state.Color})
}
