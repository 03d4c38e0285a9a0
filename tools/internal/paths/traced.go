package paths

import (
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Traced is the answer to a plan: in cells for a .scen file, and else in metres.
type Traced struct {
	Routes   []Route  `json:"routes"`
	Warnings []string `json:"warnings"`
}

// Route is one traced route.
type Route struct {
	Length  float64      `json:"length"`
	Effort  float64      `json:"effort"`
	Reached bool         `json:"reached"` // both ends are where they were asked for
	Points  [][2]float64 `json:"points"`
}

func (j job) describe(routes []navmesh.Route) Traced {
	traced := Traced{Routes: []Route{}, Warnings: []string{}}
	scale := float64(j.scale)
	place := func(p navmesh.Point) [2]float64 { return [2]float64{float64(p.X) / scale, float64(p.Y) / scale} }
	for i, route := range routes {
		r := Route{Length: float64(route.Length) / scale, Effort: float64(route.Effort) / scale, Reached: true}
		for _, p := range route.Points {
			r.Points = append(r.Points, place(p))
		}
		check := func(asked, used navmesh.Point, warning string) {
			// A point on the map's far edge is taken a millimetre inside it.
			if asked.DistanceTo(used) > 1 {
				r.Reached = false
				traced.Warnings = append(traced.Warnings, j.trips[i].source+": "+fmt.Sprintf(warning, spell(place(asked)), spell(place(used))))
			}
		}
		check(j.trips[i].From, route.Points[0], "the start %s is blocked; the route starts at %s")
		check(j.trips[i].To, route.Points[len(route.Points)-1], "the goal %s cannot be reached; the route ends at %s")
		traced.Routes = append(traced.Routes, r)
	}
	return traced
}

func spell(p [2]float64) string { return fmt.Sprintf("%.1f,%.1f", p[0], p[1]) }

// Text implements console.Document.
func (t Traced) Text() string {
	rows := [][]string{{"route", "from", "to", "length", "effort"}}
	for i, r := range t.Routes {
		row := []string{strconv.Itoa(i + 1), spell(r.Points[0]), spell(r.Points[len(r.Points)-1]), fmt.Sprintf("%.2f", r.Length), fmt.Sprintf("%.2f", r.Effort)}
		if !r.Reached {
			row = append(row, "(an end was moved)")
		}
		rows = append(rows, row)
	}
	return console.Table(0, rows)
}
