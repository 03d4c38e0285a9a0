package scoresheet

import (
	"fmt"
	"math"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

// figure gives three significant digits, but every digit before the point and at most four after it.
func figure(n float64) string {
	size := math.Abs(n)
	switch {
	case size < 0.00005:
		return "0"
	case size >= 99.95:
		return console.Count(int(math.Round(n)))
	}
	return strconv.FormatFloat(n, 'f', min(4, 2-int(math.Floor(math.Log10(size*1.0005)))), 64)
}

// abridged returns a large number as 1.25M or 830k.
func abridged(n float64) string {
	for _, suffix := range []string{"", "k", "M"} {
		if n < 999.5 {
			return figure(n) + suffix
		}
		n /= 1000
	}
	return figure(n) + "G"
}

func byteSize(n int64) string {
	if n < 1000 {
		return fmt.Sprintf("%d B", n)
	}
	size := float64(n) / 1024
	for _, unit := range []string{" KiB", " MiB"} {
		if size < 999.5 {
			return figure(size) + unit
		}
		size /= 1024
	}
	return figure(size) + " GiB"
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
