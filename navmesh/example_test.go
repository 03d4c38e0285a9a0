package navmesh_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
)

// A wall has a narrow gap on the straight way, and a wide one far from it.
func ExampleChart_Route() {
	const m = navmesh.Metre
	mesh, err := navmesh.Bake(navmesh.Layout{
		Size: navmesh.Point{X: 60 * m, Y: 60 * m},
		Cell: m,
		Walls: []navmesh.Rect{
			{Min: navmesh.Point{X: 29 * m, Y: 0}, Max: navmesh.Point{X: 31 * m, Y: 9 * m}},
			{Min: navmesh.Point{X: 29 * m, Y: 11 * m}, Max: navmesh.Point{X: 31 * m, Y: 45 * m}},
		},
	}, 2*m)
	if err != nil {
		log.Fatal(err)
	}
	from, to := navmesh.Point{X: 10 * m, Y: 10 * m}, navmesh.Point{X: 50 * m, Y: 10 * m}
	for _, radius := range []navmesh.Length{m / 2, 2 * m} {
		if route, found := mesh.Chart(radius, navmesh.Land).Route(from, to); found {
			fmt.Printf("a radius of %v m walks %d m\n", radius, route.Length/int64(m))
		}
	}
	// Output:
	// a radius of 0.5 m walks 40 m
	// a radius of 2 m walks 85 m
}

// A route through a flow field, on a map in the Moving AI format.
func ExampleTracer() {
	const m = navmesh.Metre
	layout, err := navmesh.ParseMap([]byte("type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n"), m)
	if err != nil {
		log.Fatal(err)
	}
	mesh, err := navmesh.Bake(layout, 0)
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	tracer, err := navmesh.NewTracer(device, mesh.Chart(0, navmesh.Land))
	if err != nil {
		log.Fatal(err)
	}
	defer tracer.Close()

	routes, err := tracer.Trace([]navmesh.Trip{{From: navmesh.Point{X: m / 2, Y: m / 2}, To: navmesh.Point{X: 4*m + m/2, Y: m / 2}}})
	if err != nil {
		log.Fatal(err)
	}
	points := routes[0].Points
	fmt.Println("from", points[0], "to", points[len(points)-1])
	fmt.Println("round the wall:", slices.ContainsFunc(points, func(p navmesh.Point) bool { return p.Y >= 2*m }))
	// Output:
	// from {0.5 0.5} to {4.5 0.5}
	// round the wall: true
}
