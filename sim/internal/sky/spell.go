package sky

import "github.com/myriad-sim/myriad/sim/scenario"

// The rules of the weather. Lengths are in phases, of which a day has four.
const (
	spellsInAHundred = 15
	longestSpell     = 12
	respite          = 8
)

// spell is the present weather, and the phases for which it is sure to last, with this one.
type spell struct {
	kind scenario.WeatherKind
	left int
}

// turn begins a phase.
func (s *spell) turn(d dice) {
	switch {
	case s.left > 1:
		s.left--
	case s.kind != scenario.ClearWeather:
		*s = spell{scenario.ClearWeather, respite}
	case d.roll(forSpell, 100) < spellsInAHundred:
		*s = spell{scenario.SunnyWeather + scenario.WeatherKind(d.roll(forKind, 2)), 1 + d.roll(forLength, longestSpell)}
	}
}

const (
	full = 1_000_000
	// Weather sets in over half an hour of the world's clock, or over these ticks if that is sooner.
	fadesADay, longestFade = 48, 30 * scenario.TicksPerSecond
	dryingFades            = 6
)

// air is how far rain and sunshine have set in, and how wet the ground is, each up to full.
type air struct{ rain, shine, wet int }

func airOf(kind scenario.WeatherKind) air {
	switch kind {
	case scenario.RainyWeather:
		return air{rain: full, wet: full}
	case scenario.SunnyWeather:
		return air{shine: full}
	}
	return air{}
}

func (a *air) ease(kind scenario.WeatherKind, day scenario.Tick) {
	goal, step := airOf(kind), full/min(max(int(day)/fadesADay, 1), longestFade)+1
	a.rain += min(max(goal.rain-a.rain, -step), step)
	a.shine += min(max(goal.shine-a.shine, -step), step)
	a.wet = max(a.wet-step/dryingFades, a.rain)
}

func fractionOf(share int) scenario.Fraction {
	return scenario.Fraction(share / (full / int(scenario.Unity)))
}
