package sandbox

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

const usualSeed, usualTicks = 1, 12_000 // of a file that gives none

// plan is a battle as the sandbox holds it. A change is made to a clone, which leaves the old one to go back to.
type plan struct {
	seed               uint64
	ticks              scenario.Tick
	economy, diplomacy bool
	ground             ground
	lore               *lore // nil with no skills
	nations            []nation
	things             []thing // by kind
}

type nation struct {
	name      string
	color     scenario.Color
	led       bool
	relations [scenario.MaxNations]scenario.Relation
}

func emptyPlan() *plan {
	const hour = 3600 * scenario.TicksPerSecond
	p := &plan{seed: usualSeed, ticks: hour, diplomacy: true, ground: ground{size: metric.Point(vector{240, 150}), cell: navmesh.Metre}}
	p.addNation()
	p.addNation()
	return p
}

func (p *plan) clone() *plan {
	next := *p
	next.nations, next.things = slices.Clone(p.nations), slices.Clone(p.things)
	return &next
}

func (p *plan) bounds() box { return box{high: metric.Metres(p.ground.size)} }

// add puts a thing over the others of its kind, names it if it needs that, and returns its index.
func (p *plan) add(t thing) int {
	if t.isOwned() && t.name == "" {
		stem := "army"
		if t.kind == building {
			stem = "building"
		}
		taken := map[string]bool{}
		for i := range p.things {
			taken[strings.ToLower(p.things[i].name)] = true
		}
		for n := 1; t.name == "" || taken[t.name]; n++ {
			t.name = fmt.Sprint(stem, " ", n)
		}
	}
	i := len(p.things)
	for i > 0 && p.things[i-1].kind > t.kind {
		i--
	}
	p.things = slices.Insert(p.things, i, t)
	return i
}

// named returns the index of an army or a building, or -1.
func (p *plan) named(name string) int {
	return slices.IndexFunc(p.things, func(t thing) bool { return t.isOwned() && strings.EqualFold(t.name, name) })
}

// remove takes things away. An army that was to attack one of them attacks the nearest enemy.
func (p *plan) remove(gone func(i int) bool) {
	var kept []thing
	lost := map[string]bool{}
	for i, t := range p.things {
		if lost[t.name] = gone(i); !lost[t.name] {
			kept = append(kept, t)
		}
	}
	for i, t := range kept {
		if t.order.aim == attackArmy && lost[t.order.target] {
			kept[i].order = order{}
		}
	}
	p.things = kept
}

// replace changes a thing in its place, and keeps the orders that name it.
func (p *plan) replace(i int, t thing) {
	for j, other := range p.things {
		if other.order.aim == attackArmy && other.order.target == p.things[i].name {
			p.things[j].order.target = t.name
		}
	}
	p.things[i] = t
}

// shift moves some things together, as far as the map lets them go.
func (p *plan) shift(chosen []int, by vector) {
	all := nowhere
	for _, i := range chosen {
		all = all.with(p.things[i].anchorage().corners()...)
	}
	by = box{all.low.Mul(-1), p.bounds().high.Sub(all.high)}.nearest(by)
	for _, i := range chosen {
		p.things[i].shift(by)
	}
}

// top returns the uppermost thing at a point, or -1.
func (p *plan) top(at vector, margin float64) int {
	for i := len(p.things) - 1; i >= 0; i-- {
		if p.things[i].covers(at, margin) {
			return i
		}
	}
	return -1
}

// nationNames go with the first colours of the palette.
var nationNames = []string{"Red", "Blue", "Yellow", "White", "Purple", "Orange", "Cyan", "Black", "Pink", "Magenta", "Brown", "Navy"}

// addNation adds one that is at war with all the others.
func (p *plan) addNation() {
	palette := builtIn().palette
	shade := slices.IndexFunc(palette, func(c scenario.Color) bool {
		return !slices.ContainsFunc(p.nations, func(n nation) bool { return n.color == c })
	})
	n := nation{color: palette[shade]}
	if shade < len(nationNames) {
		n.name = nationNames[shade]
	}
	for number := len(p.nations) + 1; n.name == "" || p.nationNamed(n.name) >= 0; number++ {
		n.name = fmt.Sprint("Nation ", number)
	}
	p.nations = append(p.nations, n)
	for other := range len(p.nations) - 1 {
		p.relate(other, len(p.nations)-1, scenario.War)
	}
}

func (p *plan) nationNamed(name string) int {
	return slices.IndexFunc(p.nations, func(n nation) bool { return strings.EqualFold(n.name, strings.TrimSpace(name)) })
}

func (p *plan) relate(a, b int, r scenario.Relation) {
	p.nations[a].relations[b], p.nations[b].relations[a] = r, r.Converse()
}

// removeNation takes all that it has with it.
func (p *plan) removeNation(gone int) {
	p.remove(func(i int) bool { return p.things[i].isOwned() && p.things[i].nation == gone })
	for i := range p.things {
		if p.things[i].nation > gone {
			p.things[i].nation--
		}
	}
	p.nations = slices.Delete(p.nations, gone, gone+1)
	for i := range p.nations {
		_ = slices.Delete(p.nations[i].relations[:], gone, gone+1) // in place
	}
}

// nearestEnemy returns the middle of the nearest army or building with which a nation is at war.
func (p *plan) nearestEnemy(nation int, from vector) (at vector, found bool) {
	least := math.Inf(1)
	for i := range p.things {
		if t := &p.things[i]; t.isOwned() && p.nations[nation].relations[t.nation] == scenario.War {
			if middle := t.middle(); middle.Sub(from).LenSqr() < least {
				at, found, least = middle, true, middle.Sub(from).LenSqr()
			}
		}
	}
	return at, found
}

// strength is what a nation has.
type strength struct{ units, buildings int }

func (p *plan) strengths() (all [scenario.MaxNations]strength) {
	for i := range p.things {
		if t := &p.things[i]; t.kind == army {
			all[t.nation].units += t.figure.count
		} else if t.kind == building {
			all[t.nation].buildings++
		}
	}
	return all
}
