package device

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Card is a GPU as Linux's kernel knows it.
type Card struct {
	Maker   string
	Driver  string // the kernel's, or "" for none
	Primary bool   // the machine started on it, so the display is most likely its own
	Address string // on the PCI bus
}

// makers are by PCI vendor. Others, such as a server's management chip, draw no OpenGL.
var makers = map[string]string{"0x10de": "NVIDIA", "0x1002": "AMD", "0x8086": "Intel"}

// Cards lists the GPUs on the PCI bus, given /sys. It reads nothing that would wake a sleeping one.
func Cards(sys fs.FS) (found []Card) {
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
		c := Card{Maker: makers[read("vendor")], Primary: read("boot_vga") == "1", Address: path.Base(folder)}
		if link, err := fs.ReadLink(sys, path.Join(folder, "driver")); err == nil {
			c.Driver = path.Base(link)
		}
		if c.Maker != "" {
			found = append(found, c)
		}
	}
	return found
}

// Driven reports whether the kernel's driver is one for graphics.
func (c Card) Driven() bool {
	return slices.Contains([]string{"nvidia", "nouveau", "amdgpu", "radeon", "i915", "xe"}, c.Driver)
}
