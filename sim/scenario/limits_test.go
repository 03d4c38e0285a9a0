package scenario

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"
)

const (
	bareField = "version = 1\nmap.size = [200, 120]\nnation = [{ name = 'Red' }]\n"
	oneArmy   = "army = [{ name = 'a', nation = 'Red', unit = 'knight', count = 1, at = [9, 9] }]\n"
)

// numbered repeats a text, with its number in place of each @.
func numbered(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.ReplaceAll(text, "@", fmt.Sprint(i)))
	}
	return all.String()
}

func TestWhatIsPastALimitOrOnlyClaimsToBeHugeIsRefusedInLittleMemory(t *testing.T) {
	vast := []byte(shiresPicture(t))
	binary.BigEndian.PutUint64(vast[16:], 4096<<32|4096)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	inFolder(t, map[string]string{"vast.png": string(vast), "zeros": ""})
	if err := os.Truncate("zeros", 64*mebibyte); err != nil {
		t.Fatal(err)
	}
	shipped()
	for want, text := range map[string]string{
		"commas, equals signs and opening brackets": "x = [" + strings.Repeat("1,", maxMarks) + "]",
		"too few bytes for its 4096 by 4096 pixels": "map.heightmap = 'vast.png'\nmap.heights = [0, 1]",
		"a TIFF or an SRTM .hgt":                    "map.heightmap = 'zeros'\nmap.heights = [0, 1]",
		"is not a PNG or BMP image":                 "provinces.image = 'zeros'",
	} {
		var err error
		taken := allocatedBy(func() { _, err = Parse("s.toml", []byte(bareField+text)) })
		if err == nil || !strings.Contains(err.Error(), want) || taken > 24*mebibyte {
			t.Errorf("want %q; got %v, in %d MiB", want, err, taken/mebibyte)
		}
	}
}

func TestOrdersHaveALimit(t *testing.T) {
	wantRefused(t, bareField+oneArmy+strings.Repeat("[[order]]\narmy='a'\ndo='stop'\n", maxOrders+1), "s.toml:300005: order: a scenario may have at most 100000 orders")
}

func TestFilesHaveALimitTogether(t *testing.T) {
	inFolder(t, map[string]string{"a.csv": "x,y\n1,1", "b.csv": "x,y\n1,1"})
	in := newInputs(contents{}, false)
	in.bytes = maxNamedBytes - 10
	for _, name := range []string{"a.csv", "a.csv", "b.csv"} {
		if _, err := in.fetch(name, rosterFile, readFile); (err != nil) != (name == "b.csv") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestModelWithEndlessListsIsLookedOverInLittleMemory(t *testing.T) {
	model := []byte(`{"buffers":[{"uri":"a.bin"}` + strings.Repeat(",{}", 500_000) + "]}")
	var uris []string
	if taken := allocatedBy(func() { uris, _ = urisOf(model) }); taken > mebibyte {
		t.Errorf("it took %d bytes", taken)
	}
	wantEqual(t, uris, []string{"a.bin"})
}

func TestMorePlacedProvincesThanTheirCountAreRefused(t *testing.T) {
	wantRefused(t, bareField+"provinces.count = 1\nprovince = [{ at = [9, 9] }, { at = [99, 99] }]", "s.toml:4: provinces.count = 1: is fewer than the 2 provinces")
}

func TestFaultKeepsToOneLineWhateverAKeyHas(t *testing.T) {
	wantRefused(t, bareField+`emitter."a\nb" = 1`, "s.toml:4: emitter.a b = 1: must be a table, such as [emitter.a b]")
}

// lists make a scenario with a list of any length up to a thousand. Those that are "missed" have a slip in every item.
var lists = map[string]func(count int) string{
	"armies": func(n int) string {
		return numbered(n, "[[army]]\nname = 'a@'\nnation = 'Red'\nunit = 'knight'\ncount = 1\nat = [9, 9]\n")
	},
	"orders": func(n int) string { return oneArmy + numbered(n, "[[order]]\ntick = @\narmy = 'a'\ndo = 'stop'\n") },
	"waits": func(n int) string {
		return oneArmy + numbered(n, "[[order]]\nname = 'o@'\narmy = 'a'\ndo = 'stop'\nwhen = 'contact'\n")
	},
	"walls":        func(n int) string { return "map.walls = [" + numbered(n, "[1, 1, 2, 2.@],") + "]" },
	"obstacles":    func(n int) string { return numbered(n, "[[obstacle]]\nrectangle = [1, 1, 2, 2.@]\n") },
	"zones":        func(n int) string { return numbered(n, "[[zone]]\nname = 'z@'\nat = [9, 9]\nradius = 2\n") },
	"types":        func(n int) string { return numbered(n/4, "[unit.u@]\nhealth = 1@\n") },
	"technologies": func(n int) string { return numbered(n/4, "[[technology]]\nname = 't@'\neffects = ['health += @']\n") },
	"missed keys":  func(n int) string { return numbered(n, "k@ = 1\n") },
	"missed types": func(n int) string {
		return numbered(n/4, "[unit.pikeman@]\n") + "[unit.keep]\ntrains = [" + numbered(n/4, "'pikemen@',") + "]"
	},
	"missed fields": func(n int) string {
		return "[unit.p]\n" + numbered(n/10, "total@ = 'totel@'\n") + numbered(n/200, "[unit.heir@]\nbase = 'p'\n")
	},
}

func readList(t testing.TB, name, text string) {
	if _, err := Parse("s.toml", []byte(bareField+text)); (err != nil) != strings.HasPrefix(name, "missed") {
		t.Fatalf("%s: %v", name, err)
	}
}

func TestTenTimesAListTakesAboutTenTimesTheMemory(t *testing.T) {
	shipped()
	for name, list := range lists {
		short, long := list(100), list(1000)
		if few, many := allocatedBy(func() { readList(t, name, short) }), allocatedBy(func() { readList(t, name, long) }); many > 15*few {
			t.Errorf("%s: %d bytes, and for ten times as many %d", name, few, many)
		}
	}
}

func BenchmarkLists(b *testing.B) {
	for name, list := range lists {
		for _, count := range []int{100, 1000} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for text := list(count); b.Loop(); {
					readList(b, name, text)
				}
			})
		}
	}
}
