package shaders

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func folderOf(t *testing.T, contents map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range contents {
		file := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func libraryOf(t *testing.T, contents map[string]string) *Library {
	t.Helper()
	l, err := Open(folderOf(t, contents))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func source(name string) string { return string(Sources()[name]) }

func changed(t *testing.T, name, from, to string) string {
	t.Helper()
	if !strings.Contains(source(name), from) {
		t.Fatalf("%s has no %q", name, from)
	}
	return strings.Replace(source(name), from, to, 1)
}

func TestCommentsSpacingAndLineEndsAreNoEdit(t *testing.T) {
	restyle := strings.NewReplacer("\n", " /* a // b */\r\n", "; };", " ;};", " == ", "==")
	contents := map[string]string{"avoid.comp~": "", "crowd/.#avoid.comp": "", "crowd/#avoid.comp#": "", "walls.comp.bak": "", ".git/x.comp": ""}
	for name, text := range Sources() {
		contents[name] = "\uFEFF/* mine,\r\nbuffer A {\r\n*/\r\n" + restyle.Replace(string(text))
	}
	clone, err := Open(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []*Library{libraryOf(t, contents), clone} {
		if l.Digest() != (*Library)(nil).Digest() || len(l.Digest()) != 16 || l.Edited() != nil || l.Warnings() != nil || l.Lookup("avoid.comp").SPIRV == nil {
			t.Errorf("%s has the digest %s, the edits %q and the warnings %q", l.Folder(), l.Digest(), l.Edited(), l.Warnings())
		}
	}
}

func TestEditReachesJustTheShadersThatIncludeIt(t *testing.T) {
	l := libraryOf(t, map[string]string{
		"workgroup.glsl": "#include \"mine/extra.glsl\"\n" + source("scan/workgroup.glsl"), "mine/extra.glsl": "const uint EXTRA = 1u;",
		"mine/for_later.glsl": "const uint LATER = 1u;",
	})
	if scan := l.Lookup("scan.comp"); scan.SPIRV != nil || scan.Name != "scan/scan.comp" || !strings.Contains(scan.GLSL, l.Folder()+"/mine/extra.glsl\"\nconst uint EXTRA") {
		t.Errorf("got %s, with %d bytes of SPIR-V:\n%s", scan.Name, len(scan.SPIRV), scan.GLSL)
	}
	if sum := l.Lookup("sum.comp"); sum.SPIRV == nil || sum.GLSL != Lookup("sum.comp").GLSL {
		t.Error("sum.comp is not the built-in one")
	}
	if want := []string{l.Folder() + "/mine/extra.glsl", l.Folder() + "/workgroup.glsl"}; !slices.Equal(l.Edited(), want) || l.Digest() == new(Library).Digest() {
		t.Errorf("got the edits %q and the digest %s", l.Edited(), l.Digest())
	}
}

func TestFaultsInAFolderAreNamed(t *testing.T) {
	for want, contents := range map[string]map[string]string{
		"has no .comp, .vert, .frag or .glsl file":                                   {"avoid.comp.txt": ""},
		"aviod.comp: there is no such shader; did you mean crowd/avoid.comp?":        {"aviod.comp": ""},
		"grid/Avoid.COMP: there is no such shader; did you mean crowd/avoid.comp?":   {"grid/Avoid.COMP": ""},
		"arithmetc.glsl: no shader includes it; did you mean base/arithmetic.glsl?":  {"base/arithmetc.glsl": ""},
		"did you mean base/records.glsl or building/records.glsl or":                 {"records.glsl": ""},
		"also stands for crowd/walls.comp":                                           {"walls.comp": "", "crowd/walls.comp": ""},
		"one folder too deep for crowd/walls.comp":                                   {"shaders/crowd/walls.comp": ""},
		"walls.comp: it is not plain text":                                           {"walls.comp": "\xff\xfe/\x00/\x00"},
		"a shader may have 1048576":                                                  {"walls.comp": strings.Repeat(" ", largestFile+1)},
		`walls.comp:2: there is no file "query.glsl" to include; did you mean grid/`: {"walls.comp": "\n#include \"query.glsl\""},
		"walls.comp:1: a block has a line to itself":                                 {"walls.comp": "buffer Hemmed {\nuint hemmed[];\n};"},
		"struct ScanParams is shared with Go, and must keep its fields (uint runs)":  {"scan/records.glsl": changed(t, "scan/records.glsl", "uint runs;", "uint more;\nuint runs;")},
		"its workgroup size, 48, must be that of scan/scan.comp too":                 {"sum.comp": "#define LANES 48\n" + source("scan/sum.comp")},
		"its workgroup size, 32, must be that of":                                    {"sum.comp": "#define LANES 32\n", "scan.comp": "#define LANES 64\n"},
	} {
		if _, err := Open(folderOf(t, contents)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for folder, want := range map[string]string{"absent": "no such folder", "crowd/avoid.comp": "it is a file"} {
		if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", folder, err, want)
		}
	}
}

func TestEditsThatReachFurtherAreWarnedOf(t *testing.T) {
	l := libraryOf(t, map[string]string{
		"scan/records.glsl": changed(t, "scan/records.glsl", "16u", "8u"),
		"walls.comp":        "#define LANES 64\n" + source("crowd/walls.comp"),
		"spill.comp":        changed(t, "field/spill.comp", "LANES 32", "LANES 16"),
	})
	for _, want := range []string{"SCAN_RUN was changed, but is still 16", "crowd/avoid.comp must have the same workgroup size", "is right only with 32"} {
		if !strings.Contains(strings.Join(l.Warnings(), "\n"), want) {
			t.Errorf("got %q, want %s", l.Warnings(), want)
		}
	}
	if !strings.Contains(l.Lookup("avoid.comp").GLSL, "#define LANES 64\n") {
		t.Error("avoid.comp did not follow walls.comp")
	}
}

func TestShadersThatCountWorkgroupsAreAllInTeams(t *testing.T) {
	for _, shader := range stages(t, ".comp") {
		paired := slices.Contains(slices.Concat(teams...), shader.Name)
		if strings.Contains(shader.GLSL, "groupsUpTo(place)") && !paired {
			t.Errorf("%s counts workgroups for another shader, and is in no team", shader.Name)
		}
	}
}
