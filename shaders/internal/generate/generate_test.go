package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const shadersFolder = "../.."

func TestGeneratedFilesAreNotStale(t *testing.T) {
	sources := os.DirFS(shadersFolder)
	want, err := twins(sources)
	if err != nil {
		t.Fatal(err)
	}
	wantModules := map[string]bool{}
	want[sumsFile], err = eachCompute(sources, func(name, _ string) error {
		wantModules["spirv/"+path.Base(name)+".spv"] = true
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range want {
		if got, err := os.ReadFile(filepath.Join(shadersFolder, name)); err != nil || !bytes.Equal(got, data) {
			t.Errorf("%s is stale: run go generate ./shaders", name)
		}
	}
	names, _ := fs.Glob(sources, "spirv/*.spv")
	modules := map[string]bool{}
	for _, name := range names {
		modules[name] = true
	}
	if diff := cmp.Diff(wantModules, modules); diff != "" {
		t.Errorf("run go generate ./shaders (-missing +left over):\n%s", diff)
	}
}

func TestOnlyAChangeOfCodeMakesSPIRVStale(t *testing.T) {
	original := code("int a = 1; // one\n")
	if code("// reworded\n  int a =\n1;\n") != original || code("int a = 2; // one\n") == original {
		t.Errorf("the code of a shader is taken to be %q", original)
	}
}

func TestTwinHasTheLayoutAndConstantsOfItsGLSL(t *testing.T) {
	got, err := translate("const uint SLOT_MASK = 0xFFu;\nconst int LEAST = -3;\nstruct Row {\n    ivec2 at; // a place\n    uint id;\n    float unused;\n};\n")
	want := "const (\nSlotMask = 0xFF\nLeast = -3\n)\n\ntype Row struct {\nAt [2]int32\nID uint32\n_ float32\n}\n\nconst SizeOfRow = 16\n"
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestCompilerErrorGivesTheFileAndLineAsWritten(t *testing.T) {
	_, err := compile(t.TempDir(), "a.comp", "#version 430\n//#line 7 \"base/b.glsl\"\nint x = nonsense;\n")
	if err == nil || !strings.Contains(err.Error(), "base/b.glsl:7") {
		t.Errorf("got %v", err)
	}
}
