package play

import (
	"bytes"
	"cmp"
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/slots"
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
	if err == nil {
		s.report(s.keepShot(picture, s.match.world.Scenario().Name, s.match.tick()))
	}
	return err
}

// keepShot starts to write one in the working folder, and returns any older ones that it has waited for.
func (s *shell) keepShot(picture image.Image, name string, tick scenario.Tick) []keptFile {
	kept := s.album.collect(mostPending - 1)
	s.album.add(keptFile{what: "the screenshot"}, func() (string, error) { return saveShot(picture, ".", name, tick) })
	return kept
}

// whyNotSave returns "" if the battle can be saved. A decided one has run on past its result, and has no more to fight.
func (s *session) whyNotSave() string {
	if o := s.match.outcome; o != nil && o.Ending == battle.Decided {
		return "The battle is decided, so there is nothing to save"
	}
	return ""
}

// save writes a slot.
func (s *session) save(slot string) error {
	if err := s.stepsFirst(); err != nil {
		return err
	}
	if why := s.whyNotSave(); why != "" {
		s.announce(hud.Warning, why)
		return nil
	}
	var save bytes.Buffer
	world := s.match.world
	if err := world.Save(&save); err != nil { // a failure of the device ends the next frame
		s.complain(fmt.Sprintf("the battle was not saved: %v", err))
		return nil
	}
	note := slots.Note{Scenario: world.Scenario().Name, Tick: world.Tick()}
	if s.hud.Playing() {
		note.Nation = world.Scenario().Nations[s.hud.Nation].Name
	}
	if s.pilot.Free() {
		note.Camera = slots.CameraAt(scenario.Viewpoint(s.pilot.Camera()))
	}
	s.report(s.album.collect(0)) // an older save of the same slot must not finish later
	s.saved, s.ordered, s.bout.quick = world.Tick(), false, s.bout.quick || slot == slots.Quick
	s.album.add(keptFile{what: "the battle", slot: slot}, func() (string, error) { return s.shelf.Write(slot, note, save.Bytes()) })
	return nil
}

func (k keptFile) failure() string { return fmt.Sprintf("%s was not saved: %v", k.what, k.err) }

func tellKept(kept []keptFile) {
	for _, k := range kept {
		if k.err != nil {
			console.Warn(k.failure())
		} else {
			console.Tell("Saved " + k.name)
		}
	}
}

func (s *session) report(kept []keptFile) {
	tellKept(kept)
	for _, k := range kept {
		switch {
		case k.err != nil:
			s.tell(hud.Warning, k.failure())
			s.ordered = s.ordered || k.slot != "" // what it was to hold is still at risk
		case k.slot != "":
			s.tell(hud.Answer, "Saved as “"+k.slot+"”")
		default:
			s.tell(hud.Answer, "Saved "+k.name)
		}
	}
}
