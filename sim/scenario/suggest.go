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
		if slips := editDistance(typed, meant, fewest); slips < fewest && slips < max(len(typed), len(meant)) {
			best, fewest = name, slips
		}
	}
	return best
}

// editDistance counts the letters added, dropped, changed or swapped with a neighbour. It stops counting at enough.
func editDistance(a, b []rune, enough int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	least := max(len(a)-len(b), len(b)-len(a))
	if len(a) == 0 || len(b) == 0 {
		return min(least, enough)
	}
	after := func(restOfA, restOfB []rune) {
		if enough > max(least, 1) {
			enough = 1 + editDistance(restOfA, restOfB, enough-1)
		}
	}
	after(a[1:], b[1:])
	after(a[1:], b)
	after(a, b[1:])
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		after(a[2:], b[2:])
	}
	return enough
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
