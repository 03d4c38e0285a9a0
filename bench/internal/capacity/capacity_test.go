package capacity

import (
	"math"
	"testing"
)

func TestTheSearchEndsJustBelowTheMostThatHold(t *testing.T) {
	const fewest, most = 200, 16_000_000
	for name, cost := range map[string]func(units, limit float64) float64{
		"in proportion": func(u, limit float64) float64 { return 10 * u / limit },
		"mostly fixed":  func(u, limit float64) float64 { return 9.9 + 0.1*u/limit },
		"a cliff":       func(u, limit float64) float64 { return 10 * math.Pow(u/limit, 6) },
		"out of room": func(u, limit float64) float64 {
			if u > limit {
				return math.Inf(1)
			}
			return 0.01
		},
	} {
		for _, limit := range []int{100, 201, 777, 20_000, 1_234_567, 2 * most} {
			s := Search{Fewest: fewest, Most: most, Budget: 10}
			trials := 0
			for units, more := 20_000, true; more && trials < 100; units, more = s.Next() {
				s.Record(units, cost(float64(units), float64(limit)))
				trials++
			}
			want := min(limit, most)
			if limit < fewest {
				want = 0
			}
			if held := s.Held(); held > want || float64(held)*precision < float64(want) || trials > 25 {
				t.Errorf("%s, up to %d: %d held, after %d trials", name, limit, held, trials)
			}
		}
	}
}
