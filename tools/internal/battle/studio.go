package battle

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/picture"
	"github.com/myriad-sim/myriad/tools/internal/sound"
	"github.com/myriad-sim/myriad/tools/internal/sound/earshot"
)

// studio draws a battle's film as it runs, and its shot at the end.
type studio struct {
	plan     Pictures
	world    *sim.World
	profiler *profiler
	renderer *render.Renderer
	director *render.Director
	ear      *earshot.Ear // nil until a film with sound has begun
	heard    func() (sound.Scene, error)
	size     image.Point
	tape     *Tape
	replay   *replay.Replay // whose camera, if it has one, stands in for the director's
	// Nil when they were not asked for.
	film *film.Film
	shot io.Writer

	frames  int
	missed  int // of the schedule's, where a replay has leapt
	caption [][]lettering.Span
	panels  []render.Panel // kept until the caption changes, so that it is sent to the device once
}

// newStudio opens the renderer at once, so that a size beyond the device wastes no run.
func newStudio(b *Battle, world *sim.World, profiler *profiler) (*studio, error) {
	s := &studio{plan: b.plan.Pictures, world: world, profiler: profiler, film: b.film, tape: b.tape}
	if s.plan.Camera == "" {
		s.replay = b.origin.Replay
	}
	if b.shot != nil {
		s.shot = b.shot
	}
	if !s.plan.wanted() {
		return s, nil
	}
	if s.size = s.plan.Options.Size; s.film != nil {
		s.size = s.film.Size
	}
	return s, s.open()
}

func (s *studio) open() (err error) {
	options := s.plan.Options
	options.Size = s.size
	if s.renderer, err = picture.OpenRenderer(s.world, options); err != nil {
		return err
	}
	if s.director, err = render.NewDirector(s.world, s.plan.Camera); err != nil {
		s.close()
	}
	return err
}

// adopt goes on with a replay's world, if that is a new one.
func (s *studio) adopt(world *sim.World) error {
	if world == s.world {
		return nil
	}
	if s.world = world; s.renderer == nil {
		return nil
	}
	for s.film != nil {
		if tick, _, ok := s.plan.Schedule.Time(s.frames + s.missed); !ok || tick >= world.Tick() {
			break
		}
		s.missed++
	}
	s.close()
	return s.open()
}

// due reports whether the film's next frame lies in the tick that has just run, and how far before its end.
func (s *studio) due() (lag float64, ok bool) {
	if s.film == nil {
		return 0, false
	}
	tick, lag, ok := s.plan.Schedule.Time(s.frames + s.missed)
	return lag, ok && tick == s.world.Tick()
}

// roll draws the frames that are due. In slow motion they are many, so it heeds ctx between them.
func (s *studio) roll(ctx context.Context) error {
	for lag, ok := s.due(); ok; lag, ok = s.due() {
		frame, err := s.take(true, lag)
		if err != nil {
			return fmt.Errorf("drawing tick %d: %w", s.world.Tick(), err)
		}
		s.frames++
		if err = s.film.Add(frame); err == nil && s.film.HasSound() {
			err = s.dub()
		}
		if err != nil || ctx.Err() != nil {
			return err
		}
	}
	return nil
}

// listen queues what is to be heard with a frame.
func (s *studio) listen(camera render.Camera) (err error) {
	if s.ear == nil {
		if s.ear, err = earshot.Open(s.world); err != nil {
			return err
		}
	}
	s.heard = s.ear.Listen(camera)
	return nil
}

// dub gives the last frame its sound.
func (s *studio) dub() error {
	scene, err := s.heard()
	if err != nil {
		return err
	}
	scene.Over = earshot.Spread(time.Duration(float64(time.Second)/s.plan.Schedule.FPS), s.plan.Schedule.Speed)
	return s.film.Hear(scene)
}

func (s *studio) take(filming bool, lag float64) (frame *image.RGBA, err error) {
	err = s.profiler.draw(filming, func() (err error) {
		frame, err = s.draw(filming, lag)
		return err
	})
	return frame, err
}

func (s *studio) draw(filming bool, lag float64) (*image.RGBA, error) {
	camera, err := s.camera(lag)
	if err == nil && filming {
		s.tape.Look(camera, lag)
		if s.film.HasSound() {
			err = s.listen(camera)
		}
	}
	if err == nil && s.plan.Caption {
		err = s.letter(lag)
	}
	if err == nil {
		err = s.renderer.Draw(render.Frame{Camera: camera, Lag: lag, Panels: s.panels})
	}
	if err != nil {
		return nil, err
	}
	return s.renderer.Picture()
}

func (s *studio) camera(lag float64) (render.Camera, error) {
	if s.plan.View != nil {
		return render.Above(*s.plan.View, s.size), nil
	}
	if s.replay != nil && s.replay.Watched() {
		return render.Camera(s.replay.Camera(float64(s.world.Tick()) - lag)), nil
	}
	return s.director.Camera(lag, s.size)
}

// letter gives exact figures: the report is a few ticks old, and a frame waits for the device anyway.
func (s *studio) letter(lag float64) error {
	tallies, err := s.world.Tallies()
	if err != nil {
		return err
	}
	caption := lettering.CaptionOf(s.world.Scenario(), float64(s.world.Tick())-lag, tallies)
	if w := s.world.Weather(); s.world.Scenario().Sky != nil {
		caption = slices.Insert(caption, 1, []lettering.Span{{Text: fmt.Sprintf("Day %d, %v, %v", w.Day, w.Time, w.Kind), Color: lettering.Quiet}})
	}
	census, err := s.world.Census()
	if err != nil {
		return err
	}
	caption = append(caption, lettering.CensusOf(s.world.Scenario(), census)...)
	if !slices.EqualFunc(caption, s.caption, slices.Equal) {
		height := lettering.HeightFor(s.size)
		s.caption, s.panels = caption, []render.Panel{{Picture: lettering.Plate(caption, height), At: image.Pt(height/2, height/2)}}
	}
	return nil
}

// wrap completes the film, takes the shot, and adds both to the outcome.
func (s *studio) wrap(o *Outcome) error {
	if s.renderer == nil {
		return nil
	}
	if s.film != nil {
		written, err := s.film.Finish()
		if err != nil {
			return err
		}
		o.addFilm(written, s.plan.Schedule.From)
	}
	if s.shot != nil {
		if err := s.shoot(); err != nil {
			return err
		}
		o.Shot = picture.Describe(s.plan.Shot, s.size)
	}
	o.warn(s.renderer.Warnings()...)
	return nil
}

// shoot starts afresh after a film, whose size may differ and whose camera moves by degrees.
func (s *studio) shoot() error {
	if s.film != nil {
		director, err := render.NewDirector(s.world, s.plan.Camera)
		if err != nil {
			return err
		}
		s.director.Close()
		s.director, s.size, s.caption = director, s.plan.Options.Size, nil
		if err := s.renderer.Resize(s.size); err != nil {
			return err
		}
	}
	frame, err := s.take(false, 0)
	if err != nil {
		return err
	}
	return png.Encode(s.shot, frame)
}

func (s *studio) close() {
	if s.director != nil {
		s.director.Close()
	}
	if s.renderer != nil {
		s.renderer.Close()
	}
	if s.ear != nil {
		s.ear.Close()
	}
	s.director, s.renderer, s.ear = nil, nil, nil
}
