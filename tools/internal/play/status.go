package play

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

type lines = [][]lettering.Span

// status is what the player is told, apart from the time and the sides' strengths.
type status struct {
	scenario *scenario.Scenario
	tick     scenario.Tick
	outcome  *battle.Outcome // nil until the battle has ended
	pace     pace
	meter    meter
	device   string
	camera   string
	free     bool // the player has moved off the camera
	feed     State
}

// titleOf puts the program's name first, where a narrow task bar still shows it.
func titleOf(s *scenario.Scenario, state string) string {
	title := "Myriad: " + console.Plain(s.Name)
	if state != "" {
		title += " (" + console.Plain(state) + ")"
	}
	return title
}

func (s status) seeking() bool { return s.feed.Owed > 0 && !s.feed.Shared }

func (s status) title() string {
	switch {
	case s.outcome != nil:
		return titleOf(s.scenario, s.verdict())
	case s.seeking():
		return titleOf(s.scenario, "seeking")
	case s.pace.paused:
		return titleOf(s.scenario, "paused at tick "+console.Count(int(s.tick)))
	case s.pace.speed != 1:
		return titleOf(s.scenario, "speed "+times(s.pace.speed, 3))
	}
	return titleOf(s.scenario, "")
}

func (s status) verdict() string {
	switch {
	case s.outcome.Winner != nil:
		return lettering.Name(*s.outcome.Winner) + " wins"
	case s.outcome.Replay != nil && s.outcome.Ending == battle.Interrupted:
		return "The replay ends at tick " + console.Count(int(s.tick))
	case s.outcome.Drawn():
		return "A draw"
	case s.outcome.Ending == battle.Decided:
		return "Nobody is left"
	case len(s.scenario.Nations) > 1:
		return "Undecided at tick " + console.Count(int(s.tick))
	}
	return "Ended at tick " + console.Count(int(s.tick))
}

// banner is empty until the battle has ended.
func (s status) banner() lines {
	if s.outcome == nil {
		return nil
	}
	var line []lettering.Span
	for _, nation := range s.scenario.Nations {
		if s.outcome.Winner != nil && nation.Name == *s.outcome.Winner {
			line = append(line, lettering.Span{Text: lettering.Swatch, Color: lettering.ColorOf(nation)})
		}
	}
	return lines{append(line, lettering.Span{Text: s.verdict()})}
}

func (s status) lines() lines {
	speed := []lettering.Span{{Text: "Speed " + times(s.pace.speed, 3)}}
	switch {
	case s.outcome != nil && s.outcome.Replay != nil:
		speed, s.meter = []lettering.Span{{Text: "The replay is over"}}, meter{}
	case s.outcome != nil:
		speed, s.meter = []lettering.Span{{Text: "The battle is over"}}, meter{}
	case s.seeking():
		speed, s.meter = []lettering.Span{{Text: "Seeking tick " + console.Count(int(s.tick)+s.feed.Owed), Color: lettering.Amber}}, meter{}
	case s.feed.Shared: // the others may be what slows it
		if s.meter.slowed(s.pace.speed) {
			speed = append(speed, lettering.Span{Text: ", slowed to " + times(s.meter.speed, 2), Color: lettering.Amber})
		}
	case s.pace.paused:
		speed = append(speed, lettering.Span{Text: ", paused at tick " + console.Count(int(s.tick)), Color: lettering.Amber})
	case s.meter.slowed(s.pace.speed):
		speed = append(speed, lettering.Span{Text: ", slowed to " + times(s.meter.speed, 2) + " by the device", Color: lettering.Amber})
	}
	if rate := s.meter.framesASecond; rate >= 9.95 {
		speed = append(speed, quiet(fmt.Sprintf("   %.0f frames a second", rate)))
	} else if rate > 0 {
		speed = append(speed, quiet(fmt.Sprintf("   %.1f frames a second", rate)))
	}
	camera := "Camera: " + lettering.Name(s.camera)
	if s.free {
		camera = "Camera: yours; Home returns to " + lettering.Name(s.camera)
	}
	return slices.Concat(s.feed.Lines, lines{speed, {quiet(s.device)}, {quiet(camera), {Text: "   F1 for help"}}})
}

func times(speed float64, digits int) string {
	return strconv.FormatFloat(speed, 'g', digits, 64) + "×"
}

func helpLines(more ...[2]string) (help lines) {
	for _, entry := range slices.Concat(manual, more) {
		help = append(help, []lettering.Span{{Text: entry[0] + ":  ", Color: lettering.Amber}, {Text: entry[1]}})
	}
	return help
}
