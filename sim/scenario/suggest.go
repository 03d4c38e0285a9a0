package scenario

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/naming"
)

// fold returns the form in which keys, keywords and names are compared, so that those which
// look alike but for letter case are alike.
func fold(name string) string { return naming.Fold(name) }

// likeliest returns the name that word is most likely a slip for, or "" when none is near.
func likeliest(word string, names []string) string {
	word = fold(word)
	if stem, plural := strings.CutSuffix(word, "ies"); plural {
		word = stem + "ys"
	}
	typed := []rune(word)
	const mostSlips = 3
	best, fewest := "", min(max(len(typed)/3, 1), mostSlips)+1
	for _, name := range names {
		meant := []rune(fold(name))
		if max(len(typed)-len(meant), len(meant)-len(typed)) >= fewest {
			continue
		}
		if slips := editDistance(typed, meant); slips < fewest && slips < max(len(typed), len(meant)) {
			best, fewest = name, slips
		}
	}
	return best
}

// editDistance counts the letters added, dropped, changed or swapped with a neighbour.
func editDistance(a, b []rune) int {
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

// hint ends the message about an unknown word with the likely name, or else with the choices.
func hint(word string, names []string) string {
	if name := likeliest(word, names); name != "" {
		return didYouMean(name)
	}
	return choices(names)
}

func choices(names []string) string {
	const longestList = 24
	switch {
	case len(names) == 0:
		return "; none is declared"
	case len(names) > longestList:
		return "; the choices include " + strings.Join(names[:longestList], ", ")
	}
	return "; the choices are " + strings.Join(names, ", ")
}

func didYouMean(name string) string { return fmt.Sprintf("; did you mean %q?", name) }
