package scoresheet

import (
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// fact is a line of a report's heading.
type fact struct{ Name, Value string }

func factsOf(r *report.Report) []fact {
	gpu, shaders := device.Title(r.Device.Name, r.Device.Software), r.Shaders.Digest+", built in"
	if r.Device.Memory > 0 {
		gpu += ", " + byteSize(r.Device.Memory) + " free"
	}
	if r.Shaders.Folder != "" {
		shaders = r.Shaders.Digest + ", from " + r.Shaders.Folder
	}
	cpu := joined(r.Machine.CPU, console.Counted(r.Machine.Cores, "core", "cores"))
	if r.Machine.Memory > 0 {
		cpu += ", " + byteSize(r.Machine.Memory)
	}
	return []fact{
		{"GPU", gpu}, {"Driver", joined(r.Device.Backend, r.Device.Driver)}, {"OS", joined(r.Machine.OS, r.Machine.Kernel)}, {"CPU", cpu},
		{"Build", joined(r.Build.Version, r.Build.Go, r.Build.Platform)}, {"Settings", settingsOf(r.Settings)}, {"Shaders", shaders}, {"Timers", r.Timers.Reason},
	}
}

func settingsOf(s report.Settings) string {
	return joined(when(s.Preset != "", "preset "+s.Preset), when(s.Units > 0 && !s.Capacity, console.Counted(s.Units, "unit", "units")),
		fmt.Sprintf("%dx%d", s.Width, s.Height), when(s.Samples > 0, console.Counted(s.Samples, "sample", "samples")),
		when(s.Repeats > 0, when(s.Seconds > 0, "at least ")+console.Counted(s.Repeats, "repeat", "repeats")), when(s.Seconds > 0, fmt.Sprintf("a soak of %v s", s.Seconds)),
		when(s.Ticks > 0, console.Counted(s.Ticks, "tick", "ticks")), when(s.Seed != nil, "seed "+seedOf(s)), when(s.Camera != "", "camera "+s.Camera),
		when(s.NoDraw, "no drawing"), when(s.Window, "in a window"), when(s.TargetFPS > 0, fmt.Sprintf("a target of %v fps", s.TargetFPS)), when(s.Capacity, "a search for capacity"))
}

func seedOf(s report.Settings) string {
	if s.Seed == nil {
		return ""
	}
	return strconv.FormatUint(*s.Seed, 10)
}
