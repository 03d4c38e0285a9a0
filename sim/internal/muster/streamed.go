package muster

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Extent returns ground round a point that is likely to hold the places of so many units.
func Extent(centre navmesh.Point, radius navmesh.Length, f scenario.Formation, count int) navmesh.Rect {
	spacing := max(radius*28/10, f.Spacing)
	half := navmesh.Length(min(int64(math.Sqrt(float64(count)))*int64(spacing)*3/4+int64(8*radius), int64(navmesh.MaxSide)))
	return navmesh.Rect{Min: navmesh.Point{X: centre.X - half, Y: centre.Y - half}, Max: navmesh.Point{X: centre.X + half, Y: centre.Y + half}}
}

// MakeGround makes some plots of a streamed mesh, those on which the armies are likely to start, and as far as there is
// room those with trees and deposits. Any error is of type scenario.Faults.
func MakeGround(s *scenario.Scenario, mesh *navmesh.Mesh, first []navmesh.Plot) error {
	plots := slices.Clone(first)
	for _, army := range s.Armies {
		switch {
		case army.Starts != nil:
			plots = append(plots, mesh.PlotsUnder(army.Starts, 0)...)
		case !army.Levy:
			plots = slices.AppendSeq(plots, mesh.PlotsOver(Extent(army.At, s.Types[army.Type].Radius, army.Formation, army.Count), 0))
		}
	}
	if s.Economy != nil {
		lodes := make([]navmesh.Point, len(s.Economy.Lodes))
		for i, lode := range s.Economy.Lodes {
			lodes[i] = lode.At
		}
		under := mesh.PlotsUnder(lodes, 0)
		plots = append(plots, under[:min(len(under), mesh.MostPlots()/2)]...)
	}
	_, err := makePlots(s, mesh, plots)
	return err
}

func makePlots(s *scenario.Scenario, mesh *navmesh.Mesh, plots []navmesh.Plot) (int, error) {
	made, err := mesh.Make(plots)
	if err != nil {
		return 0, scenario.Faults{{Source: s.MapSource, Cause: err.Error()}}
	}
	return made, nil
}

// TruePlaces is Places for a streamed mesh. It places the armies again until none stands on a guess, and
// then makes a margin round those that enter at once.
func TruePlaces(s *scenario.Scenario, mesh *navmesh.Mesh, margin navmesh.Length) ([][]navmesh.Point, error) {
	for {
		places, err := Places(s, mesh)
		if err != nil {
			return nil, err
		}
		var under, around []navmesh.Plot
		for i, own := range places {
			if under = append(under, mesh.PlotsUnder(own, 0)...); s.Armies[i].Tick == 0 {
				around = append(around, mesh.PlotsUnder(own, margin)...)
			}
		}
		made, err := makePlots(s, mesh, under)
		if err == nil {
			_, err = makePlots(s, mesh, around)
		}
		if err != nil || made == 0 {
			return places, err
		}
	}
}
