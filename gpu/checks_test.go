package gpu

import "testing"

func TestStrictDevicePoisonsNewBuffers(t *testing.T) {
	b, err := openStrict(t).NewBuffer("b", 1)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, b, poison, poison, poison, poison)
}

func TestFailedCheckNamesItsProgramAndLineOnlyOnAStrictDevice(t *testing.T) {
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
		programOf(t, d, Buffers{"paints": bufferOf(t, d, "paints", 0)}, band...)
		programOf(t, d, nil, failing).Dispatch(1, nil)
		if err := d.Finish(); strict {
			wantError(t, err, "test/failing.comp:5:", "in program failing")
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestStrictDeviceReportsTheDriversOwnMessage(t *testing.T) {
	d := openDevice(t, Options{Strict: true})
	d.driver.Fill(bufferOf(t, d, "b", 0).handle, 0, 1<<20, 0)
	wantError(t, d.Err(), "OpenGL: ")
}
