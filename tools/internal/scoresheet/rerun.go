package scoresheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	// The frames on either side show what is usual.
	framesAround = 5
	rerunRepeats = 10
)

// rerun returns the command that runs a scene's worst frame again, with the settings that its work depends on.
func rerun(r *report.Report, s report.Scene) string {
	// The worst of those that recur most: on a busy machine, the very worst is often noise.
	worst := slices.MaxFunc(s.Spikes, func(a, b report.Spike) int { return a.Recurs - b.Recurs }).Frame
	argument, set := cmp.Or(s.Argument, s.Name), r.Settings
	if strings.HasPrefix(argument, "-") {
		argument = "./" + argument
	}
	return fmt.Sprintf("myriad bench %s --frames %d-%d --repeat %d", shellWord(argument),
		max(s.FirstFrame, worst-framesAround), min(s.LastFrame, worst+framesAround), rerunRepeats) +
		when(set.Preset != "", " --preset "+shellWord(set.Preset)) +
		when((set.Units > 0 || set.Capacity) && !isScenario(s), fmt.Sprintf(" --units %d", s.Units)) +
		when(set.Ticks > 0, fmt.Sprintf(" --ticks %d", set.Ticks)) +
		when(set.Seed != nil, " --seed "+seedOf(set)) +
		when(set.Camera != "" && isScenario(s), " --camera "+shellWord(set.Camera)) +
		when(set.NoDraw, " --no-draw") +
		when(s.Drawn, fmt.Sprintf(" --size %dx%d --samples %d", set.Width, set.Height, max(set.Samples, 1))) +
		when(set.Window, " --window") +
		when(!set.Window && r.Device.Backend == "vulkan", " --backend vulkan") +
		when(!set.Window && r.Device.Index >= 0, fmt.Sprintf(" --device %d", r.Device.Index)) +
		when(r.Shaders.Folder != "", " --shaders="+shellWord(r.Shaders.Folder))
}

// isScenario tells a user's scene from one of the suite, since each refuses a flag that the other takes.
func isScenario(s report.Scene) bool {
	return !slices.ContainsFunc(bench.Scenes(), func(own bench.Scene) bool { return own.Loads == s.Loads })
}

var bareWord = regexp.MustCompile(`^[A-Za-z0-9_./][A-Za-z0-9_./+,:@-]*$`)

// shellWord returns text as one word that a shell passes on unchanged, and that a terminal only shows.
func shellWord(text string) string {
	if bareWord.MatchString(text) {
		return text
	}
	if console.Plain(text) == text {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var word strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' || b == '!' {
			fmt.Fprintf(&word, `\%03o`, b)
		} else {
			word.WriteByte(b)
		}
	}
	return "$'" + word.String() + "'"
}
