package doctor

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

const (
	renderNodes = "/dev/dri/renderD*"
	nvidiaNodes = "/dev/nvidia[0-9c]*" // each GPU's, and nvidiactl

	installNVIDIA = "(Debian: apt install nvidia-driver, from non-free; Ubuntu: ubuntu-drivers install; " +
		"Fedora: dnf install akmod-nvidia, from RPM Fusion; Arch: pacman -S nvidia-open)"
)

// marks are what a maker's devices have in their names or versions.
var marks = map[string][]string{"NVIDIA": {"NV", "GeForce", "Quadro", "Tesla"}, "AMD": {"AMD", "Radeon"}, "Intel": {"Intel"}}

// offers reports whether a back end lists a device that may be that card. Why one is unusable is told elsewhere.
func offers(backend string, card device.Card, devices []Device) bool {
	return card.Driven() && slices.ContainsFunc(devices, func(d Device) bool {
		return d.Backend == backend && !d.Software &&
			slices.ContainsFunc(marks[card.Maker], func(mark string) bool { return strings.Contains(d.Name+d.Version+d.Problem, mark) })
	})
}

// inspectCard gives the first reason, from the kernel up, why some back ends lack a GPU.
func (s system) inspectCard(card device.Card, lacking []string) Finding {
	var names []string
	for _, backend := range lacking {
		names = append(names, titles[backend])
	}
	f := s.reason(card, lacking)
	f.Problem = fmt.Sprintf("The %s GPU at %s is missing from %s. %s", card.Maker, card.Address, strings.Join(names, " and "), f.Problem)
	return f
}

func (s system) reason(card device.Card, lacking []string) Finding {
	nodes, lend := renderNodes, "--device /dev/dri"
	if card.Driver == "nvidia" {
		nodes, lend = nvidiaNodes, "--gpus all"
	}
	switch {
	case card.Driver == "" && card.Maker == "NVIDIA", card.Driver == "nouveau":
		return Finding{Warning, "kernel", "The kernel does not run NVIDIA's driver for it",
			"Install that and restart " + installNVIDIA + ". With Secure Boot, the module must be signed"}
	case card.Driver == "":
		return Finding{Warning, "kernel", "The kernel has no driver for it",
			"Install its firmware and a recent kernel, remove any nomodeset from the kernel's options, and restart"}
	case !card.Driven():
		return Finding{Warning, "kernel", "The kernel has given it to " + card.Driver + ", which is no graphics driver",
			"If it is not meant for a virtual machine, unbind it from that"}
	case s.glob(nodes) == nil:
		return Finding{Warning, "nodes", "There is no " + nodes, "Start a container with " + lend + ", and a Slurm job with --gres gpu:1"}
	}
	if finding, found := s.barredNode(nodes); found {
		return finding
	}
	if card.Driver == "nvidia" {
		return s.nvidiaReason(lacking)
	}
	return Finding{Warning, "driver", "Mesa's driver for it is not installed, or is older than the GPU",
		"Install or update Mesa (Debian and Ubuntu: apt install libegl-mesa0 libgl1-mesa-dri mesa-vulkan-drivers; " +
			"Fedora: dnf install mesa-libEGL mesa-dri-drivers mesa-vulkan-drivers; Arch: pacman -S mesa vulkan-radeon vulkan-intel)"}
}

func (s system) barredNode(pattern string) (Finding, bool) {
	for _, node := range s.glob(pattern) {
		if group, barred := s.barred(node); barred {
			remedy := "Ask for the GPU from whatever runs this job or container, or have root let you read and write that file"
			if group != "" {
				remedy = "Join its group, and log in again: sudo usermod -aG " + group + " $USER"
			}
			return Finding{Warning, "permission", "You may not open " + node, remedy}, true
		}
	}
	return Finding{}, false
}

// nvidiaReason looks at the half of NVIDIA's driver that is outside the kernel.
func (s system) nvidiaReason(lacking []string) Finding {
	const library = "/libEGL_nvidia.so." // and then the driver's version
	installed := s.glob("/usr/lib*"+library+"*.*", "/usr/lib/*"+library+"*.*", "/usr/lib/*/nvidia/*"+library+"*.*", "/usr/local/nvidia/lib*"+library+"*.*")
	text, _ := fs.ReadFile(s.root, "sys/module/nvidia/version")
	running := strings.TrimSpace(string(text))
	switch {
	case installed == nil:
		return Finding{Warning, "driver", "NVIDIA's graphics libraries are not installed, as where there is only CUDA",
			"Start a container with NVIDIA_DRIVER_CAPABILITIES=all. Elsewhere, install the whole driver " + installNVIDIA}
	case running != "" && !slices.ContainsFunc(installed, func(path string) bool { return strings.HasSuffix(path, library+running) }):
		_, version, _ := strings.Cut(installed[0], library)
		return Finding{Warning, "driver", "The kernel runs NVIDIA's driver " + running + ", but its libraries are of " + version,
			"Restart the machine, as after any update of that driver"}
	}
	for _, backend := range lacking {
		if !slices.ContainsFunc(s.manifests(backend), func(m manifest) bool { return strings.Contains(m.library, "nvidia") }) {
			file := map[string]string{gpu.GL: "/usr/share/glvnd/egl_vendor.d/10_nvidia.json", gpu.Vulkan: "/etc/vulkan/icd.d/nvidia_icd.json"}[backend]
			more := map[string]string{gpu.Vulkan: `, "api_version": "1.3.0"`}[backend]
			return Finding{Warning, "manifest", "No file tells " + titles[backend] + " of NVIDIA's driver",
				"Write " + file + `, with {"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_nvidia.so.0"` + more + "}}"}
		}
	}
	return Finding{Warning, "driver", "NVIDIA's driver is installed, but does not offer it",
		"See that nvidia-smi lists it, and does not show it split by MIG, which allows no graphics"}
}
