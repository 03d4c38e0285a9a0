package device

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad-sim/myriad/gpu"
)

// sysOf returns a /sys with a network card and these GPUs, each "vendor driver". The first is the primary.
func sysOf(gpus ...string) fs.FS {
	sys := fstest.MapFS{}
	add := func(slot int, class, card string) {
		folder := fmt.Sprintf("bus/pci/devices/0000:%02d:00.0/", 9-slot)
		vendor, driver, _ := strings.Cut(card, " ")
		sys[folder+"class"], sys[folder+"vendor"] = &fstest.MapFile{Data: []byte(class + "\n")}, &fstest.MapFile{Data: []byte(vendor + "\n")}
		sys[folder+"driver"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../drivers/" + driver)}
		if slot == 0 {
			sys[folder+"boot_vga"] = &fstest.MapFile{Data: []byte("1\n")}
		}
	}
	add(8, "0x020000", "0x8086 e1000e")
	for slot, card := range gpus {
		add(slot, "0x030200", card)
	}
	return sys
}

func TestAWindowNamesItsGPUAndSaysHowToGetTheOther(t *testing.T) {
	const intel, nvidia, amd = "0x8086 i915", "0x10de nvidia", "0x1002 amdgpu"
	for _, test := range []struct {
		name, set string
		cards     []string
		want      string
	}{
		{"Mesa Intel(R) UHD", "", []string{intel}, ""},
		{"Mesa Intel(R) UHD", "", []string{intel, "0x10de vfio-pci"}, ""},
		{"NVIDIA RTX", "", []string{"0x1a03 ast", nvidia}, ""},
		{"Mesa Intel(R) UHD", "", []string{intel, nvidia}, "NVIDIA GPU. To use it, set " + offloadToNVIDIA},
		{"Mesa Intel(R) UHD", "", []string{intel, "0x10de nouveau"}, "NVIDIA GPU. To use it, set DRI_PRIME=1"},
		{"AMD Radeon Graphics", "", []string{amd, amd}, "AMD GPU. To use it, set DRI_PRIME=1"},
		{"NVIDIA RTX", "", []string{intel, nvidia}, "Intel GPU. To use it, run the display on it"},
		{"NVIDIA RTX", "__NV_PRIME_RENDER_OFFLOAD", []string{intel, nvidia}, "__NV_PRIME_RENDER_OFFLOAD is set; unset it"},
		{"Mesa Intel(R) UHD", "DRI_PRIME", []string{intel, nvidia}, "To use it, set " + offloadToNVIDIA},
		{"AMD Radeon RX", "DRI_PRIME", []string{intel, amd}, "DRI_PRIME is set; unset it"},
		{"llvmpipe", "", nil, ""},
		{"llvmpipe", "", []string{nvidia}, "has an NVIDIA GPU, but the display"},
	} {
		info := gpu.Info{Name: test.name, Software: test.name == "llvmpipe"}
		lines := windowNote(info, cards(sysOf(test.cards...)), func(name string) string { return map[string]string{test.set: "1"}[name] })
		advice := strings.Join(lines[1:], "\n")
		if !strings.Contains(lines[0], Title(info.Name, info.Software)) || len(lines) != 1+min(len(test.want), 1) || !strings.Contains(advice, test.want) {
			t.Errorf("%+v: got %q", test, lines)
		}
	}
}
