package netplay

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
)

// lines tell a window's player of the game and its traffic.
func (g *Game) lines(s lockstep.Standing) (lines [][]lettering.Span) {
	switch {
	case g.ended:
		return nil
	case s.Offline:
		lines = append(lines, []lettering.Span{{Text: "Calling the host again", Color: lettering.Amber}})
	case s.Awaited > 0:
		lines = append(lines, []lettering.Span{{Text: waiting(s), Color: lettering.Amber}, {Text: "   " + g.invitation}})
	}
	nation := g.Scenario().Nations[s.Nation]
	delay := 1000 * float64(s.Delay) / scenario.TicksPerSecond / g.speed
	return append(lines,
		[]lettering.Span{
			{Text: lettering.Swatch, Color: lettering.ColorOf(nation)}, {Text: lettering.Name(nation.Name)},
			{Text: fmt.Sprintf("   %s, input delay %.0f ms", console.Counted(s.Players, "player", "players"), delay), Color: lettering.Quiet},
		},
		[]lettering.Span{{
			Text:  fmt.Sprintf("Round trip %d ms, %.1f kB/s out, %.1f kB/s in", s.RoundTrip.Milliseconds(), s.Sending/1000, s.Receiving/1000),
			Color: lettering.Quiet,
		}})
}

func waiting(s lockstep.Standing) string {
	return "Waiting for " + console.Counted(s.Awaited, "more player", "more players")
}
