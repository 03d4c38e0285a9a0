package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// answer prints a command's one document: on standard error, if an output file has taken standard output.
func (g *globals) answer(document console.Document) error {
	switch {
	case g.answered.Swap(true):
		return nil
	case !g.JSON && g.outputs.UsesStdout():
		return console.Print(os.Stderr, document, false)
	}
	if err := console.Print(os.Stdout, document, g.JSON); err != nil {
		return fmt.Errorf("writing standard output: %w", outfile.WithoutPath(err))
	}
	return nil
}

// conclude prints a battle's result, after those of its warnings that have not been told.
func (g *globals) conclude(outcome battle.Outcome, told []string) error {
	console.Warn(slices.DeleteFunc(slices.Clone(outcome.Warnings), func(w string) bool { return slices.Contains(told, w) })...)
	return cmp.Or(g.answer(outcome), outcome.Failure())
}
