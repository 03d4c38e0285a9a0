package scenario

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
)

// withFile returns the pack of a scenario that names the file "data.png", which has those bytes.
func withFile(t *testing.T, text string, data []byte) []byte {
	t.Helper()
	return forged(t, duel, func(o *origin, _ *catalogueTexts) {
		o.text, o.inputs.paths["data.png"], o.inputs.kept.files["data.png"] = []byte(text), "data.png", data
	})
}

const mustered = `version = 1
map.size = [200, 120]
nation = [{ name = "Red" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "data.png" }]`

func FuzzRoster(f *testing.F) {
	f.Add([]byte("x,y,goal_x,goal_y\n1,2,3,4\r\n\"5.5\",6e1,,\n# note\nTotal,1"))
	f.Add([]byte("\ufeffsep=;\nName;X (m);Y\n\"a\"\"b\";1,5;2\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Unpack("a.save", withFile(t, mustered, data))
		if err != nil {
			return
		}
		army := s.Armies[0]
		if army.Count == 0 || len(army.Starts) != army.Count || army.Goals != nil && len(army.Goals) != army.Count {
			t.Errorf("it has %d units, %d starts and %d goals", army.Count, len(army.Starts), len(army.Goals))
		}
		for _, p := range slices.Concat(army.Starts, army.Goals) {
			if p.X < 0 || p.Y < 0 || p.X > s.Map.Size.X || p.Y > s.Map.Size.Y {
				t.Errorf("%v is off the map", p)
			}
		}
	})
}

// FuzzPicture reads one file both as heights and as the mask of a formation.
func FuzzPicture(f *testing.F) {
	picture := image.NewGray16(image.Rect(0, 0, 3, 2))
	copy(picture.Pix, "\xff\xff\x80\x00\xff")
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		f.Fatal(err)
	}
	f.Add(file.Bytes())
	f.Add([]byte("BM\x3a\x00\x00\x00\x00\x00\x00\x00\x36\x00\x00\x00\x28\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00\x01\x00\x18\x00" + strings.Repeat("\x00", 24) + "\xff\xff\xff\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		wantSoundOrRefused(t, withFile(t, "version = 1\nmap = { size = [200, 120], heightmap = \"data.png\", heights = [0, 20] }", data))
		wantSoundOrRefused(t, withFile(t, strings.Replace(mustered, `roster = "data.png"`, `count = 9, at = [50, 50], formation = "data.png"`, 1), data))
	})
}

// pathsIn lists every value of a document, as a Change names it.
func pathsIn(n *node, path string) (paths []string) {
	for i, item := range n.items {
		key := `"` + item.key + `"`
		if item.key == "" {
			key = milli((i + 1) * 1000).String()
		}
		if i < 2 || item.key != "" { // the rest of a list is like its start
			paths = append(append(paths, path+key), pathsIn(item, path+key+".")...)
		}
	}
	return paths
}

// FuzzValues gets past the syntax that stops most mutations of a text: it puts a value at one key of a built-in scenario.
func FuzzValues(f *testing.F) {
	builtins := Builtins()
	for i, value := range []string{"0", "-1", "1e9", "0.0001", `""`, "[]", "{}", "[[0, 0], [0, 0]]", "true", `"$level"`, "[1e9, -1]", "nan", "2"} {
		f.Add(uint8(i), uint16(7*i), value)
	}
	f.Fuzz(func(t *testing.T, which uint8, place uint16, value string) {
		builtin := builtins[int(which)%len(builtins)]
		paths := pathsIn(parseDocument("", []byte(builtin.Text), &faultLog{}), "")
		wantSoundOrRefused(t, forged(t, duel, func(o *origin, _ *catalogueTexts) {
			o.text, o.changes = []byte(builtin.Text), []Change{{paths[int(place)%len(paths)], value}}
		}))
	})
}
