package sandbox

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// home is where a plan is kept.
type home struct {
	path   string // "" until it has a file of its own
	folder string // in which the player last chose a scenario
	saved  *plan
	// written has the digest of each file as the sandbox writes it. One that differs holds someone else's work.
	written map[string][sha256.Size]byte
}

func (h *home) name() string {
	if h.path == "" {
		return "sandbox"
	}
	return stemOf(h.path)
}

// settle makes a path its own. A roster that it no longer needs stays known, since undoing may bring that back.
func (h *home) settle(path string, files []file) {
	if path != h.path {
		h.path, h.folder, h.written = path, filepath.Dir(path), map[string][sha256.Size]byte{}
	}
	for _, f := range files {
		h.written[f.path] = sha256.Sum256(f.data)
	}
}

// mayReplace reports whether nothing would be lost with a file of the scenario at a path.
func (h *home) mayReplace(f file, path string) bool {
	info, err := os.Stat(f.path)
	if err != nil || !info.Mode().IsRegular() {
		return errors.Is(err, fs.ErrNotExist)
	}
	data, err := os.ReadFile(f.path)
	digest := sha256.Sum256(data)
	return err == nil && (path == h.path && digest == h.written[f.path] || digest == sha256.Sum256(f.data))
}

// filesOf returns a plan's rosters and then its scenario, which must not come before what it names.
func filesOf(p *plan, path string) (*draft, []file) {
	d := draftOf(p, path, func(target string) string { return relative(filepath.Dir(path), target) })
	return d, append(d.rosters, file{path: path, data: d.text})
}

// relative returns the way from a folder to a file. Where a link makes that depend on how the folder is
// reached, it returns the whole path.
func relative(folder, target string) string {
	way, err := filepath.Rel(folder, target)
	if err != nil {
		return target
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil && resolved != folder {
		meant, _ := os.Stat(target)
		if found, _ := os.Stat(filepath.Join(resolved, way)); !os.SameFile(meant, found) {
			return target
		}
	}
	return filepath.ToSlash(way)
}

func writeAll(files []file, g ground) error {
	outputs := outfile.Set{Inputs: []string{g.file, g.heightmap}}
	defer outputs.Discard()
	for _, f := range files {
		out, err := outputs.Create("The file", f.path)
		if err == nil {
			_, err = out.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return outputs.Commit()
}

// Unsaved reports whether closing it would lose work.
func (e *Editor) Unsaved() bool { return e.plan != e.home.saved }

// Settle calls then at once or, if there is unsaved work, from Lay once the player has saved it or given it up.
func (e *Editor) Settle(then func()) {
	if !e.Unsaved() {
		then()
		return
	}
	if e.gesture != nil {
		e.escape()
	}
	asking := e.afterwards != nil
	if e.afterwards = then; asking {
		return
	}
	e.notify(notice{title: "Save this battle first?", text: "It has changes that are in no file.", choices: []choice{
		{"Save", func() { e.save(e.afterwards) }},
		{"Don't save", func() { e.adopt(e.home.saved, e.home); e.afterwards() }},
	}, closed: func() { e.afterwards = nil }})
}

func (e *Editor) save(then func()) {
	if e.home.path == "" {
		e.saveAs(then)
	} else {
		e.saveTo(e.home.path, false, then)
	}
}

func (e *Editor) saveAs(then func()) {
	c := &menu.Chooser{Title: "Save the scenario", Endings: []string{".toml"}, Saving: true, Folder: e.home.folder, Name: ui.Field{Text: e.home.name()}}
	e.dialogs.Open(c.Dialog(func(path string) { e.saveTo(path, true, then) }))
}

// saveTo asks before it replaces another's work, but for a scenario file that the player has agreed to.
func (e *Editor) saveTo(path string, agreed bool, then func()) {
	d, files := filesOf(e.plan, path)
	write := func() {
		if err := writeAll(files, e.plan.ground); err != nil {
			e.dialogs.Open(menu.Alert("The battle was not saved", err))
			return
		}
		e.home.saved = e.plan
		e.home.settle(path, files)
		if e.tell("Saved %s", filepath.Base(path)); len(d.rosters) > 0 {
			e.tell("Saved %s, and %s beside it", filepath.Base(path), console.Counted(len(d.rosters), "roster", "rosters"))
		}
		if then != nil {
			then()
		} else if _, remarks := d.check(path); remarks != nil {
			e.notify(notice{title: "Saved, but it cannot run yet", remarks: remarks})
		}
	}
	var others []string
	for _, f := range files {
		if (!agreed || f.path != path) && !e.home.mayReplace(f, path) {
			others = append(others, filepath.Base(f.path))
		}
	}
	if others == nil {
		write()
		return
	}
	e.notify(notice{
		title: "Replace these files?", text: "They are not as the sandbox wrote them. Comments and other changes in them would be lost.",
		remarks: remarksOf(others...), choices: []choice{{"Replace", write}, {"Save as…", func() { e.saveAs(then) }}},
	})
}

func (e *Editor) startAfresh() {
	e.Settle(func() { e.adopt(emptyPlan(), home{folder: e.home.folder}) })
}

func (e *Editor) chooseScenario() {
	c := &menu.Chooser{Title: "Open a scenario", Endings: []string{".toml"}, Folder: e.home.folder}
	e.dialogs.Open(c.Dialog(e.open))
}

func (e *Editor) open(path string) {
	p, lost, err := readPlan(path)
	h := home{folder: filepath.Dir(path)}
	switch {
	case err != nil:
		e.notify(notice{title: "The file cannot be opened", remarks: remarksOf(causesOf(err)...)})
	case lost != nil:
		e.notify(notice{
			title: "Open a part of it?", remarks: remarksOf(lost...),
			text:    fmt.Sprintf("The sandbox cannot hold all of %s. It would open a copy, leave the file as it is, and lose:", filepath.Base(path)),
			choices: []choice{{"Open a copy", func() { e.Settle(func() { e.adopt(p, h) }) }}},
		})
	case e.Unsaved():
		e.Settle(func() { e.open(path) }) // saving may change this very file
	default:
		_, files := filesOf(p, path)
		h.settle(path, files)
		e.adopt(p, h)
	}
}

// caption names the plan on the screen.
func (e *Editor) caption() string {
	name := "Sandbox"
	if e.home.path != "" {
		name = filepath.Base(e.home.path)
	}
	if e.Unsaved() {
		name += " (unsaved)"
	}
	return name
}
