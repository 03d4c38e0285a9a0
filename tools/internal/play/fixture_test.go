package play

import (
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/sound/speaker"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// visitor works a shell whose window is only pretended. The shell stands still at a frame while the test looks at it.
type visitor struct {
	*testing.T
	shell *shell

	size          image.Point
	title, copied string
	full          bool
	shot          string // the name of a picture that the next frame is to write
	allocated     int64  // by the device, at the last frame
	clock         time.Time

	frames, resume chan struct{}
	ended          chan error
}

// hold is the key of holder, a part that has the army of the player's nation's number hold its ground.
const hold = window.Insert

type holder struct{ *hud.Game }

func (h holder) Lay() {
	if e, ok := h.UI.Key(); ok && e.Key == hold {
		h.Give(scenario.Order{Action: scenario.Hold, Army: scenario.ArmyID(h.Nation)})
	}
}

func init() { parts = append(parts, func(g *hud.Game) hud.Part { return holder{g} }) }

// field writes a scenario in the working folder.
func field(t *testing.T, name, text string) *battle.Setup {
	t.Helper()
	must(t, os.WriteFile(name, []byte(text), 0o644))
	return &battle.Setup{Scenario: name}
}

// visit opens a shell whose options and slots are in the working folder.
func visit(t *testing.T, plan Plan) *visitor {
	t.Helper()
	return visitWith(t, plan, speaker.None{})
}

func visitWith(t *testing.T, plan Plan, sound speaker.Speaker) *visitor {
	t.Helper()
	outputs := &outfile.Set{}
	t.Cleanup(outputs.Discard)
	game, err := Prepare(plan, outputs)
	must(t, err)
	options, warning := prefs.Read("options.toml")
	ctx, quit := context.WithCancel(context.Background())
	v := &visitor{
		T: t, shell: newShell(game, options, slots.Shelf("saves"), quit), size: plan.Size, clock: time.Now(),
		frames: make(chan struct{}), resume: make(chan struct{}), ended: make(chan error, 1),
	}
	v.shell.misread, v.shell.speaker = warning, sound
	go func() {
		d, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: true})
		if err == nil {
			err = v.shell.run(ctx, d, v)
			d.Close()
		}
		v.ended <- err
		close(v.frames)
	}()
	t.Cleanup(func() {
		quit()
		for v.step() {
		}
	})
	<-v.frames
	return v
}

func (v *visitor) Shape() window.Shape     { return window.Shape{Size: v.size, Scale: 1, Refresh: 1000} }
func (v *visitor) SetTitle(title string)   { v.title = title }
func (v *visitor) FullScreen() bool        { return v.full }
func (v *visitor) SetFullScreen(full bool) { v.full = full }
func (v *visitor) Copy(text string)        { v.copied = text }

func (v *visitor) Swap() {
	v.frames <- struct{}{}
	<-v.resume
}

func (v *visitor) Present(target *gpu.Target) {
	if v.allocated = v.shell.device.Allocated(); v.shot == "" {
		return
	}
	picture, err := target.Image()
	if err == nil {
		var file *os.File
		if file, err = os.Create(v.shot); err == nil {
			err = errors.Join(png.Encode(file, picture), file.Close())
		}
	}
	if v.shot = ""; err != nil {
		v.Error(err)
	}
}

// picture writes the screen, if MYRIAD_SHOTS names a folder.
func (v *visitor) picture(name string) {
	if folder := os.Getenv("MYRIAD_SHOTS"); folder != "" {
		v.shot = filepath.Join(folder, name+".png")
		v.step()
	}
}

// step goes on to the next frame, and reports false once the shell has ended.
func (v *visitor) step() bool {
	v.shell.inbox.post(window.Event{Kind: window.Exposed, At: v.clock, X: float64(v.size.X / 2), Y: float64(v.size.Y / 2)})
	select {
	case v.resume <- struct{}{}:
	case <-v.frames:
		return false
	}
	_, open := <-v.frames
	return open
}

func (v *visitor) until(what string, holds func() bool) {
	v.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); {
		if !v.step() {
			v.Fatalf("waiting for %s, the shell ended: %v", what, <-v.ended)
		}
		if time.Now().After(deadline) {
			v.Fatalf("waited in vain for %s in %q: %s", what, v.title, v.screen())
		}
	}
}

func (v *visitor) screen() string {
	var texts []string
	for _, shown := range v.shell.u.Texts() {
		texts = append(texts, shown.Text)
	}
	return strings.Join(texts, " | ")
}

func (v *visitor) await(text string) {
	v.Helper()
	v.until(text, func() bool { return strings.Contains(v.title+" | "+v.screen(), text) })
}

func (v *visitor) do(events ...window.Event) {
	v.clock = v.clock.Add(time.Second) // so that no click is double
	for _, e := range events {
		if e.At = v.clock; e.X == 0 { // and not at an edge, which would pan
			e.X, e.Y = float64(v.size.X/2), float64(v.size.Y/2)
		}
		v.shell.listen(nil, e)
	}
	v.step()
}

func (v *visitor) tap(keys ...window.Key) {
	for _, key := range keys {
		v.do(window.Event{Kind: window.Pressed, Key: key}, window.Event{Kind: window.Released, Key: key})
	}
}

func (v *visitor) write(text string) {
	var events []window.Event
	for _, letter := range text {
		events = append(events, window.Event{Kind: window.Typed, Key: window.Key(letter)})
	}
	v.do(events...)
}

// press clicks on the topmost of each text, once it shows.
func (v *visitor) press(texts ...string) {
	v.Helper()
	for _, text := range texts {
		var area ui.Rect
		v.until("“"+text+"”", func() bool {
			for _, shown := range slices.Backward(v.shell.u.Texts()) {
				if shown.Text == text {
					area = shown.Area
					return true
				}
			}
			return false
		})
		x, y := v.shell.u.PixelOf(area.Middle())
		v.do(window.Event{Kind: window.Pressed, Key: window.LeftButton, X: x, Y: y}, window.Event{Kind: window.Released, Key: window.LeftButton, X: x, Y: y})
	}
}

// result ends the shell as Ctrl-C does, and commits its files.
func (v *visitor) result() *battle.Outcome {
	v.Helper()
	for v.shell.quit(); v.step(); {
	}
	must(v.T, errors.Join(<-v.ended, v.shell.outputs.Commit()))
	v.shell.outputs.Discard()
	return v.shell.outcome
}

// fought returns the outcome of a battle with no window.
func fought(t *testing.T, setup battle.Setup) battle.Outcome {
	t.Helper()
	b, err := battle.Prepare(battle.Plan{Setup: setup, Every: 1}, &outfile.Set{})
	must(t, err)
	outcome, err := b.Fight(context.Background())
	must(t, err)
	return outcome
}
