package opengl

import (
	"slices"
	"testing"

	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func firstUsable(t *testing.T) *Device {
	t.Helper()
	count, err := Count()
	for index := range count {
		var d *Device
		if d, err = Open(index, true); err == nil {
			t.Cleanup(d.Close)
			return d
		}
	}
	t.Fatal(err)
	return nil
}

// labelsOf lists the label of every object of a kind. A new context hands out small names.
func labelsOf(kind uint32, exists func(uint32) bool) []string {
	var labels []string
	for name := range uint32(256) {
		if exists(name) {
			var text [256]byte
			var length int32
			gl.GetObjectLabel(kind, name, int32(len(text)), &length, &text[0])
			labels = append(labels, string(text[:length]))
		}
	}
	slices.Sort(labels)
	return labels
}

func TestEveryObjectHasALabel(t *testing.T) {
	d := firstUsable(t)
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	buffer, err := d.NewBuffer("lives", 16)
	check(err)
	_, err = d.NewReadback("report", 16)
	check(err)
	_, _, err = d.NewTarget("picture", 2, 2, 1)
	check(err)
	program, _, err := d.NewProgram("idle", driver.Shader{GLSL: "#version 430\nlayout(local_size_x = 1) in;\nvoid main() {}\n"})
	check(err)
	d.Dispatch(driver.Call{Program: program, Bindings: []driver.Binding{{Slot: 1, Buffer: buffer, View: driver.Texel1}}}, 1, 0, 1)

	got := [][]string{
		labelsOf(gl.BUFFER, gl.IsBuffer), labelsOf(gl.TEXTURE, gl.IsTexture),
		labelsOf(gl.PROGRAM, gl.IsProgram), labelsOf(gl.SHADER, gl.IsShader), labelsOf(gl.VERTEX_ARRAY, gl.IsVertexArray),
		labelsOf(gl.FRAMEBUFFER, gl.IsFramebuffer), labelsOf(gl.RENDERBUFFER, gl.IsRenderbuffer),
	}
	want := [][]string{
		{"lives", "report", "upload ring"}, {"lives"},
		{"fill", "idle"}, {"fill", "idle"}, {"no attributes"},
		{"picture"}, {"picture colour", "picture depth"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	check(d.Err())
}

func TestADispatchIsADebugGroupNamedAfterItsProgram(t *testing.T) {
	d := firstUsable(t)
	program, _, err := d.NewProgram("idle", driver.Shader{GLSL: "#version 430\nlayout(local_size_x = 1) in;\nvoid main() {}\n"})
	if err != nil {
		t.Fatal(err)
	}
	// Opening and closing a group each leave its name in the log.
	gl.DebugMessageControl(gl.DEBUG_SOURCE_APPLICATION, gl.DONT_CARE, gl.DONT_CARE, 0, nil, true)
	d.Dispatch(driver.Call{Program: program}, 1, 0, 1)
	d.Finish()
	var got []string
	for message := nextMessage(); message != nil; message = nextMessage() {
		got = append(got, message.Error())
	}
	if want := []string{"OpenGL: idle", "OpenGL: idle"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
