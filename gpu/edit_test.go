package gpu

import (
	"errors"
	"strings"
	"testing"
)

// edit returns a lookup of shaders whose text has had pairs of replacements.
func edit(shader Shader, pairs ...string) func(string) Shader {
	return func(string) Shader {
		return Shader{Name: shader.Name, GLSL: strings.NewReplacer(pairs...).Replace(shader.GLSL)}
	}
}

func TestEditedShadersServeOpenAndLaterProgramsUntilTheyAreTakenBack(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		buffers := Buffers{"source": bufferOf(t, d, "source", 1, 2, 3, 4), "result": bufferOf(t, d, "result", 0, 0, 0, 0)}
		open := programOf(t, d, buffers, add)
		programOf(t, d, buffers, add).Close()
		// The edit drops a buffer, and halves the workgroup.
		const source = "layout(std430, binding = 1) readonly buffer Source { uint source[]; };"
		if err := d.UseShaders(edit(add, source, "", "source[gl_GlobalInvocationID.x]", "100u", "size_x = 4", "size_x = 2")); err != nil {
			t.Fatal(err)
		}
		open.Dispatch(4, word(1))
		wantWords(t, buffers["result"], 101, 101, 101, 101)
		programOf(t, d, buffers, add).Dispatch(2, word(2))
		wantWords(t, buffers["result"], 102, 102, 101, 101)

		if err := d.UseShaders(nil); err != nil || open.GroupSize() != 4 {
			t.Fatalf("the workgroup has %d invocations: %v", open.GroupSize(), err)
		}
		open.Dispatch(4, word(1))
		wantWords(t, buffers["result"], 2, 3, 4, 5)
	})
}

func TestOneFaultyEditLeavesEveryProgramAsItWas(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		const params = "layout(std140, binding = 0) uniform Params { uint params; };"
		other := edit(add, params, "const uint params = 0u;")("")
		other.Name = "test/other.comp"
		d := openStrict(t)
		buffers := Buffers{"source": bufferOf(t, d, "source", 1, 2, 3, 4), "result": bufferOf(t, d, "result", 0, 0, 0, 0)}
		first := programOf(t, d, buffers, add)
		programOf(t, d, buffers, other)
		for want, faulty := range map[string]func(string) Shader{
			"test/other.comp:6:":                 edit(other, "+ params", "+ oops"),
			`no buffer named "absent"`:           edit(other, "source[", "absent["),
			"declares params, and is given none": edit(other, "const uint params = 0u;", params),
		} {
			err := d.UseShaders(func(name string) Shader {
				if name == "add.comp" {
					return edit(add, "+ params", "* params")(name)
				}
				return faulty(name)
			})
			if wantError(t, err, want); !errors.Is(err, ErrEditedShader) {
				t.Errorf("%v is not the fault of an edit", err)
			}
			first.Dispatch(4, word(10))
			wantWords(t, buffers["result"], 11, 12, 13, 14)
		}
		programOf(t, d, buffers, other)
	})
}
