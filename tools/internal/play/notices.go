package play

import (
	"regexp"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/menu"
)

// complain shows a warning, and leaves it on standard error.
func (s *session) complain(warning string) {
	console.Warn(warning)
	s.tell(hud.Warning, warning)
}

// announce shows a notice, and leaves it on standard error.
func (s *session) announce(tone hud.Tone, text string) {
	console.Tell(text)
	s.tell(tone, text)
}

func (s *session) tell(tone hud.Tone, text string) {
	s.hud.Tell(hud.Entry{Text: menu.Statement(text), Tone: tone})
	s.stale = true
}

var tickInText = regexp.MustCompile(`\b([Aa]t|from) tick (\d+)`)

// byTheClock puts the time on the screen's clock in place of a notice's ticks.
func byTheClock(notice string) string {
	return tickInText.ReplaceAllStringFunc(notice, func(found string) string {
		parts := tickInText.FindStringSubmatch(found)
		tick, _ := strconv.ParseFloat(parts[2], 64) // it is digits
		return parts[1] + " " + lettering.Clock(tick)
	})
}
