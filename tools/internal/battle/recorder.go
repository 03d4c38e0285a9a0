package battle

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/sheet"
)

// recorder fills a battle's files as it runs.
type recorder struct {
	plan  Plan
	world *sim.World
	spent time.Duration // on the ticks' rows
	// Nil when they were not asked for.
	tracks     *sheet.Tracks
	casualties *sheet.Casualties
	renderer   *render.Renderer
	shot       io.Writer
}

// newRecorder opens the renderer at once, so that a size beyond the device wastes no run.
func newRecorder(b *Battle, world *sim.World) (*recorder, error) {
	r := &recorder{plan: b.plan, world: world}
	if b.tracks != nil {
		r.tracks = sheet.NewTracks(b.tracks, b.scenario)
	}
	if b.casualties != nil {
		r.casualties = sheet.NewCasualties(b.casualties, b.scenario)
	}
	if b.shot == nil {
		return r, nil
	}
	renderer, err := render.Open(world, render.Options{Size: b.plan.Size})
	if errors.Is(err, gpu.ErrNoRoom) {
		err = misuse.Flag("--size", fmt.Sprintf("%dx%d", b.plan.Size.X, b.plan.Size.Y), err)
	}
	r.renderer, r.shot = renderer, b.shot
	return r, err
}

func (r *recorder) due() bool { return r.world.Tick()%r.plan.Every == 0 }

// tick writes the rows of the present tick, if it has any.
func (r *recorder) tick() error {
	if !r.due() || r.tracks == nil && r.casualties == nil {
		return nil
	}
	// The work still queued is the ticks' time, not the recorder's.
	if err := r.world.Device().Finish(); err != nil {
		return err
	}
	defer func(start time.Time) { r.spent += time.Since(start) }(time.Now())
	if err := r.writeTracks(); err != nil {
		return err
	}
	return r.writeCasualties()
}

// last writes what is kept only of the last tick.
func (r *recorder) last() error {
	if !r.due() {
		if err := r.writeCasualties(); err != nil {
			return err
		}
	}
	return r.writeShot()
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

func (r *recorder) writeShot() error {
	if r.renderer == nil {
		return nil
	}
	view := render.Battleground(r.world.Scenario())
	if r.plan.View != nil {
		view = *r.plan.View
	}
	if err := r.renderer.Draw(render.Frame{Camera: render.Above(view, r.plan.Size)}); err != nil {
		return err
	}
	picture, err := r.renderer.Picture()
	if err != nil {
		return err
	}
	return png.Encode(r.shot, picture)
}

func (r *recorder) close() {
	if r.renderer != nil {
		r.renderer.Close()
	}
}
