package gpu

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// backend is the one that openDevice opens.
var backend = GL

// onEachBackend runs a test on GL, on Vulkan and on SwiftShader, with openDevice and openStrict opening that one.
func onEachBackend(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	t.Run(GL, test)
	onVulkan(t, test)
}

func onVulkan(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	backend = Vulkan
	defer func() { backend = GL }()
	t.Run(Vulkan, test)
	t.Run("swiftshader", func(t *testing.T) {
		useSwiftShader(t)
		test(t)
	})
}

// useSwiftShader leaves Vulkan no other driver until the test ends. MYRIAD_SWIFTSHADER may name its manifest, or be "none".
func useSwiftShader(t *testing.T) {
	t.Helper()
	manifest := os.Getenv("MYRIAD_SWIFTSHADER")
	if manifest == "none" && os.Getenv("CI") == "" {
		t.Skip("MYRIAD_SWIFTSHADER is none")
	}
	if manifest == "" {
		files, _ := exec.Command("dpkg", "-L", "chromium-common").Output()
		manifest = regexp.MustCompile(`(?m)^/.*vk_swiftshader_icd.json$`).FindString(string(files))
	}
	if _, err := os.Stat(manifest); err != nil {
		t.Fatalf("SwiftShader is missing: install Debian's chromium-common, or set MYRIAD_SWIFTSHADER to a vk_swiftshader_icd.json (%v)", err)
	}
	t.Setenv("VK_DRIVER_FILES", manifest)
	t.Setenv("VK_ICD_FILENAMES", manifest) // its name in older loaders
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
		err := d.Finish()
		if d.Close(); err == nil && backend == Vulkan {
			err = d.driver.Err() // of an object that was never destroyed
		}
		if err != nil {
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
