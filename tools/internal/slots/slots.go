// Package slots keeps the player's saved games under their names. Each is an ordinary save, with a note
// beside it of what a save does not hold.
package slots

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
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/infile"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// Quick is the name of the slot that one key saves, and another loads.
const Quick = "Quick save"

const (
	ending, noteEnding = ".save", ".note"
	mostNameBytes      = 120
	mostNoteBytes      = 16 << 10
)

// Shelf is the folder of the slots. The empty one is that of a user who has none.
type Shelf string

// Slot is a saved game.
type Slot struct {
	Name, Path string
	Saved      time.Time
	Note       // zero for a save that has none
}

// Note is what is kept beside a save.
type Note struct {
	Scenario string        `toml:"scenario"`
	Tick     scenario.Tick `toml:"tick"`
	Nation   string        `toml:"nation"` // the player's; "" for one who watched
	// Camera is nil if the player had not moved it.
	Camera *Camera `toml:"camera"`
	Bytes  int64   `toml:"bytes"` // of the save, by which a note is known to be its own
}

// Open returns the one in the user's data folder.
func Open() Shelf {
	data, err := platform.DataFolder()
	if err != nil {
		return ""
	}
	return Shelf(filepath.Join(data, "myriad", "saves"))
}

// CheckName tells why a slot cannot have a name.
func CheckName(name string) error {
	switch {
	case name == "":
		return errors.New("a saved game needs a name")
	case len(name) > mostNameBytes:
		return errors.New("the name is too long")
	case strings.ContainsAny(name, strings.Trim(platform.Reserved, "/")):
		return errors.New("a name cannot have any of " + platform.Reserved)
	case strings.HasPrefix(name, ".") || strings.ContainsFunc(name, isUnfit):
		return errors.New("a name cannot begin with a dot, or have a slash or a control character")
	}
	return nil
}

func isUnfit(letter rune) bool {
	return strings.ContainsRune(platform.Reserved, letter) || unicode.IsControl(letter)
}

// Suggest returns a name for a moment of a battle.
func Suggest(scenarioName string, tick scenario.Tick) string {
	letters := []rune(strings.TrimLeft(strings.Join(strings.FieldsFunc(scenarioName, isUnfit), " "), ". "))
	seconds := tick / scenario.TicksPerSecond
	return strings.TrimSpace(fmt.Sprintf("%s %dm%02ds", string(letters[:min(len(letters), mostNameBytes/5)]), seconds/60, seconds%60))
}

func (s Shelf) pathOf(name string) string { return filepath.Join(string(s), name+ending) }

// Find reports false if there is no such slot.
func (s Shelf) Find(name string) (Slot, bool) {
	if s == "" {
		return Slot{}, false
	}
	return At(s.pathOf(name))
}

// At describes any save's file. It reports false if there is none.
func At(path string) (Slot, bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return Slot{}, false
	}
	slot := Slot{Name: strings.TrimSuffix(filepath.Base(path), ending), Path: path, Saved: info.ModTime()}
	// A note that is lost, damaged or another save's costs only what it would have told.
	if text, err := infile.Read(path+noteEnding, mostNoteBytes); err != nil || toml.Unmarshal(text, &slot.Note) != nil || slot.Bytes != info.Size() {
		slot.Note = Note{}
	}
	return slot, true
}

// List returns the newest first.
func (s Shelf) List() (all []Slot, err error) {
	files, err := os.ReadDir(string(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		if name, isSave := strings.CutSuffix(file.Name(), ending); isSave {
			if slot, ok := s.Find(name); ok {
				all = append(all, slot)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Slot) int { return b.Saved.Compare(a.Saved) })
	return all, err
}

// Write replaces any slot of that name at one stroke, and returns its path.
func (s Shelf) Write(name string, note Note, save []byte) (path string, err error) {
	if s == "" {
		return "", errors.New("there is no folder for saved games, since neither $XDG_DATA_HOME nor $HOME is set")
	}
	path, note.Bytes = s.pathOf(name), int64(len(save))
	text, err := toml.Marshal(note)
	if err = cmp.Or(CheckName(name), err, os.MkdirAll(string(s), 0o700)); err != nil {
		return "", err
	}
	if err := outfile.Write(path, save); err != nil {
		return "", err
	}
	return path, outfile.Write(path+noteEnding, text)
}

// Delete removes its files.
func (s Slot) Delete() error {
	err := os.Remove(s.Path)
	if err == nil {
		_ = os.Remove(s.Path + noteEnding) // it may have none
	}
	return err
}
