package gpu

import (
	"slices"
	"testing"
)

func TestEachDispatchSeesItsOwnParameters(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		source, result := bufferOf(t, d, "source", 0, 1, 2, 3), bufferOf(t, d, "result", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"source": source, "result": result}, add)
		for i := range uint32(5000) {
			p.Dispatch(4, word(i))
			source.Swap(result)
		}
		wantWords(t, source, 12497500, 12497501, 12497502, 12497503)
	})
}

func TestDispatchRunsWholeWorkgroupsAndNoneForNothing(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		result := bufferOf(t, d, "result", make([]uint32, 12)...)
		p := programOf(t, d, Buffers{"source": bufferOf(t, d, "source", make([]uint32, 12)...), "result": result}, add)
		p.Dispatch(5, word(1))
		p.Dispatch(0, word(2))
		wantWords(t, result, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0)
	})
}

func TestAnIndirectDispatchRunsTheGroupsThatAnEarlierOneCounted(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		groups, result := bufferOf(t, d, "groups", 0, 0, 0, 0), bufferOf(t, d, "result", make([]uint32, 12)...)
		programOf(t, d, Buffers{"source": bufferOf(t, d, "shape", 1, 0, 0, 0), "result": groups}, add).Dispatch(4, word(1))
		programOf(t, d, Buffers{"source": bufferOf(t, d, "source", make([]uint32, 12)...), "result": result}, add).DispatchIndirect(groups, word(7))
		wantWords(t, result, 7, 7, 7, 7, 7, 7, 7, 7, 0, 0, 0, 0)
	})
}

func TestDispatchFoldsPast65535Groups(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		for _, groups := range []int{65535, 65536, 2*65535 + 1} {
			visits := bufferOf(t, d, "visits", make([]uint32, groups+4)...)
			programOf(t, d, Buffers{"visits": visits}, Shader{Name: "visit.comp", GLSL: `#version 430
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Visits { uint visits[]; };
void main() { atomicAdd(visits[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x], 1u); }
`}).Dispatch(groups, nil)
			if i := slices.IndexFunc(wordsOf(t, visits)[:groups], func(n uint32) bool { return n != 1 }); i >= 0 {
				t.Errorf("group %d of %d did not run once", i, groups)
			}
		}
	})
}

func TestShadersReadBuffersAsTexelsAndUniforms(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		words, result := bufferOf(t, d, "words", 1, 2, 3, 4, 5, 6, 7, 8), bufferOf(t, d, "result", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"ones": words, "twos": words, "fours": words, "row": words, "result": result},
			Shader{Name: "views.comp", GLSL: `#version 430
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Result { uvec4 result[]; };
layout(std140, binding = 2) uniform Row { uvec4 row; };
layout(binding = 3) uniform usamplerBuffer ones_x1;
layout(binding = 4) uniform usamplerBuffer twos_x2;
layout(binding = 5) uniform usamplerBuffer fours_x4;
void main() { result[0] = uvec4(texelFetch(ones_x1, 1).x, texelFetch(twos_x2, 1).y, texelFetch(fours_x4, 1).w, row.z); }
`})
		p.Dispatch(1, nil)
		wantWords(t, result, 2, 4, 8, 3)
	})
}

func TestOptionsReachShadersAsMacros(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{GroupSize: 64, Reverse: true})
		result := bufferOf(t, d, "result", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"result": result}, Shader{Name: "macros.comp", GLSL: `#version 430
layout(local_size_x = GROUP_SIZE) in;
layout(std430, binding = 1) buffer Result { uint result[]; };
void main() { atomicAdd(result[0], uint(REVERSED)); }
`})
		p.Dispatch(1, nil)
		wantWords(t, result, 64, 0, 0, 0)
		if p.GroupSize() != 64 {
			t.Errorf("its workgroup has %d invocations", p.GroupSize())
		}
	})
}

func TestShaderErrorGivesItsFileAndLine(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{Strict: true, Reverse: true})
		_, err := d.NewProgram(nil, Shader{Name: "crowd/broken.comp", GLSL: "#version 430\nlayout(local_size_x = 1) in;\n\nvoid main() { nonsense; }\n"})
		wantError(t, err, "crowd/broken.comp:4:", "nonsense")
		_, err = d.NewProgram(nil, Shader{Name: "a.comp", GLSL: "#version 430\n//#line 40 \"base/included.glsl\"\n\nint x = nonsense;\n"})
		wantError(t, err, "base/included.glsl:41:")
		if backend == GL {
			_, err = d.NewProgram(Buffers{"paints": bufferOf(t, d, "paints", 0)}, band[0], Shader{Name: "b.frag", GLSL: "#version 430\nint x = nonsense;\n"})
			wantError(t, err, "b.frag:2:")
		}
		if err := d.Err(); err != nil {
			t.Errorf("a shader's error failed the device: %v", err)
		}
	})
}

func TestDispatchAndReadbackAllocateNothing(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{})
		source, result := bufferOf(t, d, "source", 0), bufferOf(t, d, "result", 0)
		p := programOf(t, d, Buffers{"source": source, "result": result}, add)
		r, err := d.NewReadback("r", 16)
		if err != nil {
			t.Fatal(err)
		}
		params := word(1)
		allocations := testing.AllocsPerRun(10, func() {
			source.Fill(0)
			source.Write(0, params)
			p.Dispatch(1, params)
			r.Start(result)
			err = r.Await(params)
		})
		if allocations != 0 || err != nil {
			t.Errorf("%v allocations, %v", allocations, err)
		}
	})
}

func TestShadersSeeTheLengthOfEachBuffer(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		words, result := bufferOf(t, d, "words", make([]uint32, 20)...), bufferOf(t, d, "result", make([]uint32, 8)...)
		programOf(t, d, Buffers{"ones": words, "fours": words, "result": result}, Shader{Name: "lengths.comp", GLSL: `#version 430
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Result { ivec4 result[]; };
layout(binding = 2) uniform usamplerBuffer ones_x1;
layout(binding = 3) uniform usamplerBuffer fours_x4;
void main() { result[0] = ivec4(result.length(), textureSize(ones_x1), textureSize(fours_x4), gl_NumWorkGroups.x); }
`}).Dispatch(1, nil)
		wantWords(t, result, 2, 20, 5, 1, 0, 0, 0, 0)
	})
}

func TestTheEndOfALargeBufferCanBeReadAsTexelsAndItsStartAsUniforms(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		large, err := d.NewBuffer("large", min(d.Info().MaxBuffer, 256<<20))
		if err != nil {
			t.Fatal(err)
		}
		large.Write(0, word(9))
		large.Write(large.Size()-16, Bytes([]uint32{1, 2, 3, 4}))
		result := bufferOf(t, d, "result", 0, 0, 0, 0)
		programOf(t, d, Buffers{"row": large, "ones": large, "fours": large, "result": result}, Shader{Name: "ends.comp", GLSL: `#version 430
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Result { uvec4 result[]; };
layout(std140, binding = 2) uniform Row { uvec4 row; };
layout(binding = 3) uniform usamplerBuffer ones_x1;
layout(binding = 4) uniform usamplerBuffer fours_x4;
void main() {
    int words = textureSize(ones_x1);
    result[0] = uvec4(row.x, texelFetch(ones_x1, words - 3).x, texelFetch(fours_x4, (words >> 2) - 1).z, words);
}
`}).Dispatch(1, nil)
		wantWords(t, result, 9, 2, 3, uint32(large.Size()/4))
	})
}

func TestQueuedWorkOutlivesTheObjectsThatItUses(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		result := bufferOf(t, d, "result", 0, 0, 0, 0)
		source := bufferOf(t, d, "source", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"source": source, "result": result}, add)
		for range 40 { // each round has a new buffer, and so new descriptors
			p.Dispatch(4, word(1))
			source.Swap(result)
			fresh := bufferOf(t, d, "fresh", 0, 0, 0, 0)
			result.Swap(fresh)
			fresh.Close()
			abandoned, err := d.NewReadback("abandoned", 16)
			if err != nil {
				t.Fatal(err)
			}
			abandoned.Start(source)
			abandoned.Start(source)
			abandoned.Close()
		}
		p.Dispatch(4, word(2))
		p.Close()
		source.Close()
		wantWords(t, result, 42, 42, 42, 42)
	})
}
