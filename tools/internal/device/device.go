// Package device lists and opens devices as the command line names them.
package device

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Choice is the device that the flags ask for. The zero value is the best that can run a battle.
type Choice struct {
	Backend string // gpu.GL, gpu.Vulkan, or "" for the best
	Index   *int   // within the back end
	Draws   bool   // a picture is wanted

	Shaders *shaders.Library // nil for the built-in ones
}

// Refusal returns the error of a choice that no machine could meet. It opens nothing.
func (c Choice) Refusal() error {
	if c.Draws && c.Backend == gpu.Vulkan {
		return misuse.Flag("--backend", c.Backend, errors.New("only simulates, and cannot draw; for a picture, a film or a window use --backend gl"))
	}
	return nil
}

// Open opens the chosen device.
func Open(c Choice) (*gpu.Device, error) {
	if err := c.Refusal(); err != nil {
		return nil, err
	}
	d, err := gpu.Open(gpu.Options{Backend: c.Backend, Device: c.Index, ComputeOnly: !c.Draws})
	if errors.Is(err, gpu.ErrNoSuchDevice) {
		return nil, misuse.Flag("--device", strconv.Itoa(*c.Index), fmt.Errorf("%w; myriad devices lists them", err))
	}
	if err != nil {
		return nil, err
	}
	if err := UseShaders(d, c.Shaders); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// Each returns a choice for every usable device of c's back end, or else of both. c has no Index.
func Each(c Choice) ([]Choice, error) {
	infos, err := gpu.Devices()
	if err != nil {
		return nil, err
	}
	var each []Choice
	for _, info := range infos {
		if info.Unusable == nil && (c.Backend == "" || c.Backend == info.Backend) {
			one := c
			one.Backend, one.Index = info.Backend, &info.Index
			each = append(each, one)
		}
	}
	if each == nil {
		each = append(each, c) // opening it says what is wrong, and what to install
	}
	return each, nil
}

// Title returns a device's name for people, which never passes a software driver off as a GPU.
func Title(name string, software bool) string {
	if software {
		return name + ", a software driver on the CPU"
	}
	return name
}
