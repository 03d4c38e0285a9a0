package town

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// onItsWay is why a job waits that the world has yet to hear of.
const onItsWay = "the order is on its way"

// view is a nation's town, as it will be once the pending orders have taken effect.
type view struct {
	fresh     bool
	nation    scenario.NationID
	tick      scenario.Tick
	selection int

	books  sim.Books
	labour sim.Labour
	town   []building
	offers []sim.Offer

	chosen []*building
	theirs []sim.Offer // what those train and research

	founding []scenario.Order // the pending orders to build
	purse    scenario.Goods   // the stock, less the price of those
}

type building struct {
	sim.Building
	doomed bool // an order to pull it down is pending
}

// give gives an order, and shows its effect at once.
func (p *part) give(order scenario.Order) bool {
	if !p.Give(order) {
		return false
	}
	order.Tick = p.World.Tick() + p.Delay
	p.pending, p.view.fresh = append(p.pending, order), false
	p.look(p.Nation)
	return true
}

// look brings the view up to date. A huge town is looked over less often.
func (p *part) look(nation scenario.NationID) {
	const buildingsATick = 500
	v, now := &p.view, p.World.Tick()
	if v.fresh && v.nation == nation && v.selection == p.Selection.Version && int(now-v.tick) <= len(v.town)/buildingsATick {
		return
	}
	if v.nation != nation {
		p.income = nil
	}
	reselected := v.selection != p.Selection.Version
	*v = view{fresh: true, nation: nation, tick: now, selection: p.Selection.Version, books: p.World.Books(nation), labour: p.World.Labour(nation)}
	if p.income.note(now, &v.books); !p.Playing() {
		return
	}
	for _, b := range p.World.Town(nation) {
		v.town = append(v.town, building{Building: b})
	}
	for i := range v.town {
		if p.Selection.IDs.Contains(uint32(v.town[i].ID)) && p.HasTown() {
			v.chosen = append(v.chosen, &v.town[i])
		}
	}
	if v.offers, v.purse = workersFirst(p.World.Offers(nation)), v.books.Stock; v.chosen != nil {
		v.theirs = workersFirst(p.World.Offers(nation, idsOf(v.chosen)...))
	}
	p.pending = slices.DeleteFunc(p.pending, func(o scenario.Order) bool { return o.Tick < now })
	for _, order := range p.pending {
		p.foresee(order)
	}
	if reselected {
		p.firstChip = 0
		p.card.suit(v.theirs)
	}
}

func workersFirst(offers []sim.Offer) []sim.Offer {
	if i := slices.IndexFunc(offers, func(o sim.Offer) bool { return o.Type.IsWorker() }); i > 0 {
		worker := offers[i]
		copy(offers[1:], offers[:i])
		offers[0] = worker
	}
	return offers
}

// idsOf returns those of some buildings, oldest first, as far as one order can name them.
func idsOf(buildings []*building) (ids []scenario.UnitRange) {
	const most = 1024
	for _, b := range buildings {
		if last := len(ids) - 1; last >= 0 && ids[last].Last+1 == b.ID {
			ids[last].Last = b.ID
		} else if len(ids) < most {
			ids = append(ids, scenario.UnitRange{First: b.ID, Last: b.ID})
		}
	}
	return ids
}

// offerOf returns what an order to build, train or research asks for.
func offerOf(offers []sim.Offer, order scenario.Order) *sim.Offer {
	for i := range offers {
		if o := &offers[i]; o.Action == order.Action && (o.Name == order.Unit || o.Name == order.Technology) {
			return o
		}
	}
	return nil
}

func (p *part) foresee(order scenario.Order) {
	v := &p.view
	var named []*building
	for i := range v.town {
		has := func(r scenario.UnitRange) bool { return r.First <= v.town[i].ID && v.town[i].ID <= r.Last }
		if len(order.Units) == 0 || slices.ContainsFunc(order.Units, has) {
			named = append(named, &v.town[i])
		}
	}
	switch offer := offerOf(v.offers, order); {
	case order.Action == scenario.Build:
		v.founding = append(v.founding, order)
		for good, amount := range offer.Cost {
			v.purse[good] -= amount
		}
	case offer != nil:
		p.foreseeJob(order, offer, named)
	default:
		for _, b := range named {
			b.foresee(order)
		}
	}
}

// foreseeJob guesses the queue, where the world may share a job among several.
func (p *part) foreseeJob(order scenario.Order, offer *sim.Offer, named []*building) {
	if named = slices.DeleteFunc(named, func(b *building) bool { return !p.provides(p.typeOf(b.Army), offer) }); len(named) > 0 {
		b := slices.MinFunc(named, func(a, b *building) int { return len(a.Queue) - len(b.Queue) })
		b.Queue = append(b.Queue, sim.Job{Technology: order.Technology, Army: offer.Army, Count: order.Count, Size: order.Size, Repeat: order.Repeat, Waits: onItsWay})
	}
	for _, o := range [...]*sim.Offer{offer, offerOf(p.view.theirs, order)} {
		if o != nil && order.Action == scenario.Research {
			o.Locked = onItsWay
		}
	}
}

func (b *building) foresee(order scenario.Order) {
	switch a := order.Action; {
	case a == scenario.Rally:
		b.Rally = order.Near
	case a == scenario.Repair:
		b.Repairing = b.finished()
	case a == scenario.Cancel && order.Job > 0:
		b.Queue = slices.Delete(b.Queue, min(order.Job-1, len(b.Queue)), min(order.Job, len(b.Queue)))
	case a == scenario.Cancel || a == scenario.Demolish:
		b.Queue, b.Repairing, b.doomed = nil, false, b.doomed || a == scenario.Demolish || !b.finished()
	}
}

func (b *building) finished() bool { return b.Built >= scenario.Unity }

// provides reports whether a type of building builds, trains or researches what is on offer.
func (p *part) provides(t *scenario.UnitType, o *sim.Offer) bool {
	if o.Action == scenario.Research {
		return t.Is(p.studyOf(o.Name).At)
	}
	return slices.Contains(t.Trade.Trains, o.Type.Trade.Bases[0])
}

func (p *part) studyOf(name string) *scenario.Study {
	return &p.economy.Studies[slices.IndexFunc(p.economy.Studies, func(s scenario.Study) bool { return s.Name == name })]
}

func isFor(j sim.Job, o *sim.Offer) bool {
	if o.Action == scenario.Research {
		return j.Technology == o.Name
	}
	return j.Technology == "" && j.Army == o.Army
}

func shareOf(f scenario.Fraction) float64 { return float64(f) / float64(scenario.Unity) }
