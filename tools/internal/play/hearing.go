package play

import (
	"time"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/sound"
	"github.com/myriad-sim/myriad/tools/internal/sound/earshot"
	"github.com/myriad-sim/myriad/tools/internal/sound/speaker"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	// listeningTime is the least between two counts of what is heard: a tick, at the usual speed.
	listeningTime = 50 * time.Millisecond
	// After so many frames the throttle has seen a count done, so taking it makes nothing wait.
	listeningFrames = 2
)

// hearing carries a world's sounds to the speaker. It has nothing on the device until somebody can hear.
type hearing struct {
	ear     *earshot.Ear
	deaf    bool // the ear could not be opened
	pending func() (sound.Scene, error)
	frames  int           // since that was queued
	asked   time.Time     // when it was
	over    time.Duration // the time that it covers
}

func (h *hearing) close() {
	if h.ear != nil {
		h.ear.Close()
	}
	*h = hearing{}
}

func (s *session) volume(shape window.Shape) float64 {
	if s.options.Mute || shape.Hidden || s.pace.paused || s.held() || !s.running() {
		return 0
	}
	return s.options.Volume
}

func (s *session) toggleMute() {
	s.options.Mute = !s.options.Mute
	s.keepOptions()
	if s.options.Mute {
		s.tell(hud.Answer, "The sound is off")
	} else {
		s.tell(hud.Answer, "The sound is on")
	}
}

// playSounds comes after each frame.
func (s *session) playSounds(now time.Time) error {
	return s.hearing.carry(s.match.world, s.pilot.Camera(), s.speaker, s.pace.speed, now, s.complain)
}

func (h *hearing) carry(world *sim.World, from render.Camera, to speaker.Speaker, speed float64, now time.Time, complain func(string)) (err error) {
	if !to.Playing() || h.deaf {
		h.pending, h.asked = nil, time.Time{}
		return nil
	}
	if h.ear == nil {
		if h.ear, err = earshot.Open(world); err != nil { // a failure of the device ends the next frame
			complain("The battle cannot be heard: " + err.Error())
			h.deaf = true
			return nil
		}
	}
	if h.frames++; h.pending != nil && h.frames >= listeningFrames {
		scene, err := h.pending()
		if err != nil {
			return err
		}
		scene.Over, h.pending = earshot.Spread(h.over, speed), nil
		to.Play(scene)
	}
	if h.asked.IsZero() {
		h.asked = now.Add(-listeningTime)
	}
	if h.pending == nil && now.Sub(h.asked) >= listeningTime {
		h.pending, h.frames, h.asked, h.over = h.ear.Listen(from), 0, now, now.Sub(h.asked)
	}
	return nil
}
