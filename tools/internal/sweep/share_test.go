package sweep

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// The ends of Wilson's interval are the rates from which the one seen lies 1.96 standard errors away.
func TestIntervalEndsWhereTheScoreTestRejects(t *testing.T) {
	for _, c := range [][2]int{{0, 1}, {0, 20}, {1, 29}, {50, 100}, {81, 263}, {10, 10}} {
		s, n := shareOf(c[0], c[1]), float64(c[1])
		for _, p := range []float64{s.Low, s.High} {
			if miss := math.Abs(s.Rate-p) - 1.96*math.Sqrt(p*(1-p)/n); math.Abs(miss) > 1e-4 || s.Low >= s.High {
				t.Errorf("%d of %d gives %+v", c[0], c[1], s)
			}
		}
	}
}

func TestPercentNeverRoundsToNoneOrAll(t *testing.T) {
	for rate, want := range map[float64]string{0: "0", 0.001: "<1", 0.456: "46", 0.999: ">99", 1: "100"} {
		if got := percent(rate); got != want {
			t.Errorf("%v is %s%%", rate, got)
		}
	}
}

func TestCurveOfALongRunStaysShortAndTrue(t *testing.T) {
	r := record{Ticks: 100_000, Nations: []battle.Tally{{Dead: 300_000}}, Curve: newCurve(1)}
	for r.Curve.next() < r.Ticks {
		r.Curve.add([]int{3 * int(r.Curve.next())})
	}
	if n := len(r.Curve.Dead); n < mostSamples/2 || n > mostSamples {
		t.Errorf("it has %d samples", n)
	}
	for tick, want := range map[float64]int{0: 0, 777: 2331, 99_999: 299_997, 100_000: 300_000, 1e6: 300_000} {
		if got := r.deadAt(0, tick); got != want {
			t.Errorf("%d are dead at tick %v, want %d", got, tick, want)
		}
	}
}
