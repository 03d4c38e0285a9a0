package main

import (
	"context"
	"errors"
	"os"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/interrupt"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// watch returns a context that Ctrl-C ends. A second Ctrl-C discards the outputs and ends the program.
// That makes the work fail too, so settle, called after the work, then never returns.
func (g *globals) watch(outputs *outfile.Set) (interrupted context.Context, settle func()) {
	leaving, leave := context.WithCancel(context.Background())
	interrupted = interrupt.Watch(func() {
		leave()
		outputs.Discard()
		os.Exit(g.fail(errors.New("interrupted again; the unfinished files replaced no older ones")))
	})
	return interrupted, func() {
		if leaving.Err() != nil {
			select {}
		}
	}
}

func warn(warnings []string) {
	for _, warning := range warnings {
		console.Tell("warning: " + warning)
	}
}
