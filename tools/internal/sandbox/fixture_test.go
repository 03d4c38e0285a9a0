package sandbox

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/ui/uitest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// painter is a player at the sandbox, at 1280 by 720.
type painter struct {
	*Editor
	*uitest.Hand
	t      *testing.T
	folder string
	ran    *scenario.Scenario
	left   bool
}

// sit needs a device only for a map with files, and for pictures.
func sit(t *testing.T, device *gpu.Device) *painter {
	u := ui.New()
	u.Resize(image.Pt(1280, 720), 1)
	p := &painter{Editor: New(u, prefs.Default(), device), t: t, folder: t.TempDir()}
	p.Run, p.Leave = func(s *scenario.Scenario) { p.ran = s }, func() { p.left = true }
	p.Hand = uitest.New(t, u, p.Lay, func(window.Event) {})
	t.Cleanup(p.Close)
	u.Lay(time.Now(), p.Lay)
	return p
}

func sitAtEmptyMap(t *testing.T, device *gpu.Device) *painter {
	p := sit(t, device)
	p.Press("New")
	return p
}

func openDevice(t *testing.T) *gpu.Device {
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: true})
	check(t, err)
	t.Cleanup(device.Close)
	return device
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p *painter) at(x, y float64) ui.Point { return p.view.screen(vector{x, y}) }

func (p *painter) stroke(x0, y0, x1, y1 float64) {
	p.Drag(window.LeftButton, p.at(x0, y0), p.at(x1, y1))
}

func (p *painter) chord(key window.Key) {
	p.Ctrl = true
	p.Tap(key)
	p.Ctrl = false
}

// enter replaces the text of the field that has the keyboard.
func (p *painter) enter(text string) {
	p.chord(window.Backspace)
	p.Do(window.Event{Kind: window.Pasted, Key: window.Key(text)})
	p.Tap(window.Enter)
}

// fill types into the field beside a label.
func (p *painter) fill(label, text string) {
	p.t.Helper()
	at := p.Find(label)
	p.Click(ui.Point{X: at.X + labelWidth + 40, Y: at.Y})
	p.enter(text)
}

func (p *painter) saveAs(name string) string {
	p.t.Helper()
	path := filepath.Join(p.folder, name)
	p.Press("Save as")
	p.enter(path)
	return path
}

func (p *painter) openFile(path string) {
	p.t.Helper()
	p.Press("Open")
	p.enter(path)
}

func (p *painter) write(name, text string) string {
	p.t.Helper()
	path := filepath.Join(p.folder, name)
	check(p.t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(p.t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func (p *painter) read(path string) string {
	p.t.Helper()
	data, err := os.ReadFile(path)
	check(p.t, err)
	return string(data)
}

func (p *painter) battle() *scenario.Scenario {
	p.t.Helper()
	p.ran = nil
	if p.Press("Run"); p.ran == nil {
		p.t.Fatalf("nothing ran: %s", p.Screen())
	}
	return p.ran
}

// wrapped matches a text whose lines may end in place of a space, or anywhere in a word such as a long path.
func wrapped(text string) *regexp.Regexp {
	var pattern strings.Builder
	for _, letter := range text {
		if letter == ' ' {
			pattern.WriteString(` (\| )?`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(string(letter)) + `( \| )?`)
		}
	}
	return regexp.MustCompile(pattern.String())
}

func (p *painter) wantText(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if screen := p.Screen(); !wrapped(text).MatchString(screen) {
			p.t.Fatalf("the screen has no %q, but %s", text, screen)
		}
	}
}

// look takes a picture only for someone to look at.
func (p *painter) look(name string) {
	p.t.Helper()
	if os.Getenv("MYRIAD_SHOTS") != "" {
		p.picture(name)
	}
}

// picture is also written under a name, if MYRIAD_SHOTS names a folder.
func (p *painter) picture(name string) *image.RGBA {
	p.t.Helper()
	size := image.Pt(int(p.u.Screen.W*p.u.Scale+0.5), int(p.u.Screen.H*p.u.Scale+0.5))
	target, err := p.device.NewTarget("test", size.X, size.Y, 1)
	check(p.t, err)
	defer target.Close()
	brush, err := ui.NewPainter(p.device)
	check(p.t, err)
	defer brush.Close()
	p.u.Lay(p.u.Now, p.Lay)
	check(p.t, brush.Paint(p.u, target, size))
	picture, err := target.Image()
	check(p.t, err)
	if folder := os.Getenv("MYRIAD_SHOTS"); folder != "" {
		file, err := os.Create(filepath.Join(folder, name+".png"))
		check(p.t, err)
		check(p.t, png.Encode(file, picture))
		check(p.t, file.Close())
	}
	return picture
}
