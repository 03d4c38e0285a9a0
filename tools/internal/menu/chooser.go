package menu

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	folderIcon ui.Icon = "M 2 5 L 9 5 L 11 8 L 22 8 L 22 20 L 2 20"
	fileIcon   ui.Icon = "M 5 2 L 13 2 L 13 9 L 20 9 L 20 22 L 5 22 M 15 2 L 20 7 L 15 7"
	upIcon     ui.Icon = "M 12 3 L 21 13 L 15 13 L 15 21 L 9 21 L 9 13 L 3 13"
)

// Chooser is a dialog that finds a file to open, or a name to save under.
type Chooser struct {
	Title   string
	Endings []string // of the files that it lists, with their dots. A name to save under gets the first if it has none of them
	Saving  bool     // it asks before it chooses a file that exists
	Folder  string   // that it shows; "" for the working one
	Name    ui.Field // a name in that folder, or a path

	entries []entry
	read    bool
	all     bool // it lists files of any ending
	scroll  ui.Scroll
	fault   string
	asking  Stack
	chosen  string
}

type entry struct {
	name     string
	folder   bool
	modified time.Time
}

// Lay reports done with a path once one is chosen, or with "" if the player cancels. It can then be used again.
func (c *Chooser) Lay(u *ui.Context) (path string, done bool) {
	if !c.read {
		c.read = true
		c.enter(cmp.Or(c.Folder, "."))
		u.SelectAll(&c.Name)
	}
	if len(c.asking) > 0 {
		c.asking.Lay(u)
	} else {
		done = c.browse(u)
	}
	if path, done = c.chosen, done || c.chosen != ""; done {
		c.read, c.chosen = false, ""
	}
	return path, done
}

// Dialog returns it as one that calls use with its choice.
func (c *Chooser) Dialog(use func(path string)) Dialog {
	return func(u *ui.Context) bool {
		path, done := c.Lay(u)
		if path != "" {
			use(path)
		}
		return done
	}
}

func (c *Chooser) browse(u *ui.Context) (cancelled bool) {
	room, cancelled := u.Dialog(660, 520, c.Title)
	c.whereabouts(u, room.Top(ui.RowHeight))
	foot, verb := room.Bottom(buttonHeight), "Open"
	if c.Saving {
		verb = "Save"
	}
	cancelled = u.Click(foot.Right(buttonWidth), "Cancel") || cancelled
	accepted := primary(u, foot.Right(buttonWidth), verb, "")
	const mostNamed = 4
	named := strings.Join(c.Endings[:min(len(c.Endings), mostNamed)], " ")
	if len(c.Endings) > mostNamed {
		named += " and the like"
	}
	if named != "" && u.Check(foot, "All files, and not only "+named, &c.all) {
		c.enter(c.Folder)
	}
	accepted = u.Field(room.Bottom(ui.RowHeight), &c.Name, "A name, or a whole path") || accepted
	remark(u, &room, c.fault, ui.Style{Color: ui.Bad})
	if accepted = c.list(u, well(u, room)) || accepted; accepted {
		if c.accept(); c.chosen == "" && len(c.asking) == 0 {
			u.Focus(&c.Name)
		}
	}
	return cancelled
}

func (c *Chooser) whereabouts(u *ui.Context, row ui.Rect) {
	up := ui.Button{Icon: upIcon, Label: "Up"}
	if filepath.Dir(c.Folder) == c.Folder {
		up.Locked = "This is the topmost folder"
	}
	if u.Button(row.Left(64), up).Clicked {
		c.enter(filepath.Dir(c.Folder))
	}
	if home, err := os.UserHomeDir(); err == nil && u.Click(row.Left(64), "Home") {
		c.enter(home)
	}
	row = row.Pad(ui.Gap, 0)
	shown := c.Folder // whose end matters most
	for parts := strings.Split(shown, string(filepath.Separator)); len(parts) > 1 && u.Width(shown, 0) > row.W; {
		parts = parts[1:]
		shown = filepath.Join("…", filepath.Join(parts...))
	}
	u.Text(row, shown, ui.Style{Color: ui.Quiet})
}

// list reports whether a file was clicked twice.
func (c *Chooser) list(u *ui.Context, room ui.Rect) (doubled bool) {
	if len(c.entries) == 0 {
		vacant(u, room, "There is nothing of the kind in this folder.")
	}
	entered := ""
	u.Rows(room, &c.scroll, len(c.entries), ui.RowHeight-ui.Gap, func(i int, row ui.Rect) {
		e, icon, tint := c.entries[i], fileIcon, ui.Quiet
		switch t := listed(u, row, !e.folder && e.name == c.Name.Text); {
		case t.Clicked && !e.folder:
			doubled, c.Name.Text = u.Doubled() && c.Name.Text == e.name, e.name
		case t.Clicked && !u.Doubled(): // the first click has entered a folder already
			entered = e.name
		}
		if row = row.Pad(ui.Gap, 0); e.folder {
			icon, tint = folderIcon, ui.Gold
		} else {
			u.Text(row.Right(120), when(e.modified), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
		}
		u.Icon(row.Left(row.H).Inset(3), icon, tint)
		u.Text(row, e.name, ui.Style{})
	})
	if entered != "" {
		c.enter(filepath.Join(c.Folder, entered))
	}
	return doubled
}

func when(t time.Time) string { return t.Format("2 Jan 2006, 15:04") }

// enter stays where it is if a folder cannot be read.
func (c *Chooser) enter(folder string) {
	folder, err := filepath.Abs(folder)
	var found []fs.DirEntry
	if err == nil {
		found, err = os.ReadDir(folder)
	}
	if err != nil {
		c.fault = Account(err)
		return
	}
	c.Folder, c.entries, c.scroll, c.fault = folder, nil, ui.Scroll{}, ""
	var files []entry
	for _, f := range found {
		switch info, err := os.Stat(filepath.Join(folder, f.Name())); { // which follows a link
		case err != nil || !c.all && strings.HasPrefix(f.Name(), "."):
		case info.IsDir():
			c.entries = append(c.entries, entry{name: f.Name(), folder: true})
		case info.Mode().IsRegular() && (c.all || c.suits(f.Name())):
			files = append(files, entry{name: f.Name(), modified: info.ModTime()})
		}
	}
	for _, list := range [][]entry{c.entries, files} {
		slices.SortStableFunc(list, func(a, b entry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	}
	c.entries = append(c.entries, files...)
}

func (c *Chooser) suits(name string) bool {
	return len(c.Endings) == 0 || slices.ContainsFunc(c.Endings, func(ending string) bool { return strings.EqualFold(filepath.Ext(name), ending) })
}

// typed returns the path that the field means.
func (c *Chooser) typed() string {
	name := strings.TrimSpace(c.Name.Text)
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		return filepath.Join(home, name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(c.Folder, name)
}

func (c *Chooser) accept() {
	if strings.TrimSpace(c.Name.Text) == "" {
		c.fault = "Click a file, or type a name."
		return
	}
	path := c.typed()
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		c.Name.Text = ""
		c.enter(path)
		return
	}
	if c.Saving && !c.suits(path) {
		path += c.Endings[0]
	}
	info, err := os.Stat(path)
	fresh := c.Saving && errors.Is(err, fs.ErrNotExist)
	if fresh {
		_, err = os.Stat(filepath.Dir(path))
	}
	switch {
	case err != nil:
		c.fault = Account(err)
	case !fresh && !info.Mode().IsRegular():
		c.fault = path + " is not an ordinary file."
	case !fresh && c.Saving:
		c.asking.Open(Confirm("Replace the file?", fmt.Sprintf("“%s” exists already.", filepath.Base(path)), "Replace", func() { c.chosen = path }))
	default:
		c.chosen = path
	}
}
