package device

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

const (
	offloadToMesa   = "DRI_PRIME=1"
	offloadToNVIDIA = "__NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia"
)

// WindowRefusal returns the error of a choice that a window cannot follow.
func WindowRefusal(c Choice) error {
	if c.Draws = true; c.Index == nil || c.Refusal() != nil {
		return c.Refusal()
	}
	return misuse.Flag("--device", strconv.Itoa(*c.Index), errors.New(
		"a window is drawn by the display's device; to use another, "+howToSwitch))
}

// OpenWindow opens a window's device with a library's shaders, which may be nil, and tells the user which device that is.
func OpenWindow(w gpu.Window, library *shaders.Library) (*gpu.Device, error) {
	d, err := gpu.OpenWindow(w, gpu.Options{})
	if err != nil {
		return nil, err
	}
	for _, line := range WindowNote(d.Info()) {
		console.Tell(line)
	}
	if err := UseShaders(d, library); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// WindowNote returns lines that name a window's device and, if the machine has another GPU, say how to get it.
func WindowNote(info gpu.Info) []string { return windowNote(info, cards(os.DirFS("/sys")), os.Getenv) }

// cards lists the GPUs that can draw.
func cards(sys fs.FS) []Card {
	return slices.DeleteFunc(Cards(sys), func(c Card) bool { return !c.Driven() })
}

func windowNote(info gpu.Info, cards []Card, getenv func(string) string) []string {
	lines := []string{"The window is drawn by " + Title(info.Name, info.Software) + "."}
	switch {
	case info.Software && len(cards) > 0:
		return append(lines, "This machine has an "+cards[0].Maker+" GPU, but the display does not offer its OpenGL driver.")
	case len(cards) < 2:
		return lines
	}
	own, variable := drawing(info, cards), "DRI_PRIME"
	if cards[own].Driver == "nvidia" {
		variable = "__NV_PRIME_RENDER_OFFLOAD"
	}
	// NVIDIA's driver takes no notice of DRI_PRIME, so with that set the display's own GPU may still be drawing.
	ignored := cards[own].Primary && slices.ContainsFunc(cards, func(c Card) bool { return c.Driver == "nvidia" })
	if value := getenv(variable); value != "" && value != "0" && !ignored {
		return append(lines, "This machine has another GPU. "+variable+" is set; unset it to use the display's own.")
	}
	for i, other := range cards {
		line := "This machine also has an " + other.Maker + " GPU. To use it, set "
		switch {
		case i == own:
			continue
		case cards[own].Driver == "nvidia": // which lends its windows to no other GPU
			line = "This machine also has an " + other.Maker + " GPU. To use it, run the display on it."
		case other.Driver == "nvidia":
			line += offloadToNVIDIA
		default:
			line += offloadToMesa
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// drawing returns the card that a window's device most likely is: by its maker, and then the primary.
func drawing(info gpu.Info, cards []Card) (index int) {
	best := 0
	for i, c := range cards {
		score := 0
		if strings.Contains(info.Name+info.Version, c.Maker) {
			score += 2
		}
		if c.Primary {
			score++
		}
		if score > best {
			index, best = i, score
		}
	}
	return index
}
