//go:build !headless

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/bench/report"
)

func TestABenchmarkInAWindowCountsPresentationAndDrawsTheSame(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.folder, "parade.toml"), []byte(parade), 0o644))
	args := []string{"bench", "parade.toml", "--quick", "--ticks", "14", "--size", "160x120", "--repeat", "1"}
	d.check(d.command("myriad", append(args, "--out", "unseen")...).Run())
	text, err := d.command("myriad", append(args, "--window", "--expect", "unseen", "--json")...).Output()
	d.check(err)
	var r report.Report
	d.check(json.Unmarshal(text, &r))
	presents := slices.ContainsFunc(r.Scenes[0].Passes, func(p report.Pass) bool { return p.Name == "present" && p.Calls == 1 })
	if !r.Settings.Window || r.Valid == nil || !*r.Valid || !presents {
		t.Errorf("got %+v, with the passes %+v", r.Scenes[0].Check, r.Scenes[0].Passes)
	}
}
