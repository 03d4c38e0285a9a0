package menu

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Start is the start screen. Its functions are called from Lay.
type Start struct {
	Options *prefs.File
	Shelf   slots.Shelf

	Play                    func(battle.Setup, Side)
	Host                    func(Hosting)
	Join                    func(Joining)
	Sandbox, Workshop, Quit func()

	Dialogs Stack

	page            page
	battles, files  catalogue
	rack            *rack
	saved           *briefing // of the rack's choice
	shown, pictured *briefing // in the last pass, and when the pictures were last forgotten
	chooser         Chooser
	hosting         hostForm
	joining         joinForm
}

type page int

const (
	battlesPage page = iota
	savesPage
	filesPage
)

// catalogue is a list of what can be opened, and the briefing of one of them.
type catalogue struct {
	items    []listing
	chosen   int
	scroll   ui.Scroll
	briefing *briefing // nil until it is shown
}

type listing struct{ path, title, caption, summary string }

// Refresh reads the lists of files anew, as after a battle that may have added to them.
func (s *Start) Refresh() {
	if s.battles.items == nil {
		s.battles.items, s.chooser = builtins(), Chooser{Title: "Open a scenario, a save or a replay", Endings: battleEndings}
	}
	s.rack, s.saved, s.files.briefing = newRack(s.Shelf), nil, nil
	nearby, _ := os.ReadDir(".") // the chooser says why a folder cannot be read
	for _, file := range nearby {
		if s.chooser.suits(file.Name()) && !strings.HasPrefix(file.Name(), ".") {
			s.files.add(file.Name())
		}
	}
}

// builtins begins with those that are most like a game.
func builtins() (items []listing) {
	first := []string{"kingdoms", "campaign", "clash", "siege", "archery"}
	all := scenario.Builtins()
	rank := func(b scenario.Builtin) uint { return uint(slices.Index(first, b.Name)) } // the absent wrap round to the end
	slices.SortStableFunc(all, func(a, b scenario.Builtin) int { return cmp.Compare(rank(a), rank(b)) })
	for _, b := range all {
		items = append(items, listing{b.Name, Sentence(b.Name), b.Summary, b.Summary})
	}
	return items
}

// add lists a file once, and returns its row or else -1.
func (c *catalogue) add(path string) int {
	path, err := filepath.Abs(path)
	file, exists := slots.At(path)
	if err != nil || !exists {
		return -1
	}
	if i := slices.IndexFunc(c.items, func(l listing) bool { return l.path == path }); i >= 0 {
		return i
	}
	c.items = append(c.items, listing{path: path, title: filepath.Base(path), caption: when(file.Saved)})
	return len(c.items) - 1
}

// Lay lays out the whole screen. Refresh must have been called.
func (s *Start) Lay(u *ui.Context) {
	if s.shown != s.pictured { // previews would otherwise pile up
		s.pictured = s.shown
		u.Forget()
	}
	backdrop(u)
	room := u.Screen.Centred(min(u.Screen.W-4*ui.Gap, 1120), min(u.Screen.H-4*ui.Gap, 640))
	s.layNavigation(u, room.Left(min(room.W*0.2, 200)))
	room.Left(room.W / 80)
	room = u.Panel(room).Inset(ui.Gap)
	list := room.Left(room.W * 0.35)
	room.Left(ui.Gap)
	var doubled bool
	switch s.page {
	case battlesPage:
		s.shown, doubled = s.battles.lay(u, list, "")
	case savesPage:
		s.shown, doubled = s.laySaves(u, list)
	case filesPage:
		if u.Click(list.Bottom(buttonHeight), "Open a file…") {
			s.Dialogs.Open(s.chooser.Dialog(s.open))
		}
		s.shown, doubled = s.files.lay(u, list, "The working folder has no scenario, save or replay.")
	}
	if s.shown != nil {
		s.layBriefing(u, room, s.shown, doubled)
	}
	s.Dialogs.Lay(u)
}

func (s *Start) open(path string) {
	if i := s.files.add(path); i >= 0 {
		s.files.chosen, s.files.briefing = i, nil
		s.files.scroll.Offset = float64(i) * (slotHeight + ui.Gap)
	}
}

func (s *Start) layNavigation(u *ui.Context, room ui.Rect) {
	const buttons, spare = 9, 44 + 16 + 3*ui.Margin + 5*ui.Gap
	height := min((room.H-spare)/buttons-ui.Gap, 36)
	u.Text(room.Top(44), "MYRIAD", ui.Style{Size: ui.Huge, Color: ui.Gold, Align: ui.Centre, Shadow: true})
	u.Text(room.Top(16), "Battles of countless soldiers", ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.Centre})
	room.Top(ui.Margin)
	for p, label := range []string{"New battle", "Saved games", "Files and replays"} {
		if u.Button(room.Top(height), ui.Button{Label: label, On: s.page == page(p)}).Clicked {
			s.page = page(p)
		}
	}
	room.Top(ui.Margin)
	if u.Button(room.Top(height), ui.Button{Label: "Join a game", Hint: []ui.Line{{Text: "To host one, choose a battle and then Host"}}}).Clicked {
		s.Dialogs.Open(s.joining.dialog(s.Join))
	}
	if u.Button(room.Top(height), ui.Button{Label: "Sandbox", Hint: []ui.Line{{Text: "Paint a battle of your own"}}}).Clicked {
		s.Sandbox()
	}
	if u.Button(room.Top(height), ui.Button{Label: "Skill workshop", Hint: []ui.Line{{Text: "Roll, edit and try a skill"}}}).Clicked {
		s.Workshop()
	}
	room.Top(ui.Margin)
	if u.Click(room.Top(height), "Options") {
		s.Dialogs.Open(Options(s.Options, false))
	}
	if u.Click(room.Top(height), "Keys and mouse") {
		s.Dialogs.Open(Help(s.Options, prefs.Always))
	}
	if u.Click(room.Bottom(height), "Quit") {
		s.Quit()
	}
}

func (c *catalogue) lay(u *ui.Context, room ui.Rect, empty string) (shown *briefing, doubled bool) {
	if room = well(u, room); len(c.items) == 0 {
		vacant(u, room, empty)
		return nil, false
	}
	before := c.chosen
	if step := arrows(u); step != 0 {
		c.chosen = min(max(c.chosen+step, 0), len(c.items)-1)
		reveal(&c.scroll, c.chosen, slotHeight, room)
	}
	u.Rows(room, &c.scroll, len(c.items), slotHeight, func(i int, row ui.Rect) {
		if listed(u, row, i == c.chosen).Clicked {
			c.chosen, doubled = i, u.Doubled() && i == before
		}
		captioned(u, row, c.items[i].title, c.items[i].caption)
	})
	if item := c.items[c.chosen]; c.briefing == nil || c.chosen != before {
		c.briefing = brief(battle.Setup{Scenario: item.path}.Recognised(), item.title, item.summary)
	}
	return c.briefing, doubled
}

func (s *Start) laySaves(u *ui.Context, room ui.Rect) (shown *briefing, doubled bool) {
	_, doubled = s.rack.lay(u, room)
	if s.Dialogs, s.rack.asking = append(s.Dialogs, s.rack.asking...), nil; s.rack.chosen < 0 {
		return nil, false
	}
	if slot := s.rack.slots[s.rack.chosen]; s.saved == nil || s.saved.setup.Save != slot.Path {
		s.saved = brief(battle.Setup{Save: slot.Path}, slot.Name, "")
	}
	return s.saved, doubled
}

func (s *Start) layBriefing(u *ui.Context, room ui.Rect, b *briefing, doubled bool) {
	play, host := b.lay(u, room)
	switch setup, err := b.chosen(); {
	case err != nil:
	case play || doubled:
		s.Play(setup, b.sides.chosen)
	case host:
		hosting := Hosting{Setup: setup, Watch: !b.sides.chosen.Playing, Speed: s.Options.Speed}
		if !hosting.Watch {
			hosting.Nation = b.sides.scenario.Nations[b.sides.chosen.Nation].Name
		}
		s.Dialogs.Open(s.hosting.dialog(hosting, b.sides.scenario.Ticks, s.Host))
	}
}
