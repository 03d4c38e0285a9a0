package doctor

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
)

func TestTheTrialGivesThePinnedHashByEveryMeansOfWar(t *testing.T) {
	d, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	r, err := fightTrial(d)
	if err != nil {
		t.Fatal(err)
	}
	if hash := fmt.Sprintf("%016x", r.Hash); hash != trialHash {
		t.Errorf("the hash is %s; if the engine was meant to change, make that the trialHash", hash)
	}
	const knights, mages, bows = 1, 2, 4
	if r.Armies[knights].Kills == 0 || r.Armies[mages].Kills == 0 || r.Armies[bows].Kills == 0 {
		t.Errorf("swords, spells and arrows have not all killed: %+v", r.Armies)
	}
	if !slices.ContainsFunc(r.Armies, func(a sim.Tally) bool { return a.Routed > 0 }) {
		t.Error("nobody has routed")
	}
}
