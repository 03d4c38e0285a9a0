package reference

import (
	"crypto/sha256"
	"fmt"
)

// BasisOf returns the digest for Shipped.Basis, from the quick preset's scenes.
func BasisOf(quick []Scene) string {
	var all []byte
	for _, s := range quick {
		all = fmt.Appendln(all, s.Hashes, s.PNG)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(all))
}
