package console

import "slices"

// Warn writes each warning to standard error.
func Warn(warnings ...string) {
	for _, warning := range warnings {
		Tell("warning: " + warning)
	}
}

// Untold returns the warnings that are not among those told already, each once.
func Untold(warnings, told []string) (fresh []string) {
	for _, warning := range warnings {
		if !slices.Contains(told, warning) && !slices.Contains(fresh, warning) {
			fresh = append(fresh, warning)
		}
	}
	return fresh
}
