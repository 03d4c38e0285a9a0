package main

import (
	"fmt"
	"os"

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

func warn(warnings []string) {
	for _, warning := range warnings {
		console.Tell("warning: " + warning)
	}
}
