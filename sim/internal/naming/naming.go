// Package naming says when two names are the same.
package naming

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Fold returns a name without its case, its outer spaces, or any choice in how its letters are encoded.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(name))) }

// Index returns the place of a name among names, or -1.
func Index(names []string, name string) int {
	name = Fold(name)
	return slices.IndexFunc(names, func(other string) bool { return Fold(other) == name })
}
