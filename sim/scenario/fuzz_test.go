package scenario

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/myriad-sim/myriad/navmesh"
)

// unpromoted are the built-in catalogues without the levels that take most of the time of reading a small scenario.
var unpromoted = sync.OnceValue(func() *catalogues {
	texts := shipped().texts
	texts.units = regexp.MustCompile(`(?m)^promotions = \d+`).ReplaceAllString(texts.units, "promotions = 0")
	return readCatalogues(texts, nil)
})

// smallScenarios returns a few that between them have most kinds of table.
func smallScenarios(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("testdata/small/*.toml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// wantClear holds an error, if there is one, to the form that users are promised.
func wantClear(t *testing.T, err error) {
	t.Helper()
	faults, _ := errors.AsType[Faults](err)
	if err != nil && len(faults) == 0 {
		t.Fatalf("%v is no list of faults", err)
	}
	const longest = 4000
	for _, fault := range faults {
		if text := fault.Error(); fault.Cause == "" || len(text) > longest || strings.ContainsAny(text, "\n\r\x1b") {
			t.Fatalf("the fault is not one plain line: %.500q", text)
		}
	}
}

// allocatedBy returns how many bytes work takes, counting those that it lets go again.
func allocatedBy(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// wantFrugal fails if reading so many bytes takes memory out of proportion to them.
func wantFrugal(t *testing.T, size int, read func()) {
	t.Helper()
	const slack, ratio = 64 * mebibyte, 20_000 // a deflated bit can be a pixel of several bytes
	if taken := allocatedBy(read); taken > slack+ratio*size {
		t.Errorf("%d bytes took %d MiB", size, taken/mebibyte)
	}
}

// wantReadOrRefused reads a scenario that can name no file, and reports whether it is sound.
func wantReadOrRefused(t *testing.T, text string, changes ...Change) bool {
	o := &origin{file: "s.toml", text: []byte(text), changes: changes, builtins: unpromoted(), inputs: newInputs(contents{}, true)}
	s, err := o.read()
	if wantClear(t, err); err != nil {
		return false
	}
	units := 0
	for _, army := range s.Armies {
		if units += army.Count; int(army.Type) >= len(s.Types) || int(army.Nation) >= len(s.Nations) || army.Count < 0 {
			t.Errorf("%+v is of no type, nation or size", army)
		}
		wantOnMap(t, s.Map.Size, army.At)
	}
	for _, order := range s.Orders {
		wantOnMap(t, s.Map.Size, append(order.Via, order.To)...)
	}
	if units > MaxUnits || s.MaxUnits > MaxUnits {
		t.Errorf("it has %d units, and room for %d", units, s.MaxUnits)
	}
	return true
}

func wantOnMap(t *testing.T, size navmesh.Point, points ...navmesh.Point) {
	for _, p := range points {
		if p.X < 0 || p.Y < 0 || p.X > size.X || p.Y > size.Y {
			t.Errorf("%v is off the map", p)
		}
	}
}

func TestSeedsOfTheFuzzersAreSound(t *testing.T) {
	texts := smallScenarios(t)
	if len(texts) == 0 || slices.ContainsFunc(texts, func(text string) bool { return !wantReadOrRefused(t, text) }) {
		t.Errorf("not all of the %d can be read", len(texts))
	}
}

// FuzzDocument tries the syntax alone, which is quick.
func FuzzDocument(f *testing.F) {
	f.Add("a = 1\r\n[b.'c']\nd = [{ e = \"\\u00e9\" }, [1.5]]\n[[f]]\ng = two words\nh = [1,\ni = '''x\n'''\n[[f]]\n[f.j]\nk.l = 1979-05-27")
	f.Add("\xff\xfea\x00=\x001\x00")
	f.Fuzz(func(t *testing.T, raw string) {
		wantFrugal(t, len(raw), func() {
			var log faultLog
			if text, err := decodeText([]byte(raw)); err == nil && parseDocument("s.toml", text, &log) == nil && log.total == 0 {
				t.Error("there is neither a document nor a fault")
			}
			wantClear(t, log.err())
		})
	})
}

func FuzzScenario(f *testing.F) {
	for _, text := range smallScenarios(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { wantReadOrRefused(t, text) })
}

// FuzzChange tries what --set and a sweep give.
func FuzzChange(f *testing.F) {
	for _, c := range changes("army.west.at.1=7", `unit."a.b".health=2 * $level`, "order.1.when={ strength_below = 0.5 }", "sky.time=18:30") {
		f.Add(c.Key, c.Value)
	}
	f.Fuzz(func(t *testing.T, key, value string) { wantReadOrRefused(t, duel, Change{key, value}) })
}

// pathsIn lists every value of a document, as a Change names it.
func pathsIn(n *node, path string) (paths []string) {
	for i, item := range n.items {
		key := `"` + item.key + `"`
		if item.key == "" {
			key = milli((i + 1) * 1000).String()
		}
		paths = append(append(paths, path+key), pathsIn(item, path+key+".")...)
	}
	return paths
}

var awkwardValues = []string{
	"0", "-1", "2", "1e9", "0.0001", "nan", "9223372036854775807", "true", `""`, `"$level"`, `"1 / 0"`, `"a\nb\u001b"`,
	`"` + strings.Repeat("long ", 1000) + `"`, "[]", "{}", "[{}]", `[""]`, `["a\nb"]`, `{ "a\nb" = 1 }`, "[[0, 0], [0, 0]]", "[1e9, -1]",
}

// FuzzValues gets past the syntax that stops most mutations of a text: it puts a value at one key of a sound scenario.
func FuzzValues(f *testing.F) {
	texts := smallScenarios(f)
	paths := make([][]string, len(texts))
	for i, text := range texts {
		paths[i] = pathsIn(parseDocument("", []byte(text), &faultLog{}), "")
	}
	for i, value := range awkwardValues {
		f.Add(uint8(i), uint8(7*i), value)
	}
	f.Fuzz(func(t *testing.T, which, place uint8, value string) {
		i := int(which) % len(texts)
		wantReadOrRefused(t, texts[i], Change{paths[i][int(place)%len(paths[i])], value})
	})
}

func FuzzBehaviour(f *testing.F) {
	const wilds = "version = 1\nmap.size = [80, 60]\nherd = [{ species = 'hare', count = 2 }]\n[species.hare]\n"
	f.Add(`{ selector = ["bask", { limit = 10, do = "run prey" }, "idle"] }`, `{ sequence = ["sunny", "walk nearby for 3", { repeat = 2, do = "look" }] }`, "alarm")
	f.Fuzz(func(t *testing.T, behaviour, tree, when string) {
		wantReadOrRefused(t, wilds+"transitions = [{ from = 'alert', to = 'fleeing', when = '"+when+"' }]\nbehaviour.content = "+behaviour+"\n[tree]\nbask = "+tree)
	})
}

func FuzzRoster(f *testing.F) {
	f.Add([]byte("x,y,goal_x,goal_y\n1,2,3,4\r\n\"5.5\",6e1,,\n# note\nTotal,1"))
	f.Add([]byte("\ufeffsep=;\nName;X (m);Y\n\"a\"\"b\";1,5;2\n"))
	field := &ground{Layout: navmesh.Layout{Size: millimetres(200_000, 120_000), Cell: navmesh.Metre}}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := decodeText(data)
		if err != nil {
			return
		}
		var log faultLog
		var units roster
		wantFrugal(t, len(data), func() { units = parseRoster("r.csv", text, field, &log) })
		if wantClear(t, log.err()); log.total == 0 && (len(units.starts) == 0 || units.goals != nil && len(units.goals) != len(units.starts)) {
			t.Errorf("it has %d starts and %d goals", len(units.starts), len(units.goals))
		}
		wantOnMap(t, field.Size, slices.Concat(units.starts, units.goals)...)
	})
}

// FuzzPicture reads one file as heights, as the mask of a formation and as that of a paint.
func FuzzPicture(f *testing.F) {
	picture := image.NewGray16(image.Rect(0, 0, 3, 2))
	copy(picture.Pix, "\xff\xff\x80\x00\xff")
	var files [4]bytes.Buffer
	if err := errors.Join(png.Encode(&files[0], picture), bmp.Encode(&files[1], picture), gif.Encode(&files[2], picture, nil), jpeg.Encode(&files[3], picture, nil)); err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		f.Add(file.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const longestSide = 512
		var picture image.Image
		var err error
		wantFrugal(t, len(data), func() {
			picture, err = newInputs(contents{files: map[string][]byte{"a.png": data}}, true).loadPicture("a.png", longestSide)
		})
		if err != nil {
			return
		}
		size := picture.Bounds().Size()
		shades, mask := shadesOf(picture, picture.Bounds()), whiteOf(picture)
		if max(size.X, size.Y) > longestSide || len(shades) != size.X*size.Y || len(mask.White) != len(shades) {
			t.Errorf("%v pixels gave %d shades and a mask of %d", size, len(shades), len(mask.White))
		}
		if stencil, err := stencilOf(picture, false); err == nil && stencil.Marked.Count() > len(shades) {
			t.Errorf("%d of %v pixels are marked", stencil.Marked.Count(), size)
		}
	})
}

func FuzzProvinceTable(f *testing.F) {
	f.Add(shiresTable)
	f.Add("0;0;0;0;x;x\n1;10;0;0;A;x\n")
	f.Add("color\tname\towner\n#0a0000\t\"A\"\"\"\tRed\n")
	files := contents{files: map[string][]byte{"shires.png": []byte(shiresPicture(f))}}
	f.Fuzz(func(t *testing.T, table string) {
		log := &faultLog{inputs: newInputs(files, true)}
		g := newSoleGeographer(log)
		if err := g.readPicture("shires.png", false, Goods{}); err != nil {
			t.Fatal(err)
		}
		wantFrugal(t, len(table), func() { g.readTable("shires.csv", []byte(table)) })
		wantClear(t, log.err())
		for id, p := range g.List {
			for _, other := range p.Roads {
				if int(other) == id || int(other) >= len(g.List) {
					t.Errorf("province %d has a road to %d", id, other)
				}
			}
		}
	})
}

// FuzzModelFiles tries the reading that finds which files a model names.
func FuzzModelFiles(f *testing.F) {
	const text = `{"buffers":[{"uri":"a.bin"}],"images":[{"uri":"b%20c.png"},{}]}`
	f.Add([]byte(text))
	f.Add([]byte("glTF\x02\x00\x00\x00\x53\x00\x00\x00\x3f\x00\x00\x00JSON" + text))
	f.Fuzz(func(t *testing.T, data []byte) {
		wantFrugal(t, len(data), func() {
			if uris, _ := urisOf(data); len(uris) > len(data) {
				t.Errorf("%d bytes name %d files", len(data), len(uris))
			}
		})
	})
}
