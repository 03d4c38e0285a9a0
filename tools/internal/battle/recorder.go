package battle

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/sheet"
)

// recorder fills a battle's sheets as it runs.
type recorder struct {
	world *sim.World
	every scenario.Tick
	// Nil when they were not asked for.
	tracks     *sheet.Tracks
	casualties *sheet.Casualties
}

func newRecorder(b *Battle, world *sim.World) *recorder {
	r := &recorder{world: world, every: b.plan.Every}
	if b.tracks != nil {
		r.tracks = sheet.NewTracks(b.tracks, b.scenario)
	}
	if b.casualties != nil {
		r.casualties = sheet.NewCasualties(b.casualties, b.scenario)
	}
	return r
}

func (r *recorder) due() bool {
	return r.world.Tick()%r.every == 0 && (r.tracks != nil || r.casualties != nil)
}

// tick writes the rows of the present tick, if it has any.
func (r *recorder) tick() error {
	if !r.due() {
		return nil
	}
	if err := r.writeTracks(); err != nil {
		return err
	}
	return r.writeCasualties()
}

// last writes the rows that the last tick has even when it is not due.
func (r *recorder) last() error {
	if r.due() {
		return nil
	}
	return r.writeCasualties()
}

func (r *recorder) writeTracks() error {
	if r.tracks == nil {
		return nil
	}
	units, err := r.world.Units()
	if err != nil {
		return err
	}
	return r.tracks.Write(r.world.Tick(), units)
}

func (r *recorder) writeCasualties() error {
	if r.casualties == nil {
		return nil
	}
	tallies, err := r.world.Tallies()
	if err != nil {
		return err
	}
	return r.casualties.Write(r.world.Tick(), tallies)
}
