package scenario

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/myriad-sim/myriad/navmesh"
)

// TestMain fixes the seed of the property tests. Pass -rapid.seed=0 for a random one.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

// duel is the scenario that most tests change. They rely on its line numbers.
const duel = `version = 1
ticks = 8000
[map]
size = [200, 120]
[[nation]]
name = "Red"
[[nation]]
name = "Blue"
[[relation]]
between = ["Red", "Blue"]
state = "war"
[[army]]
name = "west"
nation = "Red"
unit = "swordsman"
count = 123
at = [70, 60]
[[army]]
name = "east"
nation = "Blue"
unit = "knight"
count = 10
at = [130.5, 60]
[[order]]
tick = 0
army = "west"
do = "attack"
target = "east"
`

// edited returns duel with the first of each old text replaced by the new one that follows it.
func edited(t *testing.T, oldAndNew ...string) string {
	t.Helper()
	text := duel
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("the scenario has no %q", oldAndNew[i])
		}
		text = strings.Replace(text, oldAndNew[i], oldAndNew[i+1], 1)
	}
	return text
}

// inFolder makes a new working folder that holds the given files.
func inFolder(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func parsed(t testing.TB, text string) *Scenario {
	t.Helper()
	s, err := Parse("s.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// wantFaults checks that err holds as many faults as there are starts, and that each begins with its own.
func wantFaults(t *testing.T, err error, starts ...string) {
	t.Helper()
	var faults Faults
	if !errors.As(err, &faults) || len(faults) != len(starts) {
		t.Fatalf("got:\n%v\nwant faults that start:\n%s", err, strings.Join(starts, "\n"))
	}
	for i, fault := range faults {
		if !strings.HasPrefix(fault.Error(), starts[i]) {
			t.Errorf("got:  %v\nwant: %s", fault, starts[i])
		}
	}
}

func wantRefused(t *testing.T, text string, starts ...string) {
	t.Helper()
	_, err := Parse("s.toml", []byte(text))
	wantFaults(t, err, starts...)
}

// wantEqual compares two values, less where they were written.
func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(Source{}), cmpopts.IgnoreUnexported(Scenario{}), cmpopts.IgnoreFields(Scenario{}, "Particles"),
		cmp.AllowUnexported(Claims{}, Emitter{}, SkillLook{})); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func millimetres(x, y navmesh.Length) navmesh.Point { return navmesh.Point{X: x, Y: y} }

// savedForms returns an ASCII text in the encodings and line endings that editors write.
func savedForms(t *testing.T, text string) map[string]string {
	t.Helper()
	wide := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	return map[string]string{
		"byte-order mark":       "\ufeff" + text,
		"CRLF":                  strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                    strings.ReplaceAll(text, "\n", "\r"),
		"no last line ending":   strings.TrimSuffix(text, "\n"),
		"DOS end of file":       text + "\x1a",
		"UTF-16LE":              wide(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":              wide(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE without mark": wide(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE without mark": wide(unicode.BigEndian, unicode.IgnoreBOM),
	}
}
