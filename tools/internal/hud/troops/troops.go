// Package troops gives the selected units their orders.
package troops

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

type part struct {
	*hud.Game
	book     *groups.Book
	gesture  *gesture // nil unless a button is down on the world
	markers  []marker
	shaping  bool // the panel of formations is open
	measured measure
}

// New returns the part. It draws on the ground, so it comes before those with panels.
func New(g *hud.Game) hud.Part {
	p := &part{Game: g, book: groups.Open(g)}
	g.OrderAt, g.Cast = p.orderAt, p.cast
	return p
}

func (p *part) Lay() {
	p.book.Heed()
	if !p.HasTroops() {
		p.shaping = false
		p.hearTowers()
		p.showMarkers()
		return
	}
	switch tool := p.Tool.(type) {
	case nil:
		if i, done := p.follow(window.RightButton, scenario.Move); done {
			p.carryOut(i)
		}
	case *aiming:
		p.shaping = false
	case *journey:
		tool.lay()
		return
	default:
		p.gesture, p.shaping = nil, false
	}
	p.showOrders()
	p.showMarkers()
	p.showGesture()
	p.layCard()
}

func (p *part) Paint() {
	p.book.Watch()
	p.startMarkers()
}

func (p *part) Close() {
	p.OrderAt, p.Cast = nil, nil
	p.book.Close()
}

func (p *part) orderAt(at navmesh.Point) {
	switch tool := p.Tool.(type) {
	case *journey:
		tool.add(at)
	case *aiming:
		tool.release(p.intend(tool.action, spot{at: at}))
	default:
		if p.HasTroops() {
			p.carryOut(p.intend(scenario.Move, spot{at: at}))
		}
	}
}
