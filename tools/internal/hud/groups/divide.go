package groups

import (
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
)

const (
	unenrolled = -1
	// More bodies than this become one, since a host takes only so many orders in a second.
	mostBodies = 24
)

// Body is selected units that take an order as one. One that is no group yet has the orders of the group that most of it is in.
type Body struct {
	Standing
	Afloat bool

	number  int
	ids     bitmap.Bitmap // nil if they are in its group already
	sources []int         // the groups that they are in now
	emptied []int         // those of them that have no others
}

// Wish says whom an order is for.
type Wish struct {
	Types func(*scenario.UnitType) bool // nil for all
	Laden bool
	// Apart tells which of the groups that lie whole in the selection stay as they are. With nil, none does.
	Apart func(*Standing) bool
	// Queued says that they are not to be disturbed by the order yet.
	Queued bool
}

// Divide waits for the device, and returns the player's selected troops as bodies. Land and water movers are never in one.
func (b *Book) Divide(w Wish) (bodies []Body) {
	moving := func(mover navmesh.Mover) []scenario.ArmyID {
		return b.Armies(func(t *scenario.UnitType) bool {
			return !t.IsBuilding() && t.Mover == mover && (w.Types == nil || w.Types(t))
		})
	}
	land, water := moving(navmesh.Land), moving(navmesh.Water)
	if air := moving(navmesh.Air); land == nil && water != nil {
		water = append(water, air...)
	} else {
		land = append(land, air...)
	}
	for i, armies := range [...][]scenario.ArmyID{land, water} {
		if armies == nil {
			continue
		}
		for _, body := range b.divide(sieve{ids: b.g.Selection.IDs, armies: armies, laden: w.Laden}, w) {
			body.Afloat = i == 1
			bodies = append(bodies, body)
		}
	}
	return bodies
}

func (b *Book) divide(s sieve, w Wish) []Body {
	all := b.read(s)
	left, wholes := all.chosen(), b.wholesIn(s, all)
	apart := slices.DeleteFunc(slices.Clone(wholes), func(body Body) bool { return w.Apart == nil || !w.Apart(&body.Standing) })
	if len(apart) > mostBodies {
		apart = nil
	}
	for _, body := range apart {
		left -= body.Count
		wholes = slices.DeleteFunc(wholes, func(other Body) bool { return other.number == body.number })
		if claim := b.claimOn(body.number); claim != nil {
			s.ids = without(s.ids, claim.ids)
		} else {
			s.spared = append(s.spared, body.number)
		}
	}
	if left <= 0 {
		return apart
	}
	if len(wholes) == 1 && wholes[0].Count >= left {
		return append(apart, wholes[0])
	}
	if len(apart) > 0 || len(b.sent) > 0 {
		all = b.read(s)
	}
	if rest := b.restOf(s, all, w); rest.Count > 0 {
		apart = append(apart, rest)
	}
	return apart
}

// wholesIn returns the groups that will have none but units that a sieve chooses, once all that was sent has come.
func (b *Book) wholesIn(s sieve, all counts) (wholes []Body) {
	if slices.ContainsFunc(b.sent, func(d dispatch) bool { return d.claim != nil }) {
		rest := s
		rest.ids = b.unclaimed(s.ids)
		all = b.read(rest)
	}
	foreign := func(id scenario.ArmyID) bool { return !slices.Contains(s.armies, id) }
	for number := range len(all) - 1 {
		whole := all.isWhole(number)
		if army, group, _ := b.g.Address(number); group == 0 {
			// An order to an army calls back all its units, and a levy's would also move those yet to be trained.
			whole = whole && all[number].Living == all[number].Members && !b.g.Scenario().Armies[army].Levy
		}
		if claim := b.claimOn(number); claim != nil {
			whole = claim.Count > 0 && shared(claim.ids, s.ids) == claim.Count && !s.laden && !slices.ContainsFunc(claim.Armies, foreign)
		}
		if whole && !b.disbands(number) {
			wholes = append(wholes, Body{Standing: b.StandingOf(number), number: number})
		}
	}
	return wholes
}

// claimOn returns the units that are on their way into a group, or nil.
func (b *Book) claimOn(number int) *Body {
	for _, d := range slices.Backward(b.sent) {
		if d.number == number && d.claim != nil {
			return d.claim
		}
	}
	return nil
}

// disbands reports whether an order on its way will take a group's workers out of it.
func (b *Book) disbands(number int) (will bool) {
	for _, d := range b.sent {
		if d.number == number {
			will = will && d.claim == nil || d.order.Action.IsEconomic() && !d.order.Queued
		}
	}
	return will
}

// restOf makes a body of those whom the last reading chose.
func (b *Book) restOf(s sieve, all counts, w Wish) Body {
	ids, err := b.roll.chosen(s)
	b.g.Fail(err)
	body, chief := Body{number: unenrolled, ids: ids}, len(all)-1
	for number := range len(all) - 1 {
		if all[number].Chosen == 0 {
			continue
		}
		if body.sources = append(body.sources, number); all.isWhole(number) && b.claimOn(number) == nil {
			body.emptied = append(body.emptied, number)
		}
		if all[number].Chosen > all[chief].Chosen {
			chief = number
		}
	}
	count, most := all.chosen(), int(all[chief].Chosen)
	for _, d := range b.sent {
		if d.claim != nil && 2*shared(d.claim.ids, ids) > count {
			chief, most = d.number, shared(d.claim.ids, ids)
		}
	}
	if chief < len(all)-1 && 2*most > count {
		if body.Standing = b.StandingOf(chief); body.Count != count || most != count {
			body.Formation = scenario.Formation{Facing: body.Formation.Facing}
		}
	}
	survey := b.g.Selection.Survey
	if survey.Count != count {
		survey = b.g.Survey(ids)
	}
	body.Count, body.Centre, body.Armies = count, survey.Centre, armiesOf(survey.Shares)
	if len(body.Armies) == 1 && !w.Queued {
		if army := body.Armies[0]; int(all[army].Living) == count && !b.g.Scenario().Armies[army].Levy {
			body.number = int(army)
		}
	}
	return body
}

func armiesOf(shares []hud.Share) (armies []scenario.ArmyID) {
	for _, share := range shares {
		armies = append(armies, share.Army)
	}
	return armies
}

// Towers waits for the device, and returns the player's selected buildings that shoot. Buildings join no group,
// so only those whose whole army is selected can take an order. It reports whether that is all of them.
func (b *Book) Towers() (bodies []Body, all bool) {
	armies := b.Armies(func(t *scenario.UnitType) bool { return t.IsBuilding() && t.Shoots() })
	if armies == nil {
		return nil, true
	}
	c := b.read(sieve{ids: b.g.Selection.IDs, armies: armies})
	for _, army := range armies {
		if c.isWhole(int(army)) {
			bodies = append(bodies, Body{Standing: b.StandingOf(int(army)), number: int(army)})
		}
	}
	return bodies, len(bodies) == len(armies)
}
