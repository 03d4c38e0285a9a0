package economy

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// rally is where recruits go.
type rally struct {
	set     bool
	at      navmesh.Point
	gathers scenario.ResourceID // what lay there when it was set, or nobody
}

func (r rally) point() *navmesh.Point {
	if !r.set {
		return nil
	}
	return &r.at
}

// RallyOf returns where what a building trains goes, or nil.
func (e *Economy) RallyOf(estate Estate) *navmesh.Point {
	return e.holdings[estate.number].rally.point()
}

func (e *Economy) setRally(numbers []int, at *navmesh.Point) {
	var r rally
	if at != nil {
		r = rally{set: true, at: *at, gathers: nobody}
		if source, found := e.SourceAt(*at); found {
			r.gathers = source.Resource
		}
	}
	for _, number := range numbers {
		e.holdings[number].rally = r
	}
}

// wayOf returns where a job's units go. A group or a resource that their order names comes before the building's rally point.
func (e *Economy) wayOf(number int, j *job) rally {
	r := e.holdings[number].rally
	if !r.set || j.group != 0 || j.gathers != nobody {
		return rally{gathers: j.gathers}
	}
	if !e.rules.TypeOf(j.levy).IsWorker() {
		r.gathers = nobody
	}
	return r
}
