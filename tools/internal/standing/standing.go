// Package standing sums up how each nation stands at one moment, for sheets, reports and panels.
package standing

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Nation is what one nation has.
type Nation struct {
	Soldiers, Workers int // living. A soldier is any unit that cannot gather
	Buildings         int // with those that are being raised
	Dead, Kills       int // Dead has no buildings, and Kills has the towers'
	Stock, Collected  scenario.Goods
	Score             int64 // in thousandths
}

// Nations returns a scenario's, less its lone wizards. Those come last, so a NationID still indexes it.
func Nations(s *scenario.Scenario) []scenario.Nation {
	if first := slices.IndexFunc(s.Nations, func(n scenario.Nation) bool { return n.Lone }); first >= 0 {
		return s.Nations[:first]
	}
	return s.Nations
}

// Resources returns none for a scenario with no economy.
func Resources(s *scenario.Scenario) []scenario.Resource {
	if s.Economy == nil {
		return nil
	}
	return s.Economy.Resources
}

// Now returns the standing of each of Nations, by a tally for each army and the books as the world has them. It does not wait.
func Now(world *sim.World, armies []sim.Tally) []Nation {
	return sum(world.Scenario(), armies, world.Books)
}

// Final is Now with the books of a result, which take in the deliveries of the last few ticks.
func Final(s *scenario.Scenario, armies []sim.Tally, result sim.Result) []Nation {
	return sum(s, armies, func(id scenario.NationID) sim.Books {
		if result.Economy == nil {
			return sim.Books{}
		}
		return result.Economy.Books[id]
	})
}

func sum(s *scenario.Scenario, armies []sim.Tally, booksOf func(scenario.NationID) sim.Books) []Nation {
	nations := make([]Nation, len(Nations(s)))
	for i := range nations {
		books := booksOf(scenario.NationID(i))
		nations[i] = Nation{Stock: books.Stock, Collected: books.Collected, Score: books.Score}
	}
	for i, tally := range armies {
		army := &s.Armies[i]
		if s.Nations[army.Nation].Lone {
			continue
		}
		n := &nations[army.Nation]
		switch n.Kills += tally.Kills; {
		case army.Site != nil:
			n.Buildings += tally.Alive
		case s.Types[army.Type].IsWorker():
			n.Workers, n.Dead = n.Workers+tally.Alive, n.Dead+tally.Dead
		default:
			n.Soldiers, n.Dead = n.Soldiers+tally.Alive, n.Dead+tally.Dead
		}
	}
	return nations
}
