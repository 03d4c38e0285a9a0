package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

type versionFlag bool

// BeforeReset answers before the parser asks for a command, and so before it has set --json.
func (versionFlag) BeforeReset(ctx *kong.Context) error {
	asJSON := false
	for _, flag := range ctx.Flags() {
		asJSON = asJSON || flag.Name == "json" && ctx.FlagValue(flag) == true
	}
	if err := console.Print(os.Stdout, build(bench.ThisBuild()), asJSON); err != nil {
		return err
	}
	ctx.Exit(0)
	return nil
}

type build report.Build

func (b build) Text() string { return fmt.Sprintf("myriad %s, %s, %s\n", b.Version, b.Go, b.Platform) }
