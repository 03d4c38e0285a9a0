package misuse

import (
	"fmt"
	"strings"
)

// Hint ends the message about an unknown word with the name that shares the most of its pairs
// of letters, in either order, or with all the names when none shares half.
func Hint(word string, names []string) string {
	word = strings.ToLower(word)
	best, most := "", 0
	for _, name := range names {
		shared, small := 0, strings.ToLower(name)
		for i := 1; i < len(small); i++ {
			if strings.Contains(word, small[i-1:i+1]) || strings.Contains(word, small[i:i+1]+small[i-1:i]) {
				shared++
			}
		}
		if shared > most && 2*shared >= len(name)-1 {
			best, most = name, shared
		}
	}
	if best == "" {
		return "the choices are " + strings.Join(names, ", ")
	}
	return fmt.Sprintf("did you mean %q?", best)
}
