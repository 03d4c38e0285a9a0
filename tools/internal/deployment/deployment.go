// Package deployment draws a scenario as a general would see it: from above, before the first tick,
// with the armies labelled and their orders as arrows.
package deployment

import (
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/picture"
)

// Draw returns the picture of a world at tick 0, and warnings of what it lacks.
func Draw(world *sim.World, size image.Point) (*image.RGBA, []string, error) {
	renderer, err := picture.OpenRenderer(world, render.Options{Size: size})
	if err != nil {
		return nil, nil, err
	}
	defer renderer.Close()
	starts, err := startsOf(world)
	if err != nil {
		return nil, nil, err
	}
	p := newPlan(world.Scenario(), starts)
	if p.scenario.Map.HasRelief() {
		p.heights = world.SceneryHeightAt
	}
	camera := frame(p, size)
	if err := renderer.Draw(render.Frame{Camera: camera}); err != nil {
		return nil, nil, err
	}
	ground, err := renderer.Picture()
	if err != nil {
		return nil, nil, err
	}
	return ground, append(annotate(ground, camera, p), renderer.Warnings()...), nil
}

// lineHeight is that of all text, and the measure of all strokes.
func lineHeight(size image.Point) int { return max(12, min(size.Y/45, size.X/70)) }

// frame fits the battleground, and all that is drawn beyond it, into the picture above the legend.
func frame(p *plan, size image.Point) render.Camera {
	ground := render.Battleground(p.scenario)
	for point := range p.extremes {
		at := metric.Point(point)
		ground.Min = navmesh.Point{X: min(ground.Min.X, at.X), Y: min(ground.Min.Y, at.Y)}
		ground.Max = navmesh.Point{X: max(ground.Max.X, at.X), Y: max(ground.Max.Y, at.Y)}
	}
	field, margin := fieldOf(size), min(lineHeight(size)/2, size.X/4, size.Y/4)
	low, high := metric.Metres(ground.Min), metric.Metres(ground.Max)
	metres := max((high.X()-low.X())/float64(field.Dx()-2*margin), (high.Y()-low.Y())/float64(field.Dy()-2*margin))
	corner := low.Add(high).Sub(pixelOf(field.Max).Mul(metres)).Mul(0.5)
	return render.Above(navmesh.Rect{Min: metric.Point(corner), Max: metric.Point(corner.Add(pixelOf(size).Mul(metres)))}, size)
}

// annotate draws a plan over its ground, and returns notes of what it had to leave out.
func annotate(ground *image.RGBA, camera render.Camera, p *plan) (notes []string) {
	c := newChart(ground, camera)
	c.heights = p.heights
	c.drawLodes(p)
	for _, order := range p.scenario.Orders {
		if order.Action == scenario.Block {
			c.drawObstacle(order)
		} else if order.Action == scenario.Build && order.Near != nil {
			c.drawSite(order, p.scenario.Nations[order.Nation])
		}
	}
	for _, zone := range p.scenario.Script.Zones {
		c.drawZone(zone)
	}
	for _, army := range p.fielded {
		c.drawArmy(army)
	}
	arrows := p.chiefArrows()
	c.drawArrows(arrows)
	if len(arrows) < len(p.arrows) {
		notes = append(notes, fmt.Sprintf("only %s of %s arrows are drawn, those of the most units", console.Count(len(arrows)), console.Count(len(p.arrows))))
	}
	labelled, named := c.labelArmies(p)
	switch all := len(p.fielded); {
	case labelled+named == 0 && all > 0:
		notes = append(notes, "there is no room for labels")
	case labelled+named < all:
		notes = append(notes, fmt.Sprintf("only %s of %s armies are labelled, the largest first", console.Count(labelled+named), console.Count(all)))
	case named > 0:
		notes = append(notes, fmt.Sprintf("%s of %s labels give only a name", console.Count(named), console.Count(all)))
	}
	if missed := c.placeTags(); missed > 0 {
		notes = append(notes, "there is no room for "+console.Counted(missed, "time or group name", "times or group names"))
	}
	c.labelDeposits(p)
	c.drawLabels()
	c.drawLegend(p.scenario.Name, notes)
	for i, note := range notes {
		notes[i] = "in the picture, " + note
	}
	return notes
}
