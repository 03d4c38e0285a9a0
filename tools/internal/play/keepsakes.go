package play

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// stepsFirst runs the single steps that were asked for before a screenshot or a save.
func (s *session) stepsFirst() error {
	for s.pace.steps > 0 {
		if err := cmp.Or(s.advance(0), s.aim()); err != nil {
			return err
		}
	}
	return nil
}

// shoot saves the picture without its panels.
func (s *session) shoot() error {
	if err := s.stepsFirst(); err != nil {
		return err
	}
	if err := s.renderer.Draw(render.Frame{Camera: s.pilot.Camera(), Lag: s.pace.lag}); err != nil {
		return err
	}
	picture, err := s.renderer.Picture()
	if err != nil {
		return err
	}
	name, tick := s.match.world.Scenario().Name, s.match.tick()
	s.keep("the screenshot", func() (string, error) { return saveShot(picture, ".", name, tick) })
	return nil
}

// save saves the battle. A decided one has run on past its result, and has no more to fight.
func (s *session) save() error {
	if err := s.stepsFirst(); err != nil {
		return err
	}
	if o := s.match.outcome; o != nil && o.Ending == battle.Decided {
		s.announce(plain("The battle is decided, so there is nothing to save"))
		return nil
	}
	var save bytes.Buffer
	world := s.match.world
	if err := world.Save(&save); err != nil { // a failure of the device ends the next frame
		s.warn(fmt.Errorf("the battle was not saved: %w", err))
		return nil
	}
	stem := outfile.Stem(".", world.Scenario().Name, world.Tick())
	s.keep("the battle", func() (string, error) { return outfile.WriteNew(stem, ".save", save.Bytes()) })
	return nil
}

func (s *session) keep(what string, write func() (name string, err error)) {
	s.report(s.album.collect(mostPending - 1))
	s.album.add(what, write)
}

func (s *session) report(kept []keepsake) {
	for _, k := range kept {
		if k.err != nil {
			s.warn(fmt.Errorf("%s was not saved: %w", k.what, k.err))
		} else {
			s.announce(plain("Saved " + k.name))
		}
	}
}
