package scenario

import (
	"testing"

	"pgregory.net/rapid"
)

// wholeEditDistance is the textbook table, which never stops early.
func wholeEditDistance(a, b []rune) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range above {
		above[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, above, row = above, row, older
	}
	return above[len(b)]
}

func TestCountingOnlyAFewSlipsAgreesWithCountingAll(t *testing.T) {
	word := rapid.SliceOfN(rapid.RuneFrom([]rune("abc")), 0, 7)
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			a, b, enough := word.Draw(t, "a"), word.Draw(t, "b"), rapid.IntRange(0, 4).Draw(t, "enough")
			if got, want := editDistance(a, b, enough), min(wholeEditDistance(a, b), enough); got != want {
				t.Fatalf("got %d, want %d", got, want)
			}
		}
	})
}
