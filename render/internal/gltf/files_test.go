package gltf

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestBufferMayBeEmbeddedAfterAByteOrderMark(t *testing.T) {
	f := triangle()
	m, err := Parse("model.gltf", append([]byte(byteOrderMark+"\n"), f.set("buffers.0.uri", dataURI(f.bin)).json()...))
	if err != nil {
		t.Fatal(err)
	}
	wantAt(t, m, Rest, 0, corners...)
}

func TestFilesAreFoundBesideTheModel(t *testing.T) {
	for uri, name := range map[string]string{
		`"my%20b%C3%BCffer.bin"`: "in/my büffer.bin", `"100% plain.bin"`: "in/100% plain.bin", `"a%20b.bin"`: "in/a%20b.bin",
		`"../up.bin"`: "up.bin", `"parts\\a.bin"`: "in/parts/a.bin",
	} {
		folder, f := t.TempDir(), triangle()
		write(t, folder, name, f.bin)
		m, err := Load(write(t, folder, "in/model.gltf", f.set("buffers.0.uri", uri).json()))
		if err != nil {
			t.Fatal(err)
		}
		wantAt(t, m, Rest, 0, corners...)
	}
}

func TestDigestCoversEveryFile(t *testing.T) {
	t.Chdir(t.TempDir())
	f := triangle().textured(`{"uri":"skin.png"}`).set("buffers.0.uri", `"a.bin"`)
	write(t, ".", "model.gltf", f.json())
	seen := map[[32]byte]bool{}
	var m *Model
	for _, change := range []struct {
		name string
		data []byte
	}{{"a.bin", f.bin}, {"skin.png", pngOf(1, 1)}, {"skin.png", pngOf(2, 1)}, {"a.bin", append([]byte{1}, f.bin[1:]...)}} {
		write(t, ".", change.name, change.data)
		var err error
		if m, err = Load("model.gltf"); err != nil {
			t.Fatal(err)
		}
		if seen[m.Digest] {
			t.Errorf("a new %s left the digest as it was", change.name)
		}
		seen[m.Digest] = true
	}
	if again, err := Load("model.gltf"); err != nil || again.Digest != m.Digest {
		t.Errorf("the same files gave another digest, or %v", err)
	}
	if want := []string{"model.gltf", "./a.bin", "./skin.png"}; !slices.Equal(m.Files, want) {
		t.Errorf("files %q, want %q", m.Files, want)
	}
}

func TestParseFollowsNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	f := triangle().set("buffers.0.uri", `"a.bin"`)
	write(t, ".", "a.bin", f.bin)
	_, err := Parse("model.gltf", f.json())
	wantRefused(t, err, "model.gltf", "outside the model")
}

func TestBufferThatCannotBeHadIsRefused(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "short.bin", []byte("1234"))
	if err := os.Truncate(write(t, folder, "vast.bin", nil), mostBytes+1); err != nil {
		t.Fatal(err)
	}
	for uri, cause := range map[string]string{
		`"gone.bin"`:      `buffer 0: "gone.bin": there is no such file`,
		`"short.bin"`:     `buffer 0 ("short.bin") is truncated: it has 4 bytes of 72`,
		`"vast.bin"`:      "more than 1073741824 bytes",
		`"example:a.bin"`: "nothing is fetched",
		`"data:;base64"`:  "malformed",
		`null`:            "buffer 0 is missing",
	} {
		path := write(t, folder, "model.gltf", triangle().set("buffers.0.uri", uri).json())
		_, err := Load(path)
		wantRefused(t, err, path, cause)
	}
	for name, cause := range map[string]string{"gone.glb": "no such file", ".": "folder", "short.bin": "not a .glb or .gltf"} {
		_, err := Load(filepath.Join(folder, name))
		wantRefused(t, err, filepath.Join(folder, name), cause)
	}
}
