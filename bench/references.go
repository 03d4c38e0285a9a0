package bench

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/report"
)

func (b *Benchmark) readReferences() error {
	shipped, err := reference.OfPreset(b.preset.Name)
	if b.shipped = shipped.Scenes; err != nil || b.settings.Expect == "" {
		return err
	}
	name := b.settings.Expect
	other, err := report.Read(name)
	if err != nil {
		return &SettingError{"expect", "", err}
	}
	scenes, warnings, err := reference.OfReport(other, name)
	if err != nil {
		return &SettingError{"expect", name, err}
	}
	if theirs, ours := other.Build.Version, ThisBuild().Version; theirs != ours {
		warnings = append(warnings, fmt.Sprintf("%s is from build %s, and this is %s; if the engine has changed, a sound device will seem wrong", name, theirs, ours))
	}
	b.expected, b.Warnings = scenes, append(b.Warnings, warnings...)
	return nil
}

// referenceFor prefers another machine's run to the preset, and returns nil if neither has the work.
func (b *Benchmark) referenceFor(w *work.Loaded, hashes []string) *reference.Scene {
	shipped := slices.IndexFunc(b.shipped, func(s reference.Scene) bool {
		return w.OfSuite() && s.Name == w.Name && w.Units == b.preset.Loads[s.Name].Units && w.Seed == nil
	})
	expected := reference.Find(b.expected, w.Digest, hashes)
	// The report's may be of the same battle, and yet shorter or at another size.
	if shipped >= 0 && (expected == nil || expected.Work != w.Digest && b.shipped[shipped].Work == w.Digest) {
		return &b.shipped[shipped]
	}
	return expected
}
