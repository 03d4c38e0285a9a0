// Package machine describes the computer that a benchmark runs on.
package machine

import (
	"cmp"
	"io/fs"
	"runtime"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/bench/report"
)

// Describe reads what Linux says of itself, in the files below its root. What they lack is left plain or empty.
func Describe(root fs.FS) report.Machine {
	read := func(name string) string {
		text, _ := fs.ReadFile(root, name)
		return string(text)
	}
	cpus := read("proc/cpuinfo")
	kibibytes, _ := strconv.ParseInt(strings.TrimSuffix(field(read("proc/meminfo"), "MemTotal", ":"), " kB"), 10, 64)
	return report.Machine{
		OS:     cmp.Or(field(read("etc/os-release")+read("usr/lib/os-release"), "PRETTY_NAME", "="), runtime.GOOS),
		Kernel: strings.TrimSpace(read("proc/sys/kernel/osrelease")),
		CPU:    cmp.Or(field(cpus, "model name", ":"), field(cpus, "Model", ":"), runtime.GOARCH),
		Cores:  runtime.NumCPU(),
		Memory: kibibytes << 10,
	}
}

// field returns the value of the first line with that key.
func field(text, key, separator string) string {
	for line := range strings.Lines(text) {
		if name, value, _ := strings.Cut(line, separator); strings.TrimSpace(name) == key {
			return strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return ""
}
