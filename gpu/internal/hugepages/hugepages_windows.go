package hugepages

import "math"

// Size is more than any buffer has, since Windows keeps its large pages for privileged programs.
const Size = math.MaxInt

// Use does nothing.
func Use([]byte) {}
