package gpu

import (
	"image/color"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// recorder notes the commands that a back end is given, with | for a barrier.
type recorder struct {
	driver.Device
	driver.Painter
	commands []string
}

func (r *recorder) note(command string) { r.commands = append(r.commands, command) }

func (r *recorder) Barrier()                                         { r.note("|") }
func (r *recorder) Dispatch(driver.Call, int, int, int)              { r.note("dispatch") }
func (r *recorder) Write(driver.Buffer, int, []byte)                 { r.note("write") }
func (r *recorder) Fill(driver.Buffer, int, uint32)                  { r.note("fill") }
func (r *recorder) Copy(driver.Buffer, int, driver.Buffer, int, int) { r.note("copy") }

func (r *recorder) CopyToReadback(driver.Readback, int, driver.Buffer, int, int) { r.note("stage") }

func (r *recorder) Draw(driver.Target, *driver.Draw) { r.note("draw") }

// rig is three buffers that nothing has touched, and ways to use them.
type rig struct {
	a, b, c *Buffer
	pass    func(source, result *Buffer)
	draw    func(paints, indices *Buffer)
	stage   func(...*Buffer)
}

func newRig(t *testing.T) (rig, *recorder) {
	t.Helper()
	d := openDevice(t, Options{})
	log := &recorder{Device: d.driver, Painter: d.driver.(driver.Painter)}
	d.driver = log
	set, target := d.NewSet(nil), targetOf(t, d, color.RGBA{})
	return rig{
		a: set.Buffer("a", 16), b: set.Buffer("b", 16), c: set.Buffer("c", 16),
		pass: func(source, result *Buffer) {
			programOf(t, d, Buffers{"source": source, "result": result}, add).Dispatch(1, word(0))
		},
		draw: func(paints, indices *Buffer) {
			target.Draw(Draw{Program: programOf(t, d, Buffers{"paints": paints}, band...), Vertices: 3, Indices: indices})
		},
		stage: set.Readback("readback", 16).Start,
	}, log
}

func TestBarriersFollowFromDeclaredReadsAndWrites(t *testing.T) {
	for _, test := range []struct {
		name     string
		commands func(rig)
		want     string
	}{
		{"read after write", func(r rig) { r.pass(r.a, r.b); r.pass(r.b, r.c) }, "dispatch | dispatch"},
		{"write after read", func(r rig) { r.pass(r.a, r.b); r.pass(r.c, r.a) }, "dispatch | dispatch"},
		{"write after write", func(r rig) { r.pass(r.a, r.b); r.pass(r.c, r.b) }, "dispatch | dispatch"},
		{"read after read", func(r rig) { r.pass(r.a, r.b); r.pass(r.a, r.c) }, "dispatch dispatch"},
		{"one barrier serves all", func(r rig) { r.a.Fill(0); r.b.Fill(0); r.pass(r.a, r.c); r.stage(r.b) }, "fill fill | dispatch stage"},
		{"upload after read", func(r rig) { r.pass(r.a, r.b); r.a.Write(0, word(1)) }, "dispatch | write"},
		{"readback after write", func(r rig) { r.pass(r.a, r.b); r.stage(r.a); r.stage(r.b) }, "dispatch stage | stage"},
		{"a swap carries the write", func(r rig) { r.a.Fill(0); r.a.Swap(r.b); r.stage(r.a); r.stage(r.b) }, "fill stage | stage"},
		{"growing copies", func(r rig) { r.a.Fill(0); _ = r.a.Grow(32); r.pass(r.a, r.b) }, "fill fill | copy | dispatch"},
		{"draw after write", func(r rig) { r.pass(r.a, r.b); r.draw(r.a, nil); r.draw(r.b, nil) }, "dispatch draw | draw"},
		{"indices after write", func(r rig) { r.pass(r.a, r.b); r.draw(r.c, r.b) }, "dispatch | draw"},
		{"write after indices", func(r rig) { r.a.Fill(0); r.draw(r.a, r.b); r.b.Fill(0) }, "fill | draw | fill"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r, log := newRig(t)
			test.commands(r)
			if got := strings.Join(log.commands, " "); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
