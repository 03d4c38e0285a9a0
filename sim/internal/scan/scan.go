// Package scan does prefix sums on the device.
package scan

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Scanner sums the buffer "counts" into "starts". Both are scratch that any system may use.
type Scanner struct {
	Counts, Starts *gpu.Buffer
	sum, scan      pass.With[twin.ScanParams]
}

// runsFor leaves room for the total, after the last count.
func runsFor(counts int) int { return counts/twin.ScanRun + 1 }

// New adds a scanner for up to that many counts.
func New(set *gpu.Set, counts int) *Scanner {
	return Named(set, counts, "counts", "starts", "groupSums")
}

// Named adds one with buffers of other names, for sums that are made while the first's are in use.
func Named(set *gpu.Set, counts int, countsName, startsName, sumsName string) *Scanner {
	const smallestGroup, foldingSlack = 32, 64
	runs := runsFor(counts)
	s := &Scanner{Counts: set.Buffer(countsName, 4*twin.ScanRun*runs), Starts: set.Buffer(startsName, 4*twin.ScanRun*runs)}
	names := gpu.Buffers{"counts": s.Counts, "starts": s.Starts, "groupSums": set.Buffer(sumsName, 4*(runs/smallestGroup+foldingSlack))}
	s.sum = pass.Taking[twin.ScanParams](pass.Aliased(set, "sum", names))
	s.scan = pass.Taking[twin.ScanParams](pass.Aliased(set, "scan", names))
	return s
}

// Run sets starts[i] to the sum of the counts before i, for i from 0 to n inclusive.
func (s *Scanner) Run(n int) {
	params := twin.ScanParams{Runs: uint32(runsFor(n))}
	s.sum.Run(runsFor(n), params)
	s.scan.Run(runsFor(n), params)
}
