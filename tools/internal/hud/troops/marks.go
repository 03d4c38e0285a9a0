package troops

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	markerLife  = 600 * time.Millisecond
	mostMarkers = 32
	mostTraced  = 24 // groups whose orders are drawn
)

// marker acknowledges an order.
type marker struct {
	look
	at      navmesh.Point
	version int // of the selection
	began   time.Time
	until   scenario.Tick // it is pending before this one
}

func (p *part) mark(at navmesh.Point, l look, sent bool) {
	m := marker{look: l, at: at, version: p.Selection.Version}
	if sent {
		m.until = p.World.Tick() + p.Delay + 1
	}
	if sent && !p.UI.Shift { // it takes the place of their earlier orders
		p.markers = slices.DeleteFunc(p.markers, func(old marker) bool { return old.version == m.version })
	}
	p.markers = append(p.markers[max(len(p.markers)+1-mostMarkers, 0):], m)
}

func (p *part) showMarkers() {
	u := p.UI
	p.markers = slices.DeleteFunc(p.markers, func(m marker) bool {
		return !m.began.IsZero() && u.Now.Sub(m.began) > markerLife && p.World.Tick() >= m.until
	})
	for i, m := range p.markers {
		age, pending := 0.0, p.World.Tick() < m.until
		if !m.began.IsZero() {
			age = min(max(u.Now.Sub(m.began).Seconds()/markerLife.Seconds(), 0), 1)
		}
		if age < 1 {
			u.WakeAt(u.Now)
		}
		at, seen := p.ScreenAt(m.at)
		if !seen {
			continue
		}
		strength := 1.0
		if !pending {
			strength = min(2*(1-age), 1)
		}
		left := (1 - age) * (1 - age)
		p.ring(at, 14+22*left, ui.Faded(m.tint, strength))
		p.emblem(at, m.look, strength)
		if pending && age > 0.5 && i == len(p.markers)-1 {
			u.Text(ui.Rect{X: at.X - 40, Y: at.Y + 14, W: 80, H: 16}, "Pending", ui.Style{Size: ui.Small, Align: ui.Centre, Shadow: true})
		}
	}
}

// startMarkers has them play from the first frame that shows them, however long that took to come.
func (p *part) startMarkers() {
	for i := range p.markers {
		if m := &p.markers[i]; m.began.IsZero() {
			m.began = p.UI.Now
		}
	}
}

func (p *part) emblem(at ui.Point, l look, strength float64) {
	p.UI.Disc(at, 10, ui.Faded(ui.Backing, 0.8*strength))
	p.UI.Icon(at.Around(7), l.icon, ui.Faded(l.tint, strength))
}

// ring lies on the ground.
func (p *part) ring(at ui.Point, radius float64, c color.NRGBA) {
	const sides = 24
	squash := max(math.Sin(p.Pilot.Camera().Pitch*math.Pi/180), 0.4)
	var points [sides + 1]ui.Point
	for i := range points {
		y, x := math.Sincos(2 * math.Pi * float64(i) / sides)
		points[i] = ui.Point{X: at.X + radius*x, Y: at.Y + radius*y*squash}
	}
	p.Line(2, c, points[:]...)
}

// flag stands on a point, with a number or else an icon.
func (p *part) flag(foot ui.Point, l look, number int) {
	u, cloth := p.UI, clothOf(foot)
	p.Line(1.5, l.tint, foot, ui.Point{X: foot.X, Y: cloth.Y + 1})
	u.Disc(foot, 3, l.tint)
	u.Fill(cloth.Inset(-1), 3, hud.Shade)
	if u.Fill(cloth, 2, l.tint); number == 0 {
		u.Icon(cloth.Inset(1.5), l.icon, ui.Well)
	} else if u.Screen.Overlap(cloth) == cloth {
		u.Text(cloth, strconv.Itoa(number), ui.Style{Size: ui.Small, Color: ui.Well, Align: ui.Centre})
	}
}

func clothOf(foot ui.Point) ui.Rect { return ui.Rect{X: foot.X, Y: foot.Y - 31, W: 20, H: 15} }

// showOrders draws what the selection has yet to do.
func (p *part) showOrders() {
	touched := p.book.Touched()
	for _, number := range touched[:min(len(touched), mostTraced)] {
		s := p.book.StandingOf(number)
		from := s.Centre
		for i, order := range s.Orders {
			to, placed := p.endOf(order)
			if !placed || s.Count == 0 {
				continue
			}
			l, turn := lookOf(order.Action), 0
			p.Trace(1.5, ui.Faded(l.tint, 0.85), slices.Concat([]navmesh.Point{from}, order.Via, []navmesh.Point{to})...)
			for _, waypoint := range order.Via {
				if at, seen := p.ScreenAt(waypoint); seen {
					p.UI.Disc(at, 3, l.tint)
				}
			}
			if len(s.Orders) > 1 {
				turn = i + 1
			}
			if at, seen := p.ScreenAt(to); seen {
				p.flag(at, l, turn)
			}
			from = to
		}
	}
}

func (p *part) endOf(order scenario.Order) (navmesh.Point, bool) {
	if order.Action == scenario.Follow || order.Action == scenario.AttackArmy {
		if theirs := p.book.StandingOf(int(order.TargetArmy)); theirs.Count > 0 {
			return theirs.Centre, true
		}
	}
	return order.To, order.To != navmesh.Point{}
}

// showStation draws the places of a body, and an arrow the way that it will face.
func (p *part) showStation(s *station, tint color.NRGBA) {
	size := p.Scenario().Map.Size
	ground := func(right, forward float64) navmesh.Point {
		return s.middle.plus(s.facing.right(), right).plus(s.facing, forward).on(size)
	}
	pitch := s.spacing * float64(s.step)
	a, _ := p.ScreenAt(ground(0, 0))
	b, _ := p.ScreenAt(ground(pitch, 0))
	radius := min(max(0.3*a.DistanceTo(b), 1), 6)
	for _, place := range s.places {
		if at, seen := p.ScreenAt(ground(place.x, place.y)); seen {
			p.UI.Disc(at, radius+0.8, hud.Shade)
			p.UI.Disc(at, radius, tint)
		}
	}
	edge, arrow := s.depth/2+s.spacing/4, max(s.width/8, 1.5*s.spacing, 10*pitch/max(a.DistanceTo(b), 0.1))
	p.Trace(2, tint, ground(-s.width/2, edge), ground(s.width/2, edge))
	p.Trace(3, tint, ground(-arrow, edge+arrow/2), ground(0, edge+1.3*arrow), ground(arrow, edge+arrow/2))
}

func (p *part) showIntent(i intent) { p.badge(i.look(), i.label) }

func (p *part) badge(l look, label string) { p.Badge(l.icon, l.tint, label) }

// leader returns the largest of the groups that the selection lies in.
func (p *part) leader() (largest groups.Standing) {
	for _, number := range p.book.Touched() {
		if s := p.book.StandingOf(number); s.Count > largest.Count {
			largest = s
		}
	}
	return largest
}
