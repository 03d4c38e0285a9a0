// Package capacity searches for the most units that hold a frame rate.
package capacity

import "math"

const (
	// The search ends when what holds and what misses are this near.
	precision = 1.05
	// No step is longer, since time need not grow in proportion to units.
	longestStep = 8
)

// Search narrows the range between a number of units that holds and one that misses.
type Search struct {
	Fewest, Most int
	Budget       float64 // milliseconds

	held   []int // rising
	missed int   // the fewest that did, or 0
	lastMS float64
}

// Record takes a trial. One that had no room takes infinitely long. A miss overrules the trials of
// as many units or more that held, since those were lucky.
func (s *Search) Record(units int, p99 float64) {
	if s.lastMS = p99; p99 <= s.Budget {
		s.held = append(s.held, units)
		return
	}
	s.missed = units
	for s.Held() >= units {
		s.held = s.held[:len(s.held)-1]
	}
}

// Held returns the most units that have held the rate, or 0.
func (s *Search) Held() int {
	if len(s.held) == 0 {
		return 0
	}
	return s.held[len(s.held)-1]
}

// Next returns the units to try after at least one trial, or false when the search is over.
func (s *Search) Next() (units int, ok bool) {
	held := s.Held()
	switch share := s.Budget / s.lastMS; {
	case held == s.Most || s.missed == s.Fewest || s.missed != 0 && float64(s.missed) <= precision*float64(held):
		return 0, false
	case s.missed == 0:
		// The steps lengthen, in case most of the time does not depend on the units.
		units = round(float64(held) * min(max(1.2*share, math.Pow(1.25, float64(len(s.held)))), longestStep))
	case held == 0:
		units = round(float64(s.missed) * max(min(share/1.2, 0.8), 1.0/longestStep))
	default:
		units = round(math.Sqrt(float64(held) * float64(s.missed)))
	}
	return min(max(units, s.Fewest), s.Most), true
}

// round keeps three digits.
func round(units float64) int {
	step := math.Pow10(max(int(math.Log10(units))-2, 0))
	return int(math.Round(units/step) * step)
}
