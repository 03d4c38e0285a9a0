package camera

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	smallShare  = 0.25 // of the map's area: a battle on less of it is framed alone
	packing     = 1.4  // a standing army's radius, over that of a disc with the area of its bodies
	leastMargin = 5 * navmesh.Metre
	// Margins, as shares of the battle's longer side. Walls send armies the long way round.
	openMargin   = 0.1
	walledMargin = 0.5
	mapMargin    = 0.015 // of the map's shorter side, so that its edge shows
)

// Frame returns the ground on which a scenario plays out.
func Frame(s *scenario.Scenario) navmesh.Rect {
	whole := navmesh.Rect{Max: s.Map.Size}
	if len(s.Armies) > 0 {
		if battle := clipped(battleground(s), whole); area(battle) < smallShare*area(whole) {
			return battle
		}
	}
	return grown(whole, navmesh.Length(mapMargin*float64(min(whole.Max.X, whole.Max.Y))))
}

func battleground(s *scenario.Scenario) navmesh.Rect {
	bounds := navmesh.Rect{Min: s.Map.Size}
	for _, army := range s.Armies {
		if army.Starts == nil {
			bounds = including(bounds, spread(s, army), army.At)
		}
		radius := s.Types[army.Type].Radius
		bounds = including(including(bounds, radius, army.Starts...), radius, army.Goals...)
	}
	for _, order := range s.Orders {
		if order.Action == scenario.Move || order.Action == scenario.AttackPlace {
			bounds = including(bounds, spread(s, s.Armies[order.Army]), order.To)
		}
	}
	margin := openMargin
	if len(s.Map.Walls) > 0 || s.Map.Blocked.Count() > 0 {
		margin = walledMargin
	}
	longer := max(bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y)
	return grown(bounds, max(leastMargin, navmesh.Length(margin*float64(longer))))
}

// spread is the radius of an army that stands around a point.
func spread(s *scenario.Scenario, army scenario.Army) navmesh.Length {
	return navmesh.Length(packing * math.Sqrt(float64(army.Count)) * float64(s.Types[army.Type].Radius))
}

// including extends r to hold discs of that radius.
func including(r navmesh.Rect, radius navmesh.Length, centres ...navmesh.Point) navmesh.Rect {
	for _, c := range centres {
		r.Min = navmesh.Point{X: min(r.Min.X, c.X-radius), Y: min(r.Min.Y, c.Y-radius)}
		r.Max = navmesh.Point{X: max(r.Max.X, c.X+radius), Y: max(r.Max.Y, c.Y+radius)}
	}
	return r
}

func grown(r navmesh.Rect, margin navmesh.Length) navmesh.Rect {
	return including(r, margin, r.Min, r.Max)
}

func clipped(r, to navmesh.Rect) navmesh.Rect {
	return navmesh.Rect{
		Min: navmesh.Point{X: max(r.Min.X, to.Min.X), Y: max(r.Min.Y, to.Min.Y)},
		Max: navmesh.Point{X: min(r.Max.X, to.Max.X), Y: min(r.Max.Y, to.Max.Y)},
	}
}

func area(r navmesh.Rect) float64 { return (r.Max.X - r.Min.X).Metres() * (r.Max.Y - r.Min.Y).Metres() }
