package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

const committed = "../../../render/internal/models/builtin"

// contents is a glTF binary with its numbers set apart, since CPUs that fuse a multiplication and an
// addition differ in their last bits.
type contents struct {
	Text    string
	Numbers []float64
	Shorts  []byte
}

func (c contents) matches(other contents) bool {
	return c.Text == other.Text && bytes.Equal(c.Shorts, other.Shorts) &&
		slices.EqualFunc(c.Numbers, other.Numbers, func(a, b float64) bool { return math.Abs(a-b) <= 1e-5 })
}

var number = regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]?\d+)?`)

func contentsOf(t *testing.T, glb []byte) (c contents) {
	t.Helper()
	const jsonStart, chunkHeader, float = 20, 8, 5126
	jsonEnd := jsonStart + binary.LittleEndian.Uint32(glb[12:])
	text, data := bytes.TrimSpace(glb[jsonStart:jsonEnd]), glb[jsonEnd+chunkHeader:]
	c.Text = number.ReplaceAllStringFunc(string(text), func(s string) string {
		value, _ := strconv.ParseFloat(s, 64)
		c.Numbers = append(c.Numbers, value)
		return "#"
	})
	var doc struct {
		Accessors   []struct{ BufferView, ComponentType int }
		BufferViews []struct{ ByteOffset, ByteLength int }
	}
	if err := json.Unmarshal(text, &doc); err != nil {
		t.Fatal(err)
	}
	for _, a := range doc.Accessors {
		view := doc.BufferViews[a.BufferView]
		values := data[view.ByteOffset:][:view.ByteLength]
		if a.ComponentType != float {
			c.Shorts = append(c.Shorts, values...)
			continue
		}
		for ; len(values) > 0; values = values[4:] {
			c.Numbers = append(c.Numbers, float64(math.Float32frombits(binary.LittleEndian.Uint32(values))))
		}
	}
	return c
}

func folderContents(t *testing.T, folder string) map[string]contents {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]contents{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".glb" {
			continue
		}
		glb, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		found[entry.Name()] = contentsOf(t, glb)
	}
	return found
}

func TestCommittedModelsAreNotStale(t *testing.T) {
	folder := t.TempDir()
	if err := write(folder); err != nil {
		t.Fatal(err)
	}
	have, want := folderContents(t, committed), folderContents(t, folder)
	for name := range want {
		if !have[name].matches(want[name]) {
			t.Errorf("%s is stale; run go generate ./tools/internal/armoury", name)
		}
		delete(have, name)
	}
	for name := range have {
		t.Errorf("nothing generates %s; remove it", name)
	}
}
