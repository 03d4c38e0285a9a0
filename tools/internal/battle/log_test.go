package battle

import (
	"slices"
	"testing"
)

func TestLongLogLosesItsLightestEventsAndThenItsMiddle(t *testing.T) {
	logOf := func(times int) []Event {
		return slices.Repeat([]Event{{weight: routine}, {weight: routine}, {weight: minor}, {weight: notable}, {weight: chief}}, times)
	}
	for times, want := range map[int][3]int{2: {10, 0, 0}, 3: {9, 0, 6}, 5: {10, 0, 15}, 6: {6, 0, 24}, 13: {10, 3, 52}} {
		x := excerptOf(logOf(times), 10)
		if got := [3]int{len(x.first) + len(x.last), x.between, x.lesser}; got != want {
			t.Errorf("of %d events, those shown, cut and lesser are %v", 5*times, got)
		}
	}
}
