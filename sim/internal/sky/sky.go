// Package sky keeps the time of day, the weather and the wind. All of it is in Go, and runs no pass.
package sky

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Weather is the sky at one tick. See sim.Weather.
type Weather struct {
	Day              int
	Time             scenario.TimeOfDay
	Phase            scenario.Phase
	Phases           int
	Kind             scenario.WeatherKind
	Rain, Shine, Wet scenario.Fraction
	Wind             navmesh.Point
	WindSpeed        navmesh.Length
	WindFrom         scenario.Bearing
	Blown            [2]int64
	WindRun          int64
}

// Sky is a system.System.
type Sky struct {
	rules *scenario.Sky
	seed  uint64

	ticks  int
	phases int // that have ended
	spell  spell
	air    air
	wind   wind
}

// What a random number is for.
const (
	forSpell = iota
	forKind
	forLength
	forVeer
	forGust
)

// dice gives the numbers of one moment.
type dice uint64

func (s *Sky) dice(moment int) dice { return dice(hashing.Mix(hashing.Mix(s.seed) + uint64(moment))) }

// roll returns a number from 0 to under so many.
func (d dice) roll(purpose, sides int) int {
	return int(hashing.Mix(uint64(d)+uint64(purpose)) % uint64(sides))
}

// New returns the sky at tick 0.
func New(rules *scenario.Sky, seed uint64) *Sky {
	s := &Sky{rules: rules, seed: seed, spell: spell{kind: rules.Weather}, air: airOf(rules.Weather), wind: windOf(rules)}
	s.wind.aim(rules, s.dice(0))
	return s
}

// Step moves on by a tick. No day is so short that a tick passes over a phase.
func (s *Sky) Step() {
	_, before := s.clock()
	s.ticks++
	if _, now := s.clock(); now.Phase() != before.Phase() {
		if s.phases++; s.rules.Changing {
			s.spell.turn(s.dice(s.phases))
		}
	}
	s.air.ease(s.spell.kind, s.rules.DayLength)
	s.wind.blow(s.ticks)
	if s.ticks%legTicks == 0 {
		s.wind.aim(s.rules, s.dice(s.ticks))
	}
}

func (s *Sky) clock() (day int, time scenario.TimeOfDay) {
	since := int(s.rules.Time)
	if length := int(s.rules.DayLength); length > 0 {
		since += s.ticks * int(scenario.WholeDay) / length
	}
	return 1 + since/int(scenario.WholeDay), scenario.TimeOfDay(since % int(scenario.WholeDay))
}

// Now returns the present weather.
func (s *Sky) Now() Weather {
	w := Weather{Phases: s.phases, Kind: s.spell.kind, Rain: fractionOf(s.air.rain), Shine: fractionOf(s.air.shine), Wet: fractionOf(s.air.wet)}
	w.Day, w.Time = s.clock()
	w.Phase = w.Time.Phase()
	breath := s.wind.at(s.ticks)
	w.Wind, w.WindSpeed, w.WindFrom = breath.velocity(), navmesh.Length(breath.speed), breath.from()
	w.Blown = [2]int64{int64(s.wind.east / scenario.TicksPerSecond), int64(s.wind.south / scenario.TicksPerSecond)}
	w.WindRun = int64(s.wind.run / scenario.TicksPerSecond)
	return w
}

// SetRows implements system.System.
func (*Sky) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Sky) Buffers() []*gpu.Buffer { return nil }

// Warnings implements system.System.
func (*Sky) Warnings() ([]string, error) { return nil, nil }

// AppendState implements system.System. What is only drawn is left out.
func (s *Sky) AppendState(state []byte) []byte {
	r, w := s.rules, s.wind
	state = hashing.Flags(state, r.Changing)
	state = hashing.Ints(state, int(r.DayLength), int(r.Time), int(r.Wind), int(r.WindFrom))
	state = hashing.Ints(state, s.ticks, s.phases, int(s.spell.kind), s.spell.left, s.air.rain, s.air.shine, s.air.wet)
	return hashing.Ints(state, w.last.heading, w.last.speed, w.next.heading, w.next.speed, w.east, w.south, w.run)
}

// Keep implements system.System.
func (s *Sky) Keep(state *keep.State) {
	k := state.Section("sky")
	k.Value("ticks", &s.ticks)
	k.Value("phases", &s.phases)
	k.Value("spell", &s.spell)
	k.Value("air", &s.air)
	k.Value("wind", &s.wind)
	k.Require(s.spell.kind <= scenario.RainyWeather && s.ticks >= 0 && s.ticks <= scenario.MaxTicks, "the weather")
}
