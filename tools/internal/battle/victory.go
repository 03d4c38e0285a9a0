package battle

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Victory is how a battle was decided.
type Victory struct {
	By        string   `json:"by,omitzero"`
	Zone      string   `json:"zone,omitzero"`
	Destroyed []string `json:"destroyed,omitzero"`
	Provinces int      `json:"provinces,omitzero"`
	Named     []string `json:"named,omitzero"`
	Seconds   float64  `json:"seconds,omitzero"`
}

// The values of By.
const (
	lastStanding  = "last_standing"
	byZone        = "zone"
	byDestruction = "destroyed"
	byTime        = "time"
	byProvinces   = "provinces"
	byMost        = "most_provinces"
)

func victoryOf(s *scenario.Scenario, terms scenario.Victory) Victory {
	v := Victory{By: lastStanding, Seconds: float64(terms.Time) / scenario.TicksPerSecond}
	switch terms.Terms {
	case scenario.ByZone:
		v.By, v.Zone = byZone, s.Script.Zones[terms.Zone].Name
	case scenario.ByDestruction:
		v.By = byDestruction
		for _, id := range terms.Targets {
			v.Destroyed = append(v.Destroyed, s.Armies[id].Name)
		}
	case scenario.ByTime:
		v.By = byTime
	}
	if terms.Territory != nil {
		v.addTerritory(s, terms)
	}
	return v
}

// account tells how the winner won.
func (v Victory) account() string {
	switch v.By {
	case byZone:
		return fmt.Sprintf("holding %s for %v s", v.Zone, v.Seconds)
	case byProvinces, byMost:
		return v.Territory()
	case byDestruction:
		return "the destruction of " + strings.Join(v.Destroyed, ", ")
	case byTime:
		return fmt.Sprintf("time, after %v s", v.Seconds)
	}
	return "being the last side with a building or an unrouted unit"
}

// Drawn reports whether time ran out with the strongest sides level.
func (o Outcome) Drawn() bool {
	return o.Winner == nil && o.Victory != nil && (o.Victory.By == byTime || o.Victory.By == byMost)
}
