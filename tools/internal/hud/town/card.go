package town

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const stripHeight = 22 // of the tabs, and of the terms of training

// The steps of how many are trained at a click, and of the size of their formations.
var (
	counts = []int{1, 2, 3, 5, 10, 20, 50, 100}
	sizes  = []int{1, 2, 4, 6, 8, 10, 12, 16, scenario.MaxTrainSize}
)

var tabs = [...]struct {
	action scenario.Action
	title  string
	key    prefs.Action
	share  float64 // of the strip
}{{scenario.Build, "Build", prefs.Build, 0.27}, {scenario.Train, "Train", prefs.Train, 0.33}, {scenario.Research, "Research", prefs.Research, 0.4}}

// card is the state of the menus.
type card struct {
	tab         scenario.Action
	page        int
	count, size int // places in their steps
	repeat      bool
}

func (c *card) show(tab scenario.Action) { c.tab, c.page = tab, 0 }

// suit turns to what some buildings that have just been selected can do.
func (c *card) suit(theirs []sim.Offer) {
	if len(theirs) > 0 {
		c.show(theirs[0].Action)
	}
}

// shelf returns a tab's offers: those of the selected buildings if they have any, and else the whole town's.
func (p *part) shelf(tab scenario.Action) (offers []*sim.Offer, ofSelection bool) {
	for source, all := range [...][]sim.Offer{p.view.theirs, p.view.offers} {
		for i := range all {
			if all[i].Action == tab {
				offers = append(offers, &all[i])
			}
		}
		if offers != nil {
			return offers, source == 0
		}
	}
	return nil, false
}

func (p *part) layCard(r ui.Rect) {
	room := p.UI.Panel(r)
	strip := room.Top(stripHeight)
	if offers, _ := p.shelf(p.card.tab); offers == nil {
		p.card.show(p.view.offers[0].Action)
	}
	width := strip.W - 2*ui.Gap
	for _, tab := range tabs {
		b := ui.Button{Label: tab.title, On: p.card.tab == tab.action}
		if !slices.ContainsFunc(p.view.offers, func(o sim.Offer) bool { return o.Action == tab.action }) {
			b.Locked = "Your nation has nothing to " + tab.action.Verb() + "."
		}
		if p.Button(strip.Left(tab.share*width), b, tab.key) {
			p.card.show(tab.action)
		}
	}
	if p.card.tab == scenario.Train {
		p.layTerms(room.Bottom(stripHeight))
	}
	p.layShelf(r, room)
}

// buildMenu is the tool that shows the build menu while the card is taken by troops. As a tool it hears their keys first.
type buildMenu struct{ *part }

// Work implements hud.Tool.
func (m buildMenu) Work() {
	if !m.HasTroops() || m.Pressed(prefs.Build) {
		m.Tool = nil
		return
	}
	r := m.Places().Card
	r.Y -= r.H + ui.Gap
	m.look(m.Nation)
	room := m.UI.Panel(r)
	strip := room.Top(stripHeight)
	if m.UI.Button(strip.Right(strip.H), ui.Button{Icon: ui.Cross, Name: "Close"}).Clicked {
		m.Tool = nil
	}
	m.UI.Text(strip, "Build", ui.Style{Color: ui.Gold})
	m.layShelf(r, room)
}

func (p *part) layTerms(r ui.Rect) {
	u, c := p.UI, &p.card
	if u.Button(r.Right(64), ui.Button{Label: "Repeat", On: c.repeat, Hint: ui.Explained("Repeat", "What you order next is trained again and again, until you cancel it.")}).Clicked {
		c.repeat = !c.repeat
	}
	count := r.Left(r.W * 0.38)
	u.Hint(count, ui.Explained("How many", "The units, or the formations, that a click orders. With Shift it orders five times as many.")...)
	c.count = min(max(c.count+u.Stepper(count, "count", fmt.Sprint("× ", counts[c.count])), 0), len(counts)-1)
	size := "Singly"
	if c.size > 0 {
		size = fmt.Sprint("Squads of ", sizes[c.size])
	}
	u.Hint(r, ui.Explained("Formation size", "Soldiers are paid for and come out together, and are then selected and moved as one.")...)
	c.size = min(max(c.size+u.Stepper(r, "size", size), 0), len(sizes)-1)
}

// layShelf shows a page of the open tab in the room of a panel, and over that the terms of what is under the cursor.
func (p *part) layShelf(panel, room ui.Rect) {
	columns, rows := 5, 2
	if p.card.tab == scenario.Research {
		columns, rows = 2, 4
	}
	offers, _ := p.shelf(p.card.tab)
	if last := columns*rows - 1; len(offers) > last+1 {
		pages := (len(offers) + last - 1) / last
		if p.Button(room.Cell(last, columns, rows), ui.Button{Label: "More", Hint: []ui.Line{{Text: fmt.Sprintf("Page %d of %d", p.card.page%pages+1, pages)}}}, prefs.MenuItem(last)) {
			p.card.page++
		}
		offers = offers[p.card.page%pages*last:]
		offers = offers[:min(len(offers), last)]
	}
	for i, o := range offers {
		touch, pressed := p.layOffer(room.Cell(i, columns, rows), o, p.Prefs.Label(prefs.MenuItem(i))), p.Pressed(prefs.MenuItem(i))
		switch {
		case touch.Clicked || pressed:
			p.take(o)
		case touch.RightClicked:
			p.takeBack(o)
		case touch.Hovered:
			p.layTip(panel, o)
		}
	}
}

// orderFor returns what a click on an offer to train or research orders.
func (p *part) orderFor(o *sim.Offer) scenario.Order {
	order := scenario.Order{Action: o.Action}
	if _, ofSelection := p.shelf(o.Action); ofSelection {
		order.Units = idsOf(p.view.chosen)
	}
	if o.Action == scenario.Research {
		order.Technology = o.Name
		return order
	}
	order.Unit, order.Count, order.Size, order.Repeat = o.Name, counts[p.card.count], sizes[p.card.size], p.card.repeat
	if o.Type.IsWorker() {
		order.Size = 1
	}
	if order.Count *= order.Size; p.UI.Shift {
		order.Count *= 5
	}
	return order
}

// take acts on a click. What is queued may wait for its price, but a building is paid for at once.
func (p *part) take(o *sim.Offer) {
	switch good, short := p.lacks(o.Cost, 1); {
	case o.Locked != "":
		p.Refuse(icons.Title(o.Name) + ": " + o.Locked)
	case o.Action != scenario.Build:
		p.give(p.orderFor(o))
	case short:
		p.Refuse(fmt.Sprintf("%s: it costs %v %s, and you have %s", icons.Title(o.Name), o.Cost[good], p.economy.Resources[good].Name, brief(max(p.view.purse[good], 0))))
	default:
		p.Tool = &placing{part: p, offer: *o}
	}
}

// takeBack cancels the last job for an offer.
func (p *part) takeBack(o *sim.Offer) {
	if jobs := p.jobsFor(o); len(jobs) > 0 {
		p.cancel(jobs[len(jobs)-1])
	}
}

// jobsFor returns those of the selected buildings for what they train, and else the whole town's.
func (p *part) jobsFor(o *sim.Offer) (jobs []job) {
	ofSelection := o.Action == scenario.Train && p.trains()
	for i := range p.view.town {
		b := &p.view.town[i]
		for place, j := range b.Queue {
			if isFor(j, o) && (!ofSelection || p.Selection.IDs.Contains(uint32(b.ID))) {
				jobs = append(jobs, job{j, b, place + 1})
			}
		}
	}
	return jobs
}

// lacks returns a resource of which the nation has too little to pay a price so many times, if there is one.
func (p *part) lacks(price scenario.Goods, times int) (scenario.ResourceID, bool) {
	for good, amount := range price {
		if amount > 0 && amount*scenario.Amount(times) > p.view.purse[good] {
			return scenario.ResourceID(good), true
		}
	}
	return 0, false
}
