package main

import (
	"cmp"
	"os"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// conclude prints a battle's result, after those of its warnings that have not been told.
func (g *globals) conclude(outcome battle.Outcome, told []string, outputs *outfile.Set) error {
	warn(slices.DeleteFunc(slices.Clone(outcome.Warnings), func(w string) bool { return slices.Contains(told, w) }))
	if outputs.UsesStdout() {
		return cmp.Or(console.Print(os.Stderr, outcome, false), outcome.Failure())
	}
	return cmp.Or(g.answer(outcome), outcome.Failure())
}
