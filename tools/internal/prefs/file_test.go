package prefs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func written(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "options.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func bindingOf(a Action) (found Binding) {
	for b := range bindings() {
		if b.Action == a {
			found = b
		}
	}
	return found
}

func TestOptionsAndKeysComeBackAsTheyWereWritten(t *testing.T) {
	f, warning := Read(filepath.Join(t.TempDir(), "absent", "options.toml"))
	f.Speed, f.Quality, f.Bars, f.EdgeScroll = 0.25, Finest, Hurt, false
	f.Unbind(bindingOf(Profiler), 0)
	for action, chord := range map[Action]Chord{Pause: "N", Console: `"`, QuickSave: "Ctrl+Shift+S"} {
		if _, err := f.Bind(bindingOf(action), 0, chord); err != nil {
			t.Fatal(err)
		}
	}
	_, err := f.Write()
	again, laterWarning := Read(f.Path)
	if diff := cmp.Diff(f.Prefs, again.Prefs); warning != nil || err != nil || laterWarning != nil || diff != "" {
		t.Errorf("%v, %v, %v\n%s", warning, err, laterWarning, diff)
	}
}

func TestFileThatWasTypedIsTakenAsMeant(t *testing.T) {
	f, warning := Read(written(t, "\ufeffspeed = 2\r\nquality = 'HIGH'\r\n[keys]\r\nhelp = ['shift + ctrl + page up', 'n']\r\n"))
	if warning != nil || f.Speed != 2 || f.Quality != High || !slices.Equal(f.KeysOf(Help), []Chord{"Ctrl+Shift+Page Up", "N"}) || len(f.KeysOf(Scores)) > 0 {
		t.Errorf("got %+v: %v", f.Prefs, warning)
	}
}

func TestDamagedFileGivesAWarningAndTheDefaultsAndIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"speed = 2\nscale = [":     "options.toml:2",
		"\x00\xff":                 "options.toml:1",
		"speed = 'fast'":           "options.toml:1: the value is of the wrong kind",
		"speed = nan":              "speed = NaN: must be from 0.0625 to 64",
		"speed = 2\nscale = 3":     "scale = 3: must be from 0.75 to 1.5",
		"marks = 'selceted'":       `did you mean "selected"?`,
		"\nsped = 2":               `options.toml:2: there is no option "sped"`,
		"keys.puase = ['P']":       "keys.puase: there is no such action",
		"keys.pause = ['Esc']":     "keys.pause: the Esc key",
		"keys.pause = ['Hyper+P']": `"Hyper+P" is no key`,
		"keys.pause = ['F7']\nkeys.profiler = ['F7']": `"F7" is the key of pause too`,
	} {
		f, warning := Read(written(t, text))
		if warning == nil || !strings.Contains(warning.Error(), want) || !cmp.Equal(f.Prefs, Default()) {
			t.Errorf("%q gives %+v: %v", text, f.Prefs, warning)
		}
		if aside, err := f.Write(); aside != "" || err != nil {
			t.Errorf("with nothing changed, %q was moved to %q: %v", text, aside, err)
		}
		f.Speed = 4
		aside, err := f.Write()
		kept, _ := os.ReadFile(aside)
		if again, warning := Read(f.Path); err != nil || string(kept) != text || warning != nil || again.Speed != 4 {
			t.Errorf("%q is kept as %q: %v, %v", text, kept, err, warning)
		}
	}
}

func TestKeyIsTakenOnlyFromActionsThatCouldUseItAtOnce(t *testing.T) {
	p := Default()
	losers, err := p.Bind(bindingOf(Hold), 0, "S")
	if err != nil || len(losers) != 1 || losers[0].Action != Stop || p.Label(RoamDown) != "S" {
		t.Errorf("S was taken from %v: %v", losers, err)
	}
	if losers, _ = p.Bind(bindingOf(Pause), 2, "S"); len(losers) < 2 || p.Label(Hold) != "" || p.Label(RoamDown) != "" || len(p.KeysOf(Pause)) != 3 {
		t.Errorf("S was then taken from %v", losers)
	}
	if _, err := p.Bind(bindingOf(Pause), 0, "Ctrl+3"); err == nil {
		t.Error("a control group's key was bound")
	}
}

func TestEveryDefaultKeyCanBeBoundAndClashesWithNone(t *testing.T) {
	p := Default()
	for b := range bindings() {
		for _, chord := range b.Keys {
			if rivals := p.rivals(b, chord); chord.check(b.Scope) != nil || chord.tidied() != chord || len(rivals) > 0 {
				t.Errorf("%s of %s: %v; its rivals are %v", chord, b.Action, chord.check(b.Scope), rivals)
			}
		}
	}
}

func TestSpeedGoesByPowersOfTwoWithinItsRange(t *testing.T) {
	got := []float64{Faster(12), Faster(16), Faster(64), Slower(64), Slower(0.2), Slower(0.125), Slower(LeastSpeed)}
	if want := []float64{16, 32, 64, 32, 0.125, 0.0625, 0.0625}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWritingKeepsWhatAnotherWindowHasChanged(t *testing.T) {
	first, _ := Read(written(t, "speed = 2"))
	second, _ := Read(first.Path)
	change := func(f *File, keys map[Action]Chord) {
		t.Helper()
		for action, chord := range keys {
			if _, err := f.Bind(bindingOf(action), 0, chord); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := f.Write(); err != nil {
			t.Fatal(err)
		}
	}
	first.Speed, second.Scale = 4, 1.25
	change(first, map[Action]Chord{Help: "F7", QuickSave: "F8"})
	change(second, map[Action]Chord{Profiler: "F8"})
	first.Bars = All
	change(first, nil)
	f, warning := Read(first.Path)
	if warning != nil || f.Speed != 4 || f.Scale != 1.25 || f.Bars != All || f.Label(Help) != "F7" || f.Label(Profiler) != "F8" || f.Label(QuickSave) != "" {
		t.Errorf("got %+v: %v", f.Prefs, warning)
	}
}

func TestFileThatIsDamagedDuringAGameIsKept(t *testing.T) {
	const typed = "sped = 8"
	f, _ := Read(written(t, "speed = 2"))
	if err := os.WriteFile(f.Path, []byte(typed), 0o644); err != nil {
		t.Fatal(err)
	}
	f.Scale = 1.25
	aside, err := f.Write()
	kept, _ := os.ReadFile(aside)
	if again, _ := Read(f.Path); err != nil || string(kept) != typed || !cmp.Equal(again.Prefs, f.Prefs) {
		t.Errorf("it is kept as %q, and the options are %+v: %v", kept, again.Prefs, err)
	}
}

func FuzzOptions(f *testing.F) {
	f.Add("speed = 2\nscale = 1.25\nmarks = 'Selected'\nkeys.pause = ['Ctrl+Shift+P', 'F7']\nkeys.profiler = []")
	f.Add(string(Default().text()))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parse("options.toml", []byte(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "options.toml:") {
				t.Errorf("the file is not named: %v", err)
			}
			return
		}
		if again, err := parse("options.toml", p.text()); err != nil || string(again.text()) != string(p.text()) {
			t.Errorf("once written, they come back as %+v: %v", again, err)
		}
	})
}
