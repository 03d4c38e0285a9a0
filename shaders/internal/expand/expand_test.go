package expand

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func expanded(main string, others map[string]string) (string, error) {
	files := fstest.MapFS{"main.comp": {Data: []byte(main)}}
	for name, text := range others {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	text, err := Shader(files, "main.comp")
	return strings.TrimPrefix(text, "#version 430\n"+withinMacro), err
}

func TestEachFileIsIncludedOnceAndItsLinesAreMarked(t *testing.T) {
	got, err := expanded("first\r\n#include \"a.glsl\"\r\n#include \"b.glsl\"\r\nlast\r\n", map[string]string{
		"a.glsl": "#include \"b.glsl\"\na\n",
		"b.glsl": "#include \"a.glsl\"\nb\nb again\n",
	})
	want := `//#line 1 "main.comp"
first
//#line 2 "b.glsl"
b
b again
//#line 2 "a.glsl"
a
//#line 4 "main.comp"
last
`
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestBindingsAreOneSequenceOfParametersStorageUniformsAndTextures(t *testing.T) {
	got, err := expanded(`readonly buffer Lives { int lives[]; };
uniform Now { Clock clock; };
buffer Counts { uint counts[]; };
uniform Params { Pass params; };
writeonly buffer Next { uint next[]; };
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"layout(std140, binding = 0) uniform Params",
		"layout(std430, binding = 1) buffer Counts",
		"layout(std430, binding = 2) writeonly buffer Next",
		"layout(std140, binding = 3) uniform Now",
		"layout(binding = 4) uniform usamplerBuffer lives_x1;",
	} {
		if !strings.Contains(got, "\n"+want) {
			t.Errorf("no line starts with %q in\n%s", want, got)
		}
	}
}

func TestOnlyIndicesIntoBuffersAreChecked(t *testing.T) {
	const declarations = "buffer A { uint a[]; };\nreadonly buffer B { uint b[]; };\n"
	for line, want := range map[string]string{
		"a[i] = 1u;":            "a[WITHIN(i, a.length())] = 1u;",
		"a[b[i]]++;":            "a[WITHIN(b_at(WITHIN(i, uint(textureSize(b_x1)) / 1u)), a.length())]++;",
		"local[a[row[0]]];":     "local[a[WITHIN(row[0], a.length())]];",
		"x.a[i] + data[i];":     "x.a[i] + data[i];",
		"return; // a[unclosed": "return; ",
	} {
		got, err := expanded(declarations+line, nil)
		if err != nil || !strings.HasSuffix(got, "\n"+want+"\n") {
			t.Errorf("%s: got %v\n%swant %s", line, err, got, want)
		}
	}
}

func TestFaultsGiveTheirFileAndLine(t *testing.T) {
	const declaration = "};\nreadonly buffer Rows { Row rows[]; };\n"
	for source, want := range map[string]string{
		"\n#include \"gone.glsl\"\n":                     "main.comp:2: open gone.glsl",
		"buffer A { uint a[]; };\na[1 +\n2];\n":          "main.comp:2: an index into a buffer must end on its line",
		declaration:                                      "main.comp:2: there is no struct Row",
		"struct Row {\nint a;\nivec2 b;\n" + declaration: "main.comp:5: struct Row has padding before b",
		"struct Row {\nivec2 a;\nint b;\n" + declaration: "main.comp:5: struct Row has padding at its end",
		"struct Row {\nivec3 a;\n" + declaration:         "main.comp:4: struct Row: ivec3 is not a scalar or a vector of 2 or 4",
		"struct Row {\nint a, b;\n" + declaration:        `main.comp:4: struct Row: "int a, b;" is not one field`,
	} {
		if _, err := expanded(source, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
