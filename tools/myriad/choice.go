package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// The values of --backend and --device.
type (
	backendName string
	deviceFlag  int
)

const everyDevice deviceFlag = -1

const mostDevices = 1000

func (b *backendName) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	switch name := strings.ToLower(strings.TrimSpace(text)); {
	case name == gpu.GL || name == gpu.Vulkan:
		*b = backendName(name)
		return nil
	case strings.Contains(name, "gl"):
		return fmt.Errorf("%q must be gl or vulkan; did you mean %q?", text, gpu.GL)
	case strings.HasPrefix(name, "v"):
		return fmt.Errorf("%q must be gl or vulkan; did you mean %q?", text, gpu.Vulkan)
	}
	return fmt.Errorf("%q must be gl or vulkan", text)
}

func (d *deviceFlag) Decode(ctx *kong.DecodeContext) error {
	if strings.EqualFold(ctx.Scan.Peek().String(), "all") {
		ctx.Scan.Pop()
		*d = everyDevice
		return nil
	}
	if err := decodeWhole(ctx, d, 0, mostDevices); err != nil {
		return fmt.Errorf("%w; bench also takes all", err)
	}
	return nil
}

// all reports whether the flag is --device all.
func (d *deviceFlag) all() bool { return d != nil && *d == everyDevice }

// choice returns the one device that the flags ask for.
func (g *globals) choice() (device.Choice, error) {
	if g.Device.all() {
		return device.Choice{}, misuse.Flag("--device", "all", errors.New("only bench runs on each device in turn; give a number from 'myriad devices'"))
	}
	return g.choiceOf((*int)(g.Device))
}

// choices returns that device or, for --device all, each usable one.
func (g *globals) choices() ([]device.Choice, error) {
	if !g.Device.all() {
		c, err := g.choice()
		return []device.Choice{c}, err
	}
	c, err := g.choiceOf(nil)
	if err != nil {
		return nil, err
	}
	return device.Each(c)
}

func (g *globals) choiceOf(index *int) (device.Choice, error) {
	library, err := device.Shaders("--shaders", string(g.Shaders))
	console.Warn(device.ShaderWarnings(library)...)
	return device.Choice{Backend: string(g.Backend), Index: index, Shaders: library}, err
}
