package menu

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/ui/uitest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// user has the smallest screen that the options allow, and fails if a click reaches the world.
type user struct {
	*uitest.Hand
	t *testing.T
}

func sit(t *testing.T, lay func(*ui.Context)) user {
	u := ui.New()
	u.Resize(image.Pt(1280, 720), prefs.MostScale)
	pass := func() { lay(u) }
	u.Lay(time.Now(), pass)
	return user{uitest.New(t, u, pass, func(e window.Event) {
		if e.IsPointer() && e.Kind == window.Pressed {
			t.Errorf("%+v has reached the world", e)
		}
	}), t}
}

func open(t *testing.T, d Dialog) (user, *Stack) {
	stack := &Stack{d}
	return sit(t, stack.Lay), stack
}

func (u user) want(text string) {
	u.t.Helper()
	if screen := u.Screen(); !strings.Contains(screen, text) {
		u.t.Errorf("the screen has no %q, but %s", text, screen)
	}
}

func (u user) enter(text string) {
	u.Type(text)
	u.Tap(window.Enter)
}

func files(t *testing.T, texts map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range texts {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestChooserWalksFoldersAndRefusesWhatIsNotThere(t *testing.T) {
	files(t, map[string]string{"maps/ford.toml": "", "notes.txt": ""})
	chosen := ""
	u, stack := open(t, (&Chooser{Title: "Open", Endings: []string{".toml"}}).Dialog(func(path string) { chosen = path }))
	if strings.Contains(u.Screen(), "notes.txt") {
		t.Error("it lists a file of another kind")
	}
	u.enter("absent")
	u.want("no such file")
	u.Press("All files")
	u.want("notes.txt")
	u.Press("maps")
	u.DoubleClick(u.Find("ford.toml"))
	if want, _ := filepath.Abs("maps/ford.toml"); chosen != want || len(*stack) > 0 {
		t.Errorf("it chose %q", chosen)
	}
}

func TestChooserAddsTheEndingAndAsksBeforeItReplaces(t *testing.T) {
	files(t, map[string]string{"ford.toml": ""})
	chosen := ""
	u, _ := open(t, (&Chooser{Title: "Save", Endings: []string{".toml"}, Saving: true, Name: ui.Field{Text: "suggested"}}).Dialog(func(path string) { chosen = path }))
	u.enter("ford")
	u.want("“ford.toml” exists already")
	if u.Tap(window.Escape); chosen != "" {
		t.Fatalf("Escape chose %q", chosen)
	}
	u.Tap(window.Enter)
	if u.Press("Replace"); filepath.Base(chosen) != "ford.toml" {
		t.Errorf("it chose %q", chosen)
	}
}

func TestOptionsAreWrittenAsTheyChangeAndKeysAreRebound(t *testing.T) {
	files(t, nil)
	file, _ := prefs.Read("options.toml")
	u, stack := open(t, Options(file, false))
	u.WantWhole()
	for _, text := range []string{"More speed", "Medium", "125%", "Also the hurt", "Show the news", "Keys", "Key 1 of Select all"} {
		u.Press(text)
	}
	u.Tap("7")
	u.want("control groups")
	u.Tap("F3")
	u.want("F3 is no longer a key of “Profiler”")
	kept, warning := prefs.Read("options.toml")
	if warning != nil || kept.Speed != 2 || kept.Quality != prefs.Medium || kept.Scale != 1.25 || kept.Bars != prefs.Hurt || kept.Notifications ||
		kept.Label(prefs.SelectArmy) != "F3" || kept.Label(prefs.Profiler) != "" {
		t.Errorf("the file has %+v: %v", kept.Prefs, warning)
	}
	u.Press("Key 1 of Select all")
	if u.Tap(window.Escape); file.Label(prefs.SelectArmy) != "F3" || len(*stack) != 1 {
		t.Error("Escape has done more than cancel the rebinding")
	}
	u.Press("Reset all keys")
	if u.Tap(window.Enter); len(file.Keys) > 0 || file.Speed != 2 {
		t.Errorf("after a reset of the keys the options are %+v", file.Prefs)
	}
}

func TestOptionsThatCannotBeWrittenSaySoAndHold(t *testing.T) {
	files(t, map[string]string{"config": ""})
	file, _ := prefs.Read("config/options.toml")
	u, _ := open(t, Options(file, false))
	u.Press("Finest")
	if u.want("were not written"); file.Quality != prefs.Finest {
		t.Errorf("the quality is %s", file.Quality)
	}
}

func TestRebindingOverADamagedFileTellsOfBoth(t *testing.T) {
	files(t, map[string]string{"options.toml": "[keys"})
	file, warning := prefs.Read("options.toml")
	alert, _ := open(t, Alert("Options", warning))
	alert.want("The default options are used")
	u, _ := open(t, Options(file, true))
	u.Press("Key 1 of Select all")
	u.Tap("F3")
	u.want("F3 is no longer a key")
	u.want("The damaged file is kept")
}

func TestHelpListsEveryKeyAndGestureWhole(t *testing.T) {
	u, stack := open(t, Help(&prefs.File{Prefs: prefs.Default()}, prefs.Always))
	seen := ""
	for range 60 {
		u.WantWhole()
		seen += u.Screen()
		u.Tap(window.Down)
	}
	for _, chapter := range prefs.Manual {
		entries := chapter.Gestures
		for _, b := range chapter.Bindings {
			entries = append(entries[:len(entries):len(entries)], [2]string{b.Title})
		}
		for _, entry := range entries {
			if start := entry[0][:min(len(entry[0]), 16)]; !strings.Contains(seen, strings.TrimSpace(start)) {
				t.Errorf("%q is missing", entry[0])
			}
		}
	}
	if u.Tap("F1"); len(*stack) > 0 {
		t.Error("its key does not close it")
	}
}

func TestSavingChecksTheNameAndAsksBeforeItReplacesOrDeletes(t *testing.T) {
	files(t, map[string]string{"saves/old.save": "", "saves/older.save": ""})
	saved := ""
	u, _ := open(t, Save("saves", "ford 0m01s", func(name string) { saved = name }))
	u.enter("a/b")
	u.want("slash")
	u.Press("Delete older")
	u.Press("Delete")
	if _, exists := slots.Shelf("saves").Find("older"); exists {
		t.Error("the slot was not deleted")
	}
	u.Press("old")
	if u.Press("Save"); saved != "" {
		t.Fatal("it did not ask")
	}
	if u.Press("Replace"); saved != "old" {
		t.Errorf("it saved %q", saved)
	}
}

func crowd() string {
	text := "version = 1\nmap.size = [64000, 30]\n"
	for i := range scenario.MaxNations {
		text += fmt.Sprintf("[[nation]]\nname = 'Ν%d'\n", i)
	}
	return text
}

func TestStartScreenGivesTheBattleNationAndSeedThatWereChosen(t *testing.T) {
	files(t, map[string]string{"broken.toml": "version = 1\nmap = 3", "crowd.toml": crowd()})
	var played battle.Setup
	var side Side
	var hosted Hosting
	var joined Joining
	start := &Start{
		Options: &prefs.File{Prefs: prefs.Default()}, Shelf: "saves",
		Play: func(setup battle.Setup, s Side) { played, side = setup, s }, Host: func(h Hosting) { hosted = h }, Join: func(j Joining) { joined = j },
	}
	start.Refresh()
	u := sit(t, start.Lay)
	for range scenario.Builtins() {
		u.WantWhole()
		u.Tap(window.Down)
	}
	for range scenario.Builtins() {
		u.Tap(window.Up)
	}
	u.Press("Clash")
	u.Press("Blue")
	u.Press("1")
	if u.enter("x"); played.Scenario != "" {
		t.Error("it played with the seed 1x")
	}
	u.Press("1x")
	u.Tap(window.Backspace)
	if u.enter("7"); played.Scenario != "clash" || *played.Seed != 17 || side != (Side{1, true}) {
		t.Errorf("it played %+v as %+v", played, side)
	}

	u.Press("Saved games")
	u.want("No game has been saved")
	u.Press("Files and replays")
	u.want("broken.toml:2")
	for _, text := range []string{"crowd.toml", "Ν2", "Host…", "Let other machines", "Open the lobby"} {
		u.WantWhole()
		u.Press(text)
	}
	if hosted.Nation != "Ν2" || hosted.Address.String() != ":7417" || *hosted.Ticks != scenario.MaxTicks {
		t.Errorf("it hosted %+v", hosted)
	}
	u.Tap(window.Escape)
	u.Press("Join a game")
	u.Type("9000")
	u.Tap(window.Tab)
	if u.enter("abcd"); joined.Address.String() != "127.0.0.1:9000" || joined.Code != "abcd" {
		t.Errorf("it joined %+v", joined)
	}
}

// party is a host's, in which every choice is granted.
type party struct {
	scenario *scenario.Scenario
	standing lockstep.Standing
}

func (p *party) Scenario() *scenario.Scenario { return p.scenario }
func (p *party) Standing() lockstep.Standing  { return p.standing }
func (p *party) Hosting() bool                { return true }
func (p *party) Start()                       { p.standing.Lobby.Open = false }

func (p *party) Invitation() netplay.Invitation {
	return netplay.Invitation{Addresses: []string{"127.0.0.1:7417"}, Code: "5XKQ-M2ZD", Local: true}
}

func (p *party) Choose(nation scenario.NationID, watch bool) error {
	p.standing.Nation, p.standing.Watching = nation, watch
	return nil
}

func TestLobbyShowsWhoIsWhereAndOffersOnlyFreeNations(t *testing.T) {
	s, err := scenario.Parse("crowd.toml", []byte(crowd()))
	if err != nil {
		t.Fatal(err)
	}
	p, copied := &party{scenario: s}, ""
	p.standing.Lobby = lockstep.Lobby{Open: true, Host: 1, Seated: 3, Ready: 1}
	u, _ := open(t, (&Lobby{Party: p, Copy: func(text string) { copied = text }}).Lay)
	u.WantWhole()
	if u.want("A guest, loading"); strings.Contains(u.Screen(), "Take Ν1 ") {
		t.Error("a guest's nation is offered")
	}
	for _, text := range []string{"Take Ν2", "Only watch", "Copy invitation", "Start"} {
		u.Press(text)
	}
	if p.standing.Nation != 2 || !p.standing.Watching || copied != "myriad join 127.0.0.1:7417 --code 5XKQ-M2ZD" || strings.Contains(u.Screen(), "Take") {
		t.Errorf("it stands so: %+v, with %q copied and %s", p.standing, copied, u.Screen())
	}
}

func TestConsoleKeepsToTheNewestUnlessItIsScrolledUp(t *testing.T) {
	var log hud.Log
	var c Console
	u := sit(t, func(u *ui.Context) { c.Lay(u, u.Screen, log) })
	add := func(count int) {
		for range count {
			log = append(log, hud.Entry{Text: fmt.Sprintf("entry %d.", len(log))})
		}
		u.Move(ui.Point{X: 200, Y: 200})
	}
	add(100)
	u.want("entry 99.")
	u.Do(window.Event{Kind: window.Scrolled, Notches: 5})
	if add(1); strings.Contains(u.Screen(), "entry 100.") {
		t.Error("it has jumped to the end")
	}
	u.Do(window.Event{Kind: window.Scrolled, Notches: -50})
	add(1)
	u.want("entry 101.")
}
