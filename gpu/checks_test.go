package gpu

import "testing"

func TestStrictDevicePoisonsNewBuffers(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		b, err := openStrict(t).NewBuffer("b", 1)
		if err != nil {
			t.Fatal(err)
		}
		wantWords(t, b, poison, poison, poison, poison)
	})
}

func TestFailedCheckNamesItsProgramAndLineOnlyOnAStrictDevice(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		failing := Shader{Name: "test/failing.comp", GLSL: `#version 430
layout(local_size_x = 1) in;
#ifdef CHECKED
layout(std430, binding = 1) buffer FailedCheck { uint failedCheck[]; };
void main() { atomicMax(failedCheck[0], CHECKED << 16 | uint(__LINE__)); }
#else
void main() {}
#endif
`}
		for _, strict := range []bool{false, true} {
			d := openDevice(t, Options{Strict: strict})
			programOf(t, d, Buffers{"source": bufferOf(t, d, "source", 0), "result": bufferOf(t, d, "result", 0)}, add)
			p := programOf(t, d, nil, failing)
			p.Dispatch(1, nil)
			p.Dispatch(1, nil)
			p.Dispatch(1, nil) // with no barrier between, which atomics do not need
			if err := d.Finish(); strict {
				wantError(t, err, "test/failing.comp:5:", "in program failing")
			} else if err != nil {
				t.Error(err)
			}
		}
	})
}

func TestStrictDeviceReportsTheDriversOwnMessage(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{Strict: true})
		d.driver.Copy(bufferOf(t, d, "to", 0).handle, 0, bufferOf(t, d, "from", 0).handle, 0, 1<<20)
		wantError(t, d.Err(), map[string]string{GL: "OpenGL: ", Vulkan: "Vulkan: "}[backend])
	})
}
