package economy

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep implements system.System.
func (e *Economy) Keep(state *keep.State) {
	k, d := state.Section("economy"), &e.device
	k.Value("now", &e.now)
	k.Fixed("realms", &e.realms)
	k.Value("holdings", &e.holdings)
	k.Fixed("tenants", &e.tenants)
	k.Value("busy", &e.busy)
	k.Fixed("crews", &e.crews)
	k.Fixed("sites", &e.land.sites)
	k.Fixed("tallies", &e.tallies)
	k.Fixed("griefs", &e.griefs)
	k.Value("events", &e.events)
	k.Value("changes", &e.changes)
	k.Value("counted", &e.counted)
	k.Value("room", &e.room)
	k.Value("drafted", &e.drafted)
	k.Value("wars", &d.wars)
	k.Value("turn", &d.shape.Turn)

	keep.Records[twin.Crew](k, "crews")
	keep.Records[twin.Lode](k, "lodes")
	keep.Records[twin.Burden](k, "burdens")
	keep.Records[twin.Chore](k, "chores")
	keep.Records[twin.Precinct](k, "precincts")
	keep.Records[twin.Tally](k, "setbacks")
	keep.Records[twin.Inspection](k, "inspections")
	k.Words("accounts", "groupHeads", "nationHeads", "assays")
	if k.Restored() && k.Require(len(e.holdings) == len(e.town.Buildings), "the number of buildings") {
		d.shared.Write(0, gpu.BytesOf(&d.shape))
	}
}
