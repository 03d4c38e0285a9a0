package device

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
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

// WindowNote returns lines that name a window's device and, if the machine has another GPU, say how to get it.
func WindowNote(info gpu.Info) []string { return windowNote(info, cards(os.DirFS("/sys")), os.Getenv) }

// card is a GPU as the kernel knows it.
type card struct {
	maker   string
	driver  string // the kernel's
	primary bool   // the machine started on it, so the display is most likely its own
}

// makers are by PCI vendor. Others, such as a server's management chip, draw no OpenGL.
var makers = map[string]string{"0x10de": "NVIDIA", "0x1002": "AMD", "0x8086": "Intel"}

// cards lists the GPUs on the PCI bus that have a driver. It reads nothing that would wake a sleeping one.
func cards(sys fs.FS) (found []card) {
	folders, _ := fs.Glob(sys, "bus/pci/devices/*")
	for _, folder := range folders {
		read := func(name string) string {
			text, _ := fs.ReadFile(sys, path.Join(folder, name))
			return strings.TrimSpace(string(text))
		}
		const displayClass = "0x03"
		if !strings.HasPrefix(read("class"), displayClass) {
			continue
		}
		link, _ := fs.ReadLink(sys, path.Join(folder, "driver"))
		c := card{maker: makers[read("vendor")], driver: path.Base(link), primary: read("boot_vga") == "1"}
		if c.maker != "" && slices.Contains([]string{"nvidia", "nouveau", "amdgpu", "radeon", "i915", "xe"}, c.driver) {
			found = append(found, c)
		}
	}
	return found
}

func windowNote(info gpu.Info, cards []card, getenv func(string) string) []string {
	lines := []string{"The window is drawn by " + Title(info.Name, info.Software) + "."}
	switch {
	case info.Software && len(cards) > 0:
		return append(lines, "This machine has an "+cards[0].maker+" GPU, but the display does not offer its OpenGL driver.")
	case len(cards) < 2:
		return lines
	}
	own, variable := drawing(info, cards), "DRI_PRIME"
	if cards[own].driver == "nvidia" {
		variable = "__NV_PRIME_RENDER_OFFLOAD"
	}
	// NVIDIA's driver takes no notice of DRI_PRIME, so with that set the display's own GPU may still be drawing.
	ignored := cards[own].primary && slices.ContainsFunc(cards, func(c card) bool { return c.driver == "nvidia" })
	if value := getenv(variable); value != "" && value != "0" && !ignored {
		return append(lines, "This machine has another GPU. "+variable+" is set; unset it to use the display's own.")
	}
	for i, other := range cards {
		line := "This machine also has an " + other.maker + " GPU. To use it, set "
		switch {
		case i == own:
			continue
		case cards[own].driver == "nvidia": // which lends its windows to no other GPU
			line = "This machine also has an " + other.maker + " GPU. To use it, run the display on it."
		case other.driver == "nvidia":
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
func drawing(info gpu.Info, cards []card) (index int) {
	best := 0
	for i, c := range cards {
		score := 0
		if strings.Contains(info.Name+info.Version, c.maker) {
			score += 2
		}
		if c.primary {
			score++
		}
		if score > best {
			index, best = i, score
		}
	}
	return index
}
