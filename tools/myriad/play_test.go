//go:build !headless

package main

import (
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// parade has one army, in a colour that nothing else has, which stands in the middle of its camera.
const parade = `version = 1
ticks = 1000000
[map]
size = [100, 100]
[[nation]]
name = "Guard"
color = "#ff00ff"
[[army]]
name = "guard"
nation = "Guard"
unit = "knight"
count = 16
at = [50, 50]
[[camera]]
name = "stand"
default = true
at = [50, 50]
distance = 30
pitch = 60
`

func playParade(t *testing.T, args ...string) *player {
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.folder, "parade.toml"), []byte(parade), 0o644))
	return d.play(append([]string{"parade.toml", "--watch", "--size", "480x360"}, args...)...)
}

func isGuard(c color.Color) bool {
	r, g, b, _ := c.RGBA()
	return min(r, b) > 2*g+0x1000
}

// guard returns the pixels in the guard's colour, and their bounds.
func guard(picture image.Image) (pixels []image.Point, bounds image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if isGuard(picture.At(x, y)) {
				pixels, bounds = append(pixels, image.Pt(x, y)), bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return pixels, bounds
}

func (p *player) awaitGuard(what string, done func(bounds image.Rectangle) bool) {
	p.Helper()
	p.await("the guard to be "+what, func() bool {
		_, bounds := guard(p.shoot())
		return !bounds.Empty() && done(bounds)
	})
}

func near(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-6, -6, 7, 7)) }

func TestWindowMovesItsCameraAndChangesItsSize(t *testing.T) {
	p := playParade(t, "--paused")
	p.awaitTitle(`^Myriad: parade \(paused at tick 0\)$`)
	pixels, home := guard(p.shoot())
	if len(pixels) == 0 {
		t.Fatal("the screenshot does not show the guard")
	}
	p.await("the screen to show what the screenshot does", func() bool {
		screen, same := p.screen(), 0
		for _, pixel := range pixels {
			if isGuard(screen(pixel)) {
				same++
			}
		}
		return same > len(pixels)*9/10
	})
	goHome := func() {
		p.xdotool("key Home")
		p.awaitGuard("back", func(b image.Rectangle) bool { return near(b.Min, home.Min) && near(b.Max, home.Max) })
	}

	p.xdotool("mousemove 240 180 mousedown 2 mousemove 280 180 mousemove 340 180 mouseup 2")
	p.awaitGuard("dragged", func(b image.Rectangle) bool {
		return near(b.Min.Add(b.Max).Div(2), home.Min.Add(home.Max).Div(2).Add(image.Pt(100, 0)))
	})
	goHome()
	p.await("a tap to pan", func() bool { // on a busy machine a tap may last until the guard is out of sight
		p.xdotool("key Home key d")
		_, b := guard(p.shoot())
		return !b.Empty() && b.Max.X < home.Max.X-10
	})
	goHome()
	p.xdotool("mousemove 240 180 click --repeat 3 --delay 1 4")
	p.awaitGuard("nearer", func(b image.Rectangle) bool { return b.Dx() > home.Dx()*3/2 })
	goHome()

	p.xdotool("windowsize " + p.window + " 400 200")
	p.awaitSize(400, 200)
	p.xdotool("key F11")
	p.awaitSize(800, 600)
	p.xdotool("key F11")
	p.awaitSize(400, 200)

	p.awaitRest()
	if files, _ := filepath.Glob(filepath.Join(p.folder, "myriad-parade-000000*.png")); len(files) != p.shots {
		t.Errorf("%d screenshots left %d files", p.shots, len(files))
	}
	p.xdotool("key Escape key Up key Return") // the menu's last item quits
	if outcome := p.result("parade.toml"); outcome.Ticks != 0 {
		t.Errorf("a paused battle reached tick %d", outcome.Ticks)
	}
}

func TestWindowPausesStepsAndEndsOnCtrlC(t *testing.T) {
	p := playParade(t, "--paused", "--seed", "7")
	p.xdotool("key period key period")
	p.awaitTitle(`paused at tick 2\)`)
	tick := 2
	p.xdotool("key plus")
	p.await("the battle to run", func() bool {
		p.xdotool("key space")
		p.awaitTitle(`speed 2`)
		p.xdotool("key space")
		tick, _ = strconv.Atoi(strings.ReplaceAll(p.awaitTitle(`paused at tick ([\d,]+)`)[1], ",", ""))
		return tick > 2
	})
	p.shoot()
	p.interrupt()
	if outcome := p.result("parade.toml", "--seed", "7"); int(outcome.Ticks) != tick || outcome.Ending != battle.Interrupted {
		t.Errorf("paused at tick %d, it ended at %d: %s", tick, outcome.Ticks, outcome.Ending)
	}
}

func TestWindowStopsWhereARunDoesAndSaysWhoWon(t *testing.T) {
	duel, err := filepath.Abs("testdata/duel.toml")
	if err != nil {
		t.Fatal(err)
	}
	d := newDesktop(t)
	for title, args := range map[string][]string{"Red wins": {duel}, "Undecided at tick 9": {duel, "--ticks", "9"}} {
		p := d.play(append([]string{"--speed", "64", "--size", "320x240"}, args...)...)
		p.awaitTitle(title)
		p.shoot()
		p.interrupt()
		if outcome := p.result(args...); outcome.Ending == battle.Interrupted {
			t.Errorf("%s, yet the result is that it was interrupted", title)
		}
	}
}

func TestStartScreenRestsWarnsOfDamagedOptionsAndQuitsWithADocument(t *testing.T) {
	d := newDesktop(t)
	options := filepath.Join(d.folder, "config", "myriad", "options.toml")
	d.check(errors.Join(os.MkdirAll(filepath.Dir(options), 0o755), os.WriteFile(options, []byte("speed = fast"), 0o644)))
	p := d.play("--size", "640x360")
	p.shoot()
	p.awaitRest()
	p.xdotool("key Escape key Escape mousemove 90 330 click 1") // Quit is at the foot of the buttons
	p.awaitEnd()
	kept, _ := os.ReadFile(options)
	if !p.process.ProcessState.Success() || !json.Valid(p.stdout.Bytes()) || !strings.Contains(p.stderr(), "options.toml:1") || string(kept) != "speed = fast" {
		t.Errorf("%v, with the options %q\n%s%s", p.process.ProcessState, kept, &p.stdout, p.stderr())
	}
}

func TestDisplayThatGivesNoWindowIsExplained(t *testing.T) {
	usual, bare := newDesktop(t), newDesktop(t, "-extension", "GLX")
	for _, c := range []struct {
		desktop       *desktop
		setting, want string
	}{
		{usual, "DISPLAY=nonsense", `the display "nonsense" cannot be opened`},
		{usual, "MESA_GL_VERSION_OVERRIDE=3.3", "offers OpenGL 3.3"},
		{usual, "MESA_GL_VERSION_OVERRIDE=2.1", "offers OpenGL 2.1"},
		{bare, "LANG=C", "the display gives no window with OpenGL"},
	} {
		play := c.desktop.command("myriad", "play", "gate")
		play.Env = append(play.Environ(), c.setting)
		out, err := play.CombinedOutput()
		if text := string(out); play.ProcessState.ExitCode() != 1 || !strings.Contains(text, c.want) || !strings.Contains(text, "myriad run") || strings.Contains(text, "go-gl") {
			t.Errorf("with %s: %v\n%s", c.setting, err, text)
		}
	}
}
