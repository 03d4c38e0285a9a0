package main

import (
	"errors"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/inspect"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

const (
	exitFailure  = 1
	exitBadInput = 2
)

// failure is the JSON document of a command that has no other.
type failure struct {
	Error  string          `json:"error"`
	Faults []inspect.Fault `json:"faults"`
}

func (f failure) Text() string { return f.Error + "\n" }

// fail reports an error, and returns the exit status.
func (g *globals) fail(err error) int {
	faults, _ := errors.AsType[scenario.Faults](err)
	for _, fault := range faults {
		console.Tell(fault.Error())
	}
	if len(faults) == 0 {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			console.Tell("myriad: " + line)
		}
	}
	if wrong, ok := errors.AsType[*kong.ParseError](err); ok {
		console.Tell("See '" + strings.TrimSpace("myriad "+commandOf(wrong.Context)) + " --help'.")
	}
	if g.JSON {
		_ = g.answer(failure{err.Error(), inspect.FaultsOf(faults)}) // standard error has told it already
	}
	if misuse.Is(err) {
		return exitBadInput
	}
	return exitFailure
}

// abandon ends the program at a signal. The work may fail for the loss of its files, but never gets to say so,
// since it waits to discard them.
func (g *globals) abandon(again bool) {
	g.outputs.Abandon()
	cause := "interrupted"
	if again {
		cause = "interrupted again"
	}
	os.Exit(g.fail(errors.New(cause + "; no unfinished file replaced an older one")))
}

func commandOf(ctx *kong.Context) string {
	if ctx == nil || ctx.Selected() == nil {
		return ""
	}
	return ctx.Selected().Name
}
