package doctor

import (
	"errors"
	"io/fs"
	"os"
	"os/user"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"

	"github.com/myriad-sim/myriad/tools/internal/device"
)

const ffmpegAdvice = "Install it (Debian and Ubuntu: apt install ffmpeg; Fedora: dnf install ffmpeg-free; Arch: pacman -S ffmpeg)"

// system is Linux as the doctor sees it, so that tests can fake one.
type system struct {
	root   fs.FS
	getenv func(string) string
	barred func(node string) (group string, barred bool) // whether the user may not open it, and who may
}

// inspectSystem looks for the reasons why the back ends list no more than those devices.
func inspectSystem(backends []string, devices []Device) []Finding {
	return system{os.DirFS("/"), os.Getenv, barred}.inspect(backends, devices)
}

func (s system) inspect(backends []string, devices []Device) (findings []Finding) {
	sys, _ := fs.Sub(s.root, "sys") // which fails only for a malformed name
	cards := device.Cards(sys)
	for _, card := range cards {
		lacking := slices.DeleteFunc(slices.Clone(backends), func(backend string) bool { return offers(backend, card, devices) })
		if len(lacking) > 0 {
			findings = append(findings, s.inspectCard(card, lacking))
		}
	}
	if len(cards) == 0 && !slices.ContainsFunc(devices, Device.isGPU) {
		// A GPU that is not on the PCI bus still has its node.
		if finding, found := s.barredNode(renderNodes); found {
			findings = append(findings, finding)
		}
	}
	for _, backend := range backends {
		findings = append(findings, s.inspectManifests(backend, slices.ContainsFunc(devices, func(d Device) bool { return d.Backend == backend }))...)
	}
	return findings
}

// glob takes and returns absolute paths.
func (s system) glob(patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := fs.Glob(s.root, unrooted(pattern))
		for _, match := range matches {
			paths = append(paths, "/"+match)
		}
	}
	return paths
}

func barred(node string) (group string, barred bool) {
	// Only opening it shows what a cgroup forbids.
	file, err := os.OpenFile(node, os.O_RDWR, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	var status unix.Stat_t
	if errors.Is(err, unix.EACCES) && unix.Stat(node, &status) == nil && status.Gid != 0 {
		group = strconv.Itoa(int(status.Gid))
		if named, err := user.LookupGroupId(group); err == nil {
			group = named.Name
		}
	}
	return group, errors.Is(err, fs.ErrPermission)
}
