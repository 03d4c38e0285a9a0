package bout

import (
	"context"
	"image"

	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Rehearsal is a run that is not timed. Every run does the same work, so it takes the hashes and
// counts that would slow the others.
type Rehearsal struct {
	Hashes []string      // by tick, from the work's Start
	Work   []report.Work // by frame, from the first that is measured
	Last   int           // its last frame: the work's, unless the battle was decided sooner
	// Thumbnails of the last frame, and of its tick drawn afresh. They are nil if nothing is drawn.
	Picture, Still *image.RGBA
	Memory         int64
	Warnings       []string
	// Of a replay's own hashes: how many matched, and the first that did not.
	Checked  int
	Mismatch *replay.Mismatch
}

// Venue is where work runs.
type Venue struct {
	Device *gpu.Device
	Swap   func() // shows what has been presented; nil without a window
}

// Rehearse tells each frame's number as it passes. After an error it returns the hashes so far, which may show why.
func Rehearse(ctx context.Context, v Venue, w *work.Loaded, passed func(frame int)) (r Rehearsal, err error) {
	s, err := openStage(v.Device, w, v.Swap)
	if err != nil {
		return r, err
	}
	defer s.close()
	s.checking = w.Replay != nil && w.Replay.Revision == sim.Revision
	census, err := profile.NewCensus(s.world)
	if err != nil {
		return r, err
	}
	defer census.Close()
	if err := r.hashUpTo(ctx, s, int(w.Lead)); err != nil {
		return r, err
	}
	last, err := census.Count()()
	for err == nil && s.frame < w.Last && (w.OfSuite() || !s.world.Decided()) {
		last, err = r.count(ctx, s, census, last)
		passed(s.frame)
	}
	if err != nil {
		return r, err
	}
	if s.player != nil {
		r.Checked, r.Mismatch = s.player.Checked(), s.mismatch
	}
	result, err := s.world.Result()
	if err != nil {
		return r, err
	}
	if r.Last, r.Memory, r.Warnings = s.frame, s.memory, result.Warnings; s.frame < w.First {
		return r, nil
	}
	if r.Picture, err = s.picture(); err == nil {
		r.Still, err = s.still()
	}
	return r, err
}

// Reference is a rehearsal that gives only the hashes and the still, and so draws one frame.
func Reference(ctx context.Context, d *gpu.Device, w *work.Loaded) (r Rehearsal, err error) {
	s, err := openStage(d, w, nil)
	if err != nil {
		return r, err
	}
	defer s.close()
	if err = r.hashUpTo(ctx, s, int(w.TickOf(w.Last))); err == nil {
		r.Still, err = s.still()
	}
	return r, err
}

// hashUpTo runs the ticks up to that one.
func (r *Rehearsal) hashUpTo(ctx context.Context, s *stage, tick int) error {
	for start := int(s.work.Start); start+len(r.Hashes) <= tick && ctx.Err() == nil; {
		if err := s.stepTo(ctx, scenario.Tick(start+len(r.Hashes))); err != nil {
			return err
		}
		hash, err := s.hash()
		if err != nil {
			return err
		}
		r.Hashes = append(r.Hashes, hash)
	}
	return ctx.Err()
}

// count runs a frame, and notes what it did since the phases of the one before.
func (r *Rehearsal) count(ctx context.Context, s *stage, census *profile.Census, before profile.Phases) (profile.Phases, error) {
	if err := r.hashUpTo(ctx, s, int(s.work.TickOf(s.frame+1))); err != nil {
		return before, err
	}
	if err := s.draw(); err != nil {
		return before, err
	}
	if s.shown() {
		s.swap()
	}
	phases, err := census.Count()()
	if err != nil || s.frame < s.work.First {
		return phases, err
	}
	done := report.Work{Alive: phases.Alive(), Fighting: phases.Attacking, FieldTiles: int(phases.TilesSolved - before.TilesSolved)}
	wildlife, err := s.world.Census()
	if err != nil {
		return phases, err
	}
	for _, species := range wildlife.Species {
		done.Alive += species.Alive
	}
	if s.renderer != nil {
		drawn, err := s.renderer.Count()()
		if err != nil {
			return phases, err
		}
		done.Meshes, done.Sprites, done.Specks, done.Triangles = drawn.Meshes, drawn.Sprites, drawn.Specks, drawn.Triangles
	}
	r.Work = append(r.Work, done)
	return phases, nil
}
