package casting

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// seeking is how many metres from a point a skill for a single target looks for one.
const seeking = 6

// Show draws the reach and, under the cursor, what a cast would touch. Of several skills it draws the widest of each kind.
func (a *Aim) Show() {
	g, tint, from := a.Game, tintOf(a.Skills), metric.Metres(a.From)
	byReach := func(x, y *scenario.Skill) int { return cmp.Compare(x.Reach(), y.Reach()) }
	least, most := slices.MinFunc(a.Skills, byReach).Reach().Metres(), slices.MaxFunc(a.Skills, byReach).Reach().Metres()
	if a.ring(from, most, 1.5, ui.Faded(ui.Ink, 0.8)); least < most {
		a.ring(from, least, 1, ui.Faded(ui.Ink, 0.4))
	}
	at, onMap := g.GroundAt(g.UI.Cursor)
	if !onMap || !g.UI.OverWorld() && !a.down {
		return
	}
	unit, _ := g.Hovered()
	if why := a.objection(unit); why != "" {
		g.Badge(ui.Cross, ui.Bad, why)
		return
	}
	to, start, dragging := metric.Metres(at), from, a.down && a.dragged
	onUnit := unit.Stats != nil && all(a.Skills, isSingle)
	if dragging {
		start = metric.Metres(a.start)
	} else if onUnit {
		to = metric.Metres(unit.Position)
	}
	if s := a.widest(isVector); s != nil {
		a.showVector(s, start, to, tint)
	}
	if s := a.widest(func(s *scenario.Skill) bool { return s.Targeting == scenario.AreaTarget && !s.RoundCaster() }); s != nil {
		a.showArea(s, from, to, tint)
	} else if s := a.widest(isSingle); s != nil {
		if a.ring(to, max(s.Radius().Metres(), 0.8), 2.5, tint); !onUnit {
			a.ring(to, seeking, 1, ui.Faded(tint, 0.6))
		}
	}
	label := ""
	if goal := to; dragging || !all(a.Skills, func(s *scenario.Skill) bool { return isVector(s) || s.RoundCaster() }) {
		if dragging {
			goal = start
		}
		if goal.Sub(from).Len() > most {
			label = "Out of reach: they will walk"
		}
	}
	g.Badge(icons.Spark, tint, label)
}

func (a *Aim) widest(among func(*scenario.Skill) bool) (widest *scenario.Skill) {
	for _, s := range a.Skills {
		if among(s) && (widest == nil || s.Radius() > widest.Radius()) {
			widest = s
		}
	}
	return widest
}

// fan returns the way of each split. The first goes true, and the rest to either side in turn.
func (a *Aim) fan(s *scenario.Skill, way mgl64.Vec2) []mgl64.Vec2 {
	ways := []mgl64.Vec2{way}
	for split := 1; split < s.Splits && len(a.Skills) == 1; split++ {
		side := float64(2*(split%2) - 1)
		ways = append(ways, mgl64.Rotate2D(side*mgl64.DegToRad(float64((split+1)/2*s.Spread))).Mul2x1(way))
	}
	return ways
}

func (a *Aim) showArea(s *scenario.Skill, from, to mgl64.Vec2, tint color.NRGBA) {
	way := within(to.Sub(from), s.Range.Metres())
	for _, split := range a.fan(s, way) { // from where the caster will have walked to
		a.ring(to.Sub(way).Add(split), s.Radius().Metres(), 2.5, tint)
	}
}

func within(way mgl64.Vec2, most float64) mgl64.Vec2 { return way.Mul(most / max(way.Len(), most)) }

func (a *Aim) showVector(s *scenario.Skill, from, to mgl64.Vec2, tint color.NRGBA) {
	way, half := within(to.Sub(from), s.Range.Metres()), s.Radius().Metres()
	if way.Len() == 0 {
		return
	}
	switch s.Trail {
	case scenario.Circular: // it sweeps round its start
		a.ring(from, way.Len()+half, 2.5, tint)
		a.ring(from, max(way.Len()-half, 0), 2.5, tint)
		return
	case scenario.Sinusoidal:
		half += s.Sway.Metres()
	}
	for _, split := range a.fan(s, way) {
		ahead := split.Normalize()
		side, end := mgl64.Vec2{-ahead.Y(), ahead.X()}.Mul(half), from.Add(split)
		a.trace(2.5, tint, from.Add(side), end.Add(side), end.Add(ahead.Mul(half)), end.Sub(side), from.Sub(side), from.Add(side))
	}
}

func (a *Aim) ring(middle mgl64.Vec2, radius, width float64, c color.NRGBA) {
	const fewest, most = 24, 96
	sides := min(fewest+2*int(radius), most)
	points := make([]mgl64.Vec2, sides+1)
	for i := range points {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		points[i] = middle.Add(mgl64.Vec2{x, y}.Mul(radius))
	}
	a.trace(width, c, points...)
}

func (a *Aim) trace(width float64, c color.NRGBA, points ...mgl64.Vec2) {
	way := make([]navmesh.Point, len(points))
	for i, p := range points {
		way[i] = a.Game.OnMap(metric.Point(p))
	}
	a.Game.Trace(width, c, way...)
}
