package sandbox

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// examplePlan is a small battle that is ready to run, and shows what each tool makes.
func examplePlan() *plan {
	const red, blue, east, west = 0, 1, 90, 270
	p := emptyPlan()
	for _, line := range [][]vector{{{120, 14}, {120, 44}}, {{120, 106}, {120, 136}}} {
		p.add(thing{kind: wall, points: pointsOf(line...), width: 2 * navmesh.Metre})
	}
	host := thing{kind: army, stuff: "swordsman", nation: red, painted: true, points: pointsOf(vector{})}
	host.figure = newFigure(host.pitch())
	for _, s := range []sweep{{vector{80, 52}, vector{72, 75}, 7}, {vector{72, 75}, vector{80, 98}, 7}} {
		host.figure = host.figure.with(s, func(navmesh.Point) bool { return true })
	}
	p.add(host)
	for _, block := range []thing{
		{stuff: "archer", nation: red, count: 240, shape: scenario.Rectangle, ranks: 6, facing: east, points: pointsOf(vector{44, 75})},
		{stuff: "knight", nation: blue, count: 400, shape: scenario.Rectangle, ranks: 10, facing: west, points: pointsOf(vector{168, 62})},
		{stuff: "horseman", nation: blue, count: 80, shape: scenario.Triangle, facing: west, points: pointsOf(vector{190, 116}),
			order: order{aim: attackArmy, target: "army 2"}},
	} {
		block.kind = army
		block.form()
		p.add(block)
	}
	return p
}

func pointsOf(places ...vector) []navmesh.Point {
	points := make([]navmesh.Point, len(places))
	for i, p := range places {
		points[i] = metric.Point(p)
	}
	return points
}
