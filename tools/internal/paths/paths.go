// Package paths traces routes over a map through flow fields, and draws them.
package paths

import (
	"errors"
	"image/png"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// tripsAtOnce are traced between looks at the progress bar and for an interruption.
const tripsAtOnce = 64

// Trace carries out a plan. It adds the picture to outputs, which the caller discards in the end.
func Trace(plan Plan, outputs *outfile.Set) (Traced, error) {
	j, err := plan.prepare()
	if err != nil {
		return Traced{}, err
	}
	var shot *outfile.File
	if outputs.Inputs = j.files; plan.Shot != "" {
		if shot, err = outputs.Create("--shot", plan.Shot); err != nil {
			return Traced{}, err
		}
	}
	if _, ok := j.chart.Nearest(navmesh.Point{}, -1); !ok {
		return Traced{}, misuse.Error{Cause: errors.New("no ground on the map admits the walker")}
	}
	d, err := device.Open(plan.Device)
	if err != nil {
		return Traced{}, err
	}
	defer d.Close()
	tracer, err := navmesh.NewTracer(d, j.chart)
	if err != nil {
		return Traced{}, err
	}
	defer tracer.Close()
	routes, err := j.trace(tracer)
	if err != nil {
		return Traced{}, err
	}
	if shot != nil {
		picture, err := j.draw(tracer, routes, plan)
		if err == nil {
			err = png.Encode(shot, picture)
		}
		if err != nil {
			return Traced{}, err
		}
	}
	return j.describe(routes), outputs.Commit()
}

func (j job) trace(tracer *navmesh.Tracer) (routes []navmesh.Route, err error) {
	progress := console.NewProgress(len(j.trips))
	defer progress.Clear()
	for some := range slices.Chunk(j.trips, tripsAtOnce) {
		var trips []navmesh.Trip
		for _, t := range some {
			trips = append(trips, t.Trip)
		}
		traced, err := tracer.Trace(trips)
		if err != nil {
			return nil, err
		}
		routes = append(routes, traced...)
		progress.Show(len(routes), func() string { return console.Counted(len(routes), "route", "routes") })
	}
	return routes, nil
}
