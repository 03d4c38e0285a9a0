package gpu

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// backend is the one that openDevice opens.
var backend = GL

// onEachBackend runs a test once for each back end, with openDevice and openStrict opening that one.
func onEachBackend(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	defer func() { backend = GL }()
	for _, backend = range []string{GL, Vulkan} {
		t.Run(backend, test)
	}
}

// openDevice fails the test if there is no device.
func openDevice(t *testing.T, options Options) *Device {
	t.Helper()
	options.Backend = backend
	d, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

// openStrict also fails the test if the device has failed by its end.
func openStrict(t *testing.T) *Device {
	t.Helper()
	d := openDevice(t, Options{Strict: true})
	t.Cleanup(func() {
		if err := d.Finish(); err != nil {
			t.Error(err)
		}
	})
	return d
}

func bufferOf(t *testing.T, d *Device, label string, words ...uint32) *Buffer {
	t.Helper()
	b, err := d.NewBuffer(label, 4*len(words))
	if err != nil {
		t.Fatal(err)
	}
	b.Write(0, Bytes(words))
	return b
}

func wordsOf(t *testing.T, b *Buffer) []uint32 {
	t.Helper()
	words := make([]uint32, b.Size()/4)
	if err := b.Read(0, Bytes(words)); err != nil {
		t.Fatal(err)
	}
	return words
}

func wantWords(t *testing.T, b *Buffer, want ...uint32) {
	t.Helper()
	if diff := cmp.Diff(want, wordsOf(t, b)); diff != "" {
		t.Errorf("buffer %q (-want +got):\n%s", b.label, diff)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func programOf(t *testing.T, d *Device, buffers Buffers, shaders ...Shader) *Program {
	t.Helper()
	p, err := d.NewProgram(buffers, shaders...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// add writes each word of source, plus its parameter, to result.
var add = Shader{Name: "test/add.comp", GLSL: `#version 430
layout(local_size_x = 4) in;
layout(std140, binding = 0) uniform Params { uint params; };
layout(std430, binding = 1) readonly buffer Source { uint source[]; };
layout(std430, binding = 2) writeonly buffer Result { uint result[]; };
void main() { result[gl_GlobalInvocationID.x] = source[gl_GlobalInvocationID.x] + params; }
`}

func word(value uint32) []byte { return BytesOf(&value) }

// band draws the top half of a target, at the depth and in the colour that paints gives each instance.
var band = []Shader{{Name: "band.vert", GLSL: `#version 430
layout(binding = 1) uniform usamplerBuffer paints_x2;
flat out vec4 paint;
void main() {
    uvec2 instance = texelFetch(paints_x2, gl_InstanceID).xy;
    paint = unpackUnorm4x8(instance.y);
    gl_Position = vec4(gl_VertexID == 1 ? 9.0 : -1.0, gl_VertexID == 2 ? 9.0 : 0.0, float(instance.x) / 10.0, 1.0);
}
`}, {Name: "band.frag", GLSL: `#version 430
flat in vec4 paint;
out vec4 color;
void main() { color = paint; }
`}}
