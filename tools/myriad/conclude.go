package main

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// conclude prints a battle's result, after those of its warnings that have not been told.
func (g *globals) conclude(outcome battle.Outcome, told []string) error {
	warn(slices.DeleteFunc(slices.Clone(outcome.Warnings), func(w string) bool { return slices.Contains(told, w) }))
	return cmp.Or(g.answer(outcome), outcome.Failure())
}
