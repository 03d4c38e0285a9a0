package camera

import (
	"cmp"
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// stand is ground that a scenario says some units will stand on.
type stand struct {
	box
	nation scenario.NationID
	count  int
}

// body is an army or a group, as far as the orders so far tell.
type body struct {
	nation    scenario.NationID
	count     int
	radius    navmesh.Length // the largest
	formation scenario.Formation
}

// outline is a shape's own width over its depth, and the share of that rectangle that it fills.
type outline struct{ aspect, fill float64 }

var outlines = [...]outline{
	scenario.Unchanged: {1, math.Pi / 4}, scenario.Loose: {1, math.Pi / 4}, scenario.Circle: {1, math.Pi / 4},
	scenario.Rectangle: {2, 1}, scenario.Bicircle: {1.95, 0.8}, scenario.Crescent: {4.0 / 3, 0.4}, scenario.Triangle: {2, 0.5},
}

// masks holds the outlines of those measured so far, as a large one takes long and may be used often.
type masks map[*scenario.Mask]outline

// starts returns where each army enters the field. A levy has no such place.
func starts(s *scenario.Scenario) []stand {
	stands, known := make([]stand, len(s.Armies)), masks{}
	for i, army := range s.Armies {
		if b := bodyOf(s, army); army.Levy {
			stands[i] = stand{box: nothing, nation: army.Nation}
		} else if army.Starts == nil {
			stands[i] = b.standAt(army.At, known)
		} else {
			stands[i] = b.standOn(army.Starts)
		}
	}
	return stands
}

// goals returns the places that rosters and orders send units to, with the waypoints on the way.
func goals(s *scenario.Scenario) (stands []stand) {
	armies, groups := make([]body, len(s.Armies)), make([]body, len(s.Groups)+1)
	firstIDs, known := make([]int, len(s.Armies)+1), masks{}
	for i, army := range s.Armies {
		armies[i], firstIDs[i+1] = bodyOf(s, army), firstIDs[i]+army.Count
		if army.Goals != nil {
			stands = append(stands, armies[i].standOn(army.Goals))
		}
	}
	for _, order := range s.Orders {
		b := &groups[order.Group]
		if order.Group == 0 && len(armies) > 0 {
			b = &armies[order.Army]
		}
		switch order.Action {
		case scenario.Block, scenario.Clear:
		case scenario.Enrol, scenario.Dissolve:
			*b = enrolled(order.Units, armies, firstIDs)
		case scenario.Merge:
			for _, id := range order.Merged {
				b.admit(groups[id], groups[id].count)
				groups[id] = body{}
			}
		default:
			b.reform(order.Formation)
		}
		if order.Action == scenario.Move || order.Action == scenario.AttackPlace {
			marching := *b
			marching.formation.Facing = nil // it applies only at the end
			for _, waypoint := range order.Via {
				stands = append(stands, marching.standAt(waypoint, known))
			}
			stands = append(stands, b.standAt(order.To, known))
		}
	}
	return stands
}

func bodyOf(s *scenario.Scenario, army scenario.Army) body {
	b := body{nation: army.Nation, count: army.Count, radius: s.Types[army.Type].Radius}
	b.reform(army.Formation)
	return b
}

func enrolled(ids []scenario.UnitRange, armies []body, firstIDs []int) (group body) {
	for _, r := range ids {
		first, end := int(r.First), int(r.Last)+1
		for i := sort.SearchInts(firstIDs, first+1) - 1; i < len(armies) && firstIDs[i] < end; i++ {
			group.admit(armies[i], min(end, firstIDs[i+1])-max(first, firstIDs[i]))
		}
	}
	return group
}

func (b *body) admit(from body, count int) {
	b.nation, b.count, b.radius = from.nation, b.count+count, max(b.radius, from.radius)
}

// reform keeps what an order leaves out, as the simulation does.
func (b *body) reform(asked scenario.Formation) {
	f := &b.formation
	if asked.Shape != scenario.Unchanged {
		*f = asked
		return
	}
	f.Facing, f.Spacing = asked.Facing, cmp.Or(asked.Spacing, f.Spacing)
	if asked.Frontage != 0 || asked.Ranks != 0 {
		f.Frontage, f.Ranks = asked.Frontage, asked.Ranks
		if f.Shape <= scenario.Loose {
			f.Shape = scenario.Rectangle
		}
	}
}

func (b body) standOn(places []navmesh.Point) stand {
	return stand{around(places...).grown(b.radius.Metres()), b.nation, b.count}
}

func (b body) standAt(at navmesh.Point, known masks) stand {
	half := b.extent(known.outlineOf(b.formation)).Mul(0.5)
	ground := box{half.Mul(-1), half}
	if f := b.formation; f.Facing != nil {
		ground = ground.turned(axesOf(float64(*f.Facing)))
	} else if f.Shape > scenario.Loose {
		ground = box{}.grown(half.Len()) // it may face any way
	}
	return stand{box{ground.low.Add(lens.Metres(at)), ground.high.Add(lens.Metres(at))}, b.nation, b.count}
}

// extent estimates the width and depth of the formation.
func (b body) extent(shape outline) mgl64.Vec2 {
	const usualSpacing = 2.8 // radii
	f := b.formation
	spacing := max(cmp.Or(f.Spacing.Metres(), usualSpacing*b.radius.Metres()), 2*b.radius.Metres())
	area := float64(b.count) * spacing * spacing / shape.fill
	width := math.Sqrt(area * shape.aspect)
	if f.Frontage > 0 {
		width = min(max(f.Frontage.Metres(), spacing), area/spacing)
	} else if f.Ranks > 0 {
		width = area / (float64(min(f.Ranks, b.count)) * spacing)
	}
	if !(width > 0) { // a group of nobody
		return mgl64.Vec2{}
	}
	return mgl64.Vec2{width, area / width}
}

func (known masks) outlineOf(f scenario.Formation) outline {
	if f.Shape != scenario.Masked {
		return outlines[f.Shape]
	}
	if shape, ok := known[f.Mask]; ok {
		return shape
	}
	bounds, white := nothing, 0.0
	for i, on := range f.Mask.White {
		if on {
			pixel := mgl64.Vec2{float64(i % f.Mask.Width), float64(i / f.Mask.Width)}
			bounds, white = bounds.with(box{pixel, pixel}), white+1
		}
	}
	bounds = bounds.grown(0.5)
	known[f.Mask] = outline{bounds.size()[0] / bounds.size()[1], white / bounds.area()}
	return known[f.Mask]
}
