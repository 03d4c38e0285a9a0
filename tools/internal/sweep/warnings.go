package sweep

import "slices"

const mostWarnings = 20

// warnings holds each once, and only the first few: every run may word its own.
type warnings []string

func (w *warnings) add(texts ...string) {
	for _, text := range texts {
		switch {
		case text == "" || slices.Contains(*w, text):
		case len(*w) < mostWarnings:
			*w = append(*w, text)
		case len(*w) == mostWarnings:
			*w = append(*w, "there are more warnings; "+journalFile+" has those of each run")
		}
	}
}
