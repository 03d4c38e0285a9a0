package battle

import (
	"fmt"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Journey is a march by way of waypoints, made by an army or by a group.
type Journey struct {
	Army      string         `json:"army,omitzero"`
	Group     string         `json:"group,omitzero"`
	Waypoints int            `json:"waypoints"` // with the goal
	Passed    int            `json:"passed"`
	Distance  float64        `json:"distance"` // metres
	Estimate  scenario.Tick  `json:"estimated_ticks"`
	Began     scenario.Tick  `json:"began"`
	Arrived   *scenario.Tick `json:"arrived"`
}

func journeysOf(s *scenario.Scenario, journeys []sim.Journey) []Journey {
	listed := make([]Journey, len(journeys))
	for i, j := range journeys {
		listed[i] = Journey{
			Waypoints: len(j.Order.Via) + 1, Passed: j.Passed, Estimate: j.Estimate, Began: j.Began,
			Distance: rounded(float64(j.Distance)/float64(navmesh.Metre), 1),
		}
		if j.Order.Group != 0 {
			listed[i].Group = s.Groups[j.Order.Group-1]
		} else {
			listed[i].Army = s.Armies[j.Order.Army].Name
		}
		if j.Arrived != 0 {
			listed[i].Arrived = &j.Arrived
		}
	}
	return listed
}

func (o Outcome) journeys() string {
	rows := [][]string{{"Journey of", "Metres", "Waypoints", "Estimate", "Took"}}
	for _, j := range o.Journeys {
		took := "unfinished"
		if j.Arrived != nil {
			took = clock(*j.Arrived - j.Began)
		}
		rows = append(rows, []string{j.Army + j.Group, console.Count(int(j.Distance + 0.5)), fmt.Sprintf("%d of %d", j.Passed, j.Waypoints), clock(j.Estimate), took})
	}
	return console.Table(1, rows)
}
