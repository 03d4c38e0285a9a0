package sweep

import (
	"fmt"
	"math"
)

// Share is how many of some runs ended one way. The true rate lies from Low to High with 95% confidence.
type Share struct {
	Count int     `json:"count"`
	Rate  float64 `json:"rate"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// shareOf uses Wilson's score interval, which stays wide for a few runs that all ended alike.
func shareOf(count, runs int) Share {
	if runs == 0 {
		return Share{High: 1}
	}
	const z = 1.959964 // the normal quantile of 97.5%
	k, n := float64(count), float64(runs)
	centre, reach := (k+z*z/2)/(n+z*z), z/(n+z*z)*math.Sqrt(k*(n-k)/n+z*z/4)
	return Share{count, rounded(k / n), rounded(max(centre-reach, 0)), rounded(min(centre+reach, 1))}
}

func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// percent shows 0 and 100 only for none and all.
func percent(rate float64) string {
	switch whole := math.Round(100 * rate); {
	case whole == 0 && rate > 0:
		return "<1"
	case whole == 100 && rate < 1:
		return ">99"
	default:
		return fmt.Sprint(whole)
	}
}

func (s Share) interval() string { return percent(s.Low) + "–" + percent(s.High) + "%" }
