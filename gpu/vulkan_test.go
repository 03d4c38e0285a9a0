package gpu

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// careless is a back end whose barriers are lost.
type careless struct{ driver.Device }

func (careless) Barrier() {}

func reader(declaration, value string) Shader {
	return Shader{Name: "reader.comp", GLSL: "#version 430\nlayout(local_size_x = 1) in;\n" +
		"layout(std430, binding = 1) writeonly buffer Result { uint result[]; };\n" + declaration + "\nvoid main() { result[0] = " + value + "; }\n"}
}

// The layer sees neither a shader's write after another write, nor that an atomic writes.
func TestStrictVulkanCatchesEachKindOfMissingBarrier(t *testing.T) {
	type stage struct {
		d       *Device
		a, b, c *Buffer
		pass    func(shader Shader, source, result *Buffer)
	}
	texels := reader("layout(binding = 2) uniform usamplerBuffer source_x1;", "texelFetch(source_x1, 0).x")
	uniforms := reader("layout(std140, binding = 2) uniform Source { uint source; };", "source")
	backend = Vulkan
	defer func() { backend = GL }()
	for _, test := range []struct {
		name, hazard string
		commands     func(stage)
	}{
		{"storage after a pass", "READ-AFTER-WRITE", func(s stage) { s.pass(add, s.a, s.b); s.pass(add, s.b, s.c) }},
		{"texels after a pass", "READ-AFTER-WRITE", func(s stage) { s.pass(add, s.a, s.b); s.pass(texels, s.b, s.c) }},
		{"uniforms after an upload", "READ-AFTER-WRITE", func(s stage) { s.a.Write(0, word(1)); s.pass(uniforms, s.a, s.b) }},
		{"a pass after a read", "WRITE-AFTER-READ", func(s stage) { s.pass(texels, s.a, s.b); s.pass(add, s.c, s.a) }},
		{"a fill after a read", "WRITE-AFTER-READ", func(s stage) { s.pass(add, s.a, s.b); s.a.Fill(0) }},
		{"a fill after a pass", "WRITE-AFTER-WRITE", func(s stage) { s.pass(add, s.a, s.b); s.b.Fill(0) }},
		{"a readback after a pass", "READ-AFTER-WRITE", func(s stage) { s.pass(add, s.a, s.b); _ = s.b.Read(0, word(0)) }},
		{"groups after a pass", "READ-AFTER-WRITE", func(s stage) {
			s.pass(add, s.a, s.b)
			programOf(t, s.d, Buffers{"source": s.a, "result": s.c}, add).DispatchIndirect(s.b, word(0))
		}},
		{"across submissions", "READ-AFTER-WRITE", func(s stage) { s.pass(add, s.a, s.b); s.d.driver.Flush(); s.pass(add, s.b, s.c) }},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := openDevice(t, Options{Strict: true})
			s := stage{d: d, a: bufferOf(t, d, "a", 1, 1, 1, 1), b: bufferOf(t, d, "b", 1, 1, 1, 1), c: bufferOf(t, d, "c", 1, 1, 1, 1)}
			s.pass = func(shader Shader, source, result *Buffer) {
				programOf(t, d, Buffers{"source": source, "result": result}, shader).Dispatch(1, word(0))
			}
			if test.commands(s); d.Finish() != nil {
				t.Fatalf("with its barriers: %v", d.Err())
			}
			d.driver.Barrier()
			d.driver = careless{d.driver}
			test.commands(s)
			d.driver.Finish() // Device.Finish would add a hazard of its own
			wantError(t, d.driver.Err(), "SYNC-HAZARD-"+test.hazard)
		})
	}
}

func TestStrictVulkanNeedsItsLayer(t *testing.T) {
	t.Setenv("VK_LAYER_PATH", t.TempDir())
	wantError(t, errorOf(Open(Options{Backend: Vulkan, Strict: true})), "VK_LAYER_KHRONOS_validation", "vulkan-validationlayers")
}

func TestMissingVulkanDriverSaysWhatToInstall(t *testing.T) {
	t.Setenv("VK_DRIVER_FILES", filepath.Join(t.TempDir(), "absent.json"))
	t.Setenv("VK_ICD_FILENAMES", filepath.Join(t.TempDir(), "absent.json"))
	wantError(t, errorOf(Open(Options{Backend: Vulkan})), "found the Vulkan loader, but no driver", "apt install libvulkan1 mesa-vulkan-drivers")
}

func TestVulkanRefusesWhatItCannotRunWithoutFailingTheDevice(t *testing.T) {
	onVulkan(t, func(t *testing.T) {
		d := openStrict(t)
		buffers := Buffers{"paints": bufferOf(t, d, "paints", 0), "result": bufferOf(t, d, "result", 0)}
		program := func(s Shader) error { return errorOf(d.NewProgram(buffers, s)) }
		wide := reader("", "1u")
		wide.GLSL = strings.Replace(wide.GLSL, "local_size_x = 1", "local_size_x = 256, local_size_y = 256", 1)
		wantError(t, errorOf(d.NewTarget("t", 1, 1, 1)), "vulkan back end cannot draw")
		wantError(t, errorOf(d.NewProgram(buffers, band...)), "vulkan back end cannot draw")
		wantError(t, errorOf(d.NewReadback("vast", 1<<60)), "no room")
		wantError(t, program(wide), "invocations in a workgroup", "needs 65536")
		wantError(t, program(reader("shared uvec4 heap[65536];", "heap[0].x")), "bytes of shared memory", "needs 1048576")
		wantError(t, program(reader("layout(binding = 2) uniform usampler2D picture;", "texelFetch(picture, ivec2(0), 0).x")), "binding 2 is not a buffer")
		t.Setenv("PATH", t.TempDir())
		wantError(t, program(reader("", "12345u")), "needs glslangValidator", "glslang-tools")
	})
}

func TestVulkanFailsADispatchWhoseBindingHasNoBuffer(t *testing.T) {
	onVulkan(t, func(t *testing.T) {
		d := openDevice(t, Options{})
		hidden := reader("layout(binding=2,std430) buffer Hidden { uint hidden[]; };", "hidden[0]")
		programOf(t, d, Buffers{"result": bufferOf(t, d, "result", 0)}, hidden).Dispatch(1, nil)
		wantError(t, d.Finish(), "program reader uses binding 2, which is given no buffer")
	})
}

func TestVulkanTimersRiseAndNeverShowAnEarlierReading(t *testing.T) {
	onVulkan(t, func(t *testing.T) {
		d, last := openStrict(t).driver, time.Duration(-1)
		for range 3 {
			for _, timer := range []int{driver.Timers - 1, 0, 1, 0} {
				d.Stamp(timer)
				if _, ready := d.Stamped(timer); ready {
					t.Errorf("timer %d is ready before it was sent", timer)
				}
			}
			d.Finish()
			for _, timer := range []int{driver.Timers - 1, 1, 0} {
				taken, ready := d.Stamped(timer)
				if !ready || taken < last {
					t.Errorf("timer %d reads %v, %v, after %v", timer, taken, ready, last)
				}
				last = taken
			}
			time.Sleep(2 * time.Millisecond)
			last += time.Millisecond
		}
	})
}
