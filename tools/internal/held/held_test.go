package held

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/tools/internal/layout"
)

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func packageOf(t *testing.T, path, source string) []layout.Package {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "p.go", "package p\n"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := new(types.Config).Check(path, positions, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return []layout.Package{{Path: path, Types: checked, Files: []*ast.File{file}}}
}

func TestAddingWhatIsNewMendsNoBreak(t *testing.T) {
	list := List(filepath.Join(t.TempDir(), "list.txt"))
	if err := list.Add([]string{"same: int", "lost: int", "changed: int"}); err != nil {
		t.Fatal(err)
	}
	present := []string{"same: int", "changed: string", "new: int", "new: int"}
	for _, want := range [][]string{{"new: int"}, nil} {
		broken, added, err := list.Compare(present)
		if err != nil || list.Add(added) != nil {
			t.Fatal("the list cannot be read or written", err)
		}
		wantLines(t, broken, "was   changed: int\nis    changed: string", "gone  lost: int")
		wantLines(t, added, want...)
	}
	if text, _ := os.ReadFile(string(list)); string(text) != "changed: int\nlost: int\nnew: int\nsame: int\n" {
		t.Errorf("the list is %q", text)
	}
}

func TestNamesHaveAllThatACallerDependsOn(t *testing.T) {
	const source = `
		type Kind uint8
		const (First Kind = iota; hidden; Third; MaxKinds = 9)
		var Err error
		type Point struct{ X int; y int }
		func (Point) Get() (x, y int)
		func (*Point) Set(values ...int)
		func (Point) unseen()
		type Line struct{ *Point; Via []Point }
		type Seer interface{ See(at Point) bool; Close() }
		func Each[T any](all map[string][2]T, do func(one T) error) {}`
	lines, err := Names(slices.Concat(packageOf(t, "p", source), packageOf(t, "p/internal/q", source)))
	if err != nil {
		t.Error(err)
	}
	wantLines(t, lines, "p.Kind: type uint8", "p.First: const Kind = 0", "p.Third: const Kind = 2", "p.MaxKinds: const untyped int", "p.Err: var error",
		"p.Point: type struct", "p.Point ==: comparable", "p.Point.X: field int", "p.Point.Get: method func() (int, int)", "p.Point.Set: pointer method func(...int)",
		"p.Line: type struct", "p.Line.Point: embedded *Point", "p.Line.Via: field []Point", "p.Line.Get: method func() (int, int)", "p.Line.Set: method func(...int)",
		"p.Seer: type interface{ Close(); See(Point) bool }", "p.Each: func[T any](map[string][2]T, func(T) error)")
}

func TestANameMayNotMentionAHiddenType(t *testing.T) {
	for _, source := range []string{"func Open() []*secret", "type Box struct{ secret }"} {
		if _, err := Names(packageOf(t, "p", "type secret struct{ X int }\n"+source)); err == nil || !strings.Contains(err.Error(), "p.secret") {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestFieldsAreThoseThatTheEncoderWrites(t *testing.T) {
	source := strings.ReplaceAll(`
		type base struct{ Name string 'json:"name"' }
		type part struct{ At [2]float64 'json:"at"' }
		type whole struct {
			base
			Winner  *string         'json:"winner"'
			Stocks  map[string]int  'json:"stocks,omitempty"'
			Parts   []part          'json:"parts"'
			Picture []byte
			Secret  int             'json:"-"'
			hidden  int
		}
		type answer struct{}
		func (answer) Text() string
		func write() { _ = struct{ N int 'json:"n"' }{} }`, "'", "`")
	lines, strays, err := Fields(packageOf(t, "p", source), []Document{{Name: "a", Type: "p.whole"}, {Name: "b", Type: "p.part"}})
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, lines, "a .: object", "a .name: string", "a .winner: string, or null", "a .stocks: object, or absent", "a .stocks.*: integer",
		"a .parts: list", "a .parts[]: as b", "a .Picture: string of base64", "b .: object", "b .at: list of 2", "b .at[]: number")
	wantLines(t, strays, "p.answer", "p.write")
}

func TestASampleHasEachFieldOnce(t *testing.T) {
	lines, err := Sample("a", []byte(`{"cost": {"iron": 1, "gold": 2}, "events": [{"on": true}, {"on": false, "name": "x"}]}`), ".cost")
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, lines, "a .: object", "a .cost: object", "a .cost.*: number", "a .events: list", "a .events[]: object", "a .events[].on: boolean", "a .events[].name: string")
}

func TestFlagsHaveTheirKindsAndWhatIsNeeded(t *testing.T) {
	var line struct {
		Go struct {
			Files []string `arg:""`
			Count *int     `short:"n"`
			Rate  float64  `default:"1.5"`
			Out   string   `required:""`
		} `cmd:""`
	}
	parser, err := kong.New(&line, kong.Name("x"))
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, Flags(parser.Model.Node, nil), "x: command", "x --help: switch", "x -h: short for --help", "x go: command that needs --out, argument 1",
		"x go argument 1: list", "x go --count: integer", "x go -n: short for --count", "x go --rate: number, by default 1.5", "x go --out: text")
}
