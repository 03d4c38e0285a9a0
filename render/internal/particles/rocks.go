package particles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// rocks draws those that fall from cliffs.
type rocks struct {
	blots
	tumble *gpu.Program
	none   [2]twin.Command
}

func rockPlaces(s *scenario.Scenario) int {
	if s.Rockfall == 0 {
		return 0
	}
	return twin.RockPlaces
}

func newRocks(set *gpu.Set) *rocks {
	r := &rocks{blots: newBlots(set, "fallingRocks", "rockCommands", twin.RockPlaces, "shaft.frag", gpu.Solid)}
	r.tumble, r.none[twin.QuadBlots].Instances = stages.Add(set, "tumble.comp"), 1
	return r
}

func (r *rocks) list(params *twin.SprayParams) {
	r.commands.Write(0, gpu.Bytes(r.none[:]))
	r.tumble.Dispatch(twin.RockPlaces, gpu.BytesOf(params))
}
