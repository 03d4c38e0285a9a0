//go:build !headless

package main

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWindowShowsItsProfilerAndWritesItsTrace(t *testing.T) {
	p := playParade(t, "--paused", "--trace", "trace.json", "--cpuprofile", "go.pprof")
	panelShows := func() bool { return p.screen()(image.Pt(474, 110)).G < 50 }
	p.xdotool("key F3 key period")
	p.awaitTitle(`paused at tick 1\)`)
	p.await("the panel", panelShows)
	p.xdotool("key F3 key period")
	p.awaitTitle(`paused at tick 2\)`)
	p.await("the panel to go", func() bool { return !panelShows() })
	p.interrupt()
	if outcome := p.result("parade.toml"); outcome.Timers == nil {
		t.Error("the result does not say how it was timed")
	}
	trace, err := os.ReadFile(filepath.Join(p.folder, "trace.json"))
	p.check(err)
	if ticks := strings.Count(string(trace), `"name":"tick"`); !json.Valid(trace) || ticks != 4 || !strings.Contains(string(trace), `"name":"swap"`) {
		t.Errorf("the trace has %d slices for two ticks on two tracks", ticks)
	}
	if info, err := os.Stat(filepath.Join(p.folder, "go.pprof")); err != nil || info.Size() == 0 {
		t.Errorf("there is no profile of Go: %v", err)
	}
}

func TestPausedWindowReloadsAShaderAndOutlivesAFaultInIt(t *testing.T) {
	folder := t.TempDir()
	paintGround := func(colour string) {
		for _, name := range []string{"meadow.frag", "ground.frag"} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte("out vec4 color;\nvoid main() { color = "+colour+"; }\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	paintGround("vec4(1, 0, 0, 1)")
	p := playParade(t, "--paused", "--shaders", folder)
	corner := image.Pt(460, 120)
	p.await("red ground", func() bool { return p.screen()(corner).R == 255 })
	paintGround("oops")
	p.await("the fault", func() bool { return strings.Contains(p.stderr(), ".frag:2: error") })
	if r, _, _, _ := p.shoot().At(corner.X, corner.Y).RGBA(); r != 0xFFFF {
		t.Error("the old shaders do not run")
	}
	paintGround("vec4(0, 0, 1, 1)")
	p.await("blue ground", func() bool { return p.screen()(corner).B == 255 })
	p.interrupt()
	if edits := p.result("parade.toml").Shaders; edits.Reloads == 0 || len(edits.Edited) != 2 || !strings.Contains(p.stderr(), "Reloaded ground.frag, meadow.frag") {
		t.Errorf("got %+v\n%s", edits, p.stderr())
	}
}
