package bout

import (
	"errors"

	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
)

// battle is the world of a piece of work, which lasts as long as it does.
type battle struct {
	world  *sim.World
	player *replay.Player // nil but for a replay
	// While checking, a replay's hashes are checked, up to the first that differs.
	checking bool
	mismatch *replay.Mismatch
}

func openBattle(d *gpu.Device, w *work.Loaded) (b battle, err error) {
	switch {
	case w.Replay != nil:
		if b.player, err = w.Replay.Open(d, w.Start); err == nil {
			b.world = b.player.World()
		}
	case w.Save != nil:
		b.world, err = w.Save.Open(d)
	default:
		b.world, err = sim.Open(d, w.Scenario)
	}
	return b, err
}

func (b *battle) tick() error {
	switch {
	case b.player == nil:
		return b.world.Step()
	case !b.checking:
		return b.player.Coast()
	}
	err := b.player.Step()
	if mismatch, ok := errors.AsType[*replay.Mismatch](err); ok {
		b.checking, b.mismatch = false, mismatch
		return nil
	}
	return err
}
