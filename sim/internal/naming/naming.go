// Package naming says when two names are the same.
package naming

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Fold returns a name without its case, its outer spaces, or any choice in how its letters are encoded.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(name))) }
