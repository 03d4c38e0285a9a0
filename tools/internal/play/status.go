package play

import (
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// status is how the game runs, as the title and the corner tell it.
type status struct {
	scenario *scenario.Scenario
	tick     scenario.Tick
	outcome  *battle.Outcome // nil until the battle has ended
	pace     pace            // which is paused under a dialog
	meter    meter
	state    state
}

func (s *session) status() status {
	st := status{s.match.world.Scenario(), s.match.tick(), s.match.outcome, s.pace, s.meter, s.state}
	st.pace.paused, st.state.owed = s.pace.paused || s.held(), s.match.owed()
	return st
}

// titleOf puts the program's name first, where a narrow task bar still shows it.
func titleOf(s *scenario.Scenario, state string) string {
	title := "Myriad: " + console.Plain(s.Name)
	if state != "" {
		title += " (" + console.Plain(state) + ")"
	}
	return title
}

func (s status) seeking() bool { return s.state.owed > 0 && !s.state.shared }

func (s status) title() string {
	switch {
	case s.outcome != nil:
		return titleOf(s.scenario, s.verdict())
	case s.state.inLobby():
		return titleOf(s.scenario, "lobby")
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
	at := " at tick " + console.Count(int(s.tick))
	switch {
	case s.outcome.Winner != nil:
		return lettering.Name(*s.outcome.Winner) + " wins"
	case s.outcome.Replay != nil && s.outcome.Ending == battle.Interrupted:
		return "The replay ends" + at
	case s.outcome.Ending == battle.Interrupted:
		return "Broken off" + at
	case s.outcome.Drawn():
		return "A draw"
	case s.outcome.Ending == battle.Decided:
		return "Nobody is left"
	case len(s.scenario.Nations) > 1:
		return "Undecided" + at
	}
	return "Ended" + at
}

// lines are none while a local battle runs as it should.
func (s status) lines() (lines []ui.Line) {
	const warningTime = 60 * scenario.TicksPerSecond
	urge := func(text string) { lines = append(lines, ui.Line{Text: text, Color: ui.Gold}) }
	n := s.state.network
	switch {
	case s.outcome != nil || s.state.inLobby():
		return nil
	case s.seeking():
		urge("Seeking " + lettering.Clock(float64(int(s.tick)+s.state.owed)) + "…")
	case n.Offline:
		urge("Calling the host again…")
	case s.state.owed > scenario.TicksPerSecond:
		urge("Catching up: " + lettering.Clock(float64(s.state.owed)) + " to go")
	case s.pace.paused:
		urge("Paused")
	case s.meter.slowed(s.pace.speed) && s.state.shared: // the others may be what slows it
		urge("Slowed to " + times(s.meter.speed, 2))
	case s.meter.slowed(s.pace.speed):
		urge("Slowed to " + times(s.meter.speed, 2) + " by the device")
	}
	if left := s.scenario.Ticks - s.tick; s.state.side.Playing && s.tick < s.scenario.Ticks && left <= warningTime {
		urge("Time is up in " + lettering.Clock(float64(left+scenario.TicksPerSecond-1)))
	}
	if s.state.shared {
		delay := 1000 * float64(n.Delay) / scenario.TicksPerSecond / s.pace.speed
		lines = append(lines,
			ui.Line{Text: fmt.Sprintf("%s, input delay %.0f ms", console.Counted(n.Players, "player", "players"), delay), Color: ui.Quiet},
			ui.Line{Text: fmt.Sprintf("Round trip %d ms, %.1f kB/s out, %.1f kB/s in", n.RoundTrip.Milliseconds(), n.Sending/1000, n.Receiving/1000), Color: ui.Quiet})
	}
	return lines
}

func times(speed float64, digits int) string {
	return strconv.FormatFloat(speed, 'g', digits, 64) + "×"
}
