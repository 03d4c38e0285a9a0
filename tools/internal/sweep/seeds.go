package sweep

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

// What one command may ask for.
const mostRuns, mostCombinations = 1_000_000, 10_000

// What is read back from a sweep's folder.
const (
	mostPlanBytes = 256 << 20 // of the design, and of a round's tasks
	mostPackBytes = 2000 << 20
	mostLineBytes = 1 << 20 // of a run in a journal
)

// ParseSeeds reads seeds and ranges of them, such as "1-100,250". It returns them in order, each once.
func ParseSeeds(text string) (seeds []uint64, err error) {
	for part := range strings.SplitSeq(text, ",") {
		from, to, ranged := strings.Cut(strings.ReplaceAll(part, "–", "-"), "-")
		if !ranged {
			to = from
		}
		first, noFirst := strconv.ParseUint(strings.TrimSpace(from), 10, 64)
		last, noLast := strconv.ParseUint(strings.TrimSpace(to), 10, 64)
		switch {
		case noFirst != nil || noLast != nil:
			return nil, fmt.Errorf("%q must be a seed from 0 to %d, or a range such as 1-100", part, uint64(math.MaxUint64))
		case last < first:
			return nil, fmt.Errorf("%q runs backwards; did you mean %d-%d?", part, last, first)
		case last-first >= uint64(mostRuns-len(seeds)):
			return nil, fmt.Errorf("%q is more than %s seeds", text, console.Count(mostRuns))
		}
		for i := range last - first + 1 {
			seeds = append(seeds, first+i)
		}
	}
	slices.Sort(seeds)
	return slices.Compact(seeds), nil
}
