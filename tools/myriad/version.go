package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

type versionFlag bool

// BeforeReset answers before the parser asks for a command, and so before it has set --json.
func (versionFlag) BeforeReset(ctx *kong.Context) error {
	asJSON := false
	for _, flag := range ctx.Flags() {
		asJSON = asJSON || flag.Name == "json" && ctx.FlagValue(flag) == true
	}
	if err := console.Print(os.Stdout, thisBuild(), asJSON); err != nil {
		return err
	}
	ctx.Exit(0)
	return nil
}

type build struct {
	Version  string `json:"version"` // as Go derives it from the clone's tag or commit
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func thisBuild() build {
	b := build{Version: "(devel)", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		b.Version = info.Main.Version
	}
	return b
}

func (b build) Text() string { return fmt.Sprintf("myriad %s, %s, %s\n", b.Version, b.Go, b.Platform) }
