package prefs

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/tools/internal/infile"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// File is the options, and where they are kept.
type File struct {
	*Prefs
	Path string // "" if the user has no folder for them

	kept Prefs // as they were last read or written
}

// Open is Read for the file in the user's config folder.
func Open() (f *File, warning error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return newFile(Default(), ""), fmt.Errorf("options will not be kept, since %w", err)
	}
	return Read(filepath.Join(folder, "myriad", "options.toml"))
}

// Read gives the defaults for a file that is not there, and with a warning for one that cannot be used.
func Read(path string) (f *File, warning error) {
	p, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		p, err = Default(), nil
	}
	if err != nil {
		return newFile(Default(), path), fmt.Errorf("the default options are used, because of %w", err)
	}
	return newFile(p, path), nil
}

func newFile(p *Prefs, path string) *File { return &File{Prefs: p, Path: path, kept: p.clone()} }

// clone shares the lists of keys, which are only ever replaced.
func (p *Prefs) clone() Prefs {
	c := *p
	c.Keys = maps.Clone(p.Keys)
	return c
}

func (p *Prefs) text() []byte {
	text, _ := toml.Marshal(p) // these types cannot fail
	return text
}

func read(path string) (*Prefs, error) {
	const mostBytes = 32 << 10 // the decoder's time grows as the square of the keys
	text, err := infile.Read(path, mostBytes)
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

func parse(path string, text []byte) (*Prefs, error) {
	p := Default()
	if err := toml.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\ufeff")))).DisallowUnknownFields().Decode(p); err != nil {
		return nil, located(path, err)
	}
	if err := p.settle(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func located(path string, err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("%s:%d: there is no option %q", path, line, strings.Join(first.Key(), "."))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		cause := strings.TrimPrefix(fault.Error(), "toml: ")
		if strings.Contains(cause, "struct field") { // the library's words are for programmers
			cause = "the value is of the wrong kind"
		}
		return fmt.Errorf("%s:%d: %s", path, line, cause)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// settle checks what has been read, and puts it in its usual spelling.
func (p *Prefs) settle() error {
	return cmp.Or(
		within("speed", p.Speed, LeastSpeed, MostSpeed), within("scale", p.Scale, LeastScale, MostScale), within("volume", p.Volume, 0, 1),
		among("quality", &p.Quality, Qualities), among("marks", &p.Marks, Showings), among("bars", &p.Bars, Showings), p.settleKeys(),
	)
}

func within(name string, value, least, most float64) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s = %v: must be from %v to %v", name, value, least, most)
}

func among[T ~string](name string, value *T, choices []T) error {
	var names []string
	for _, choice := range choices {
		if names = append(names, string(choice)); strings.EqualFold(strings.TrimSpace(string(*value)), string(choice)) {
			*value = choice
			return nil
		}
	}
	return fmt.Errorf("%s = %q: %s", name, *value, misuse.Hint(string(*value), names))
}

// settleKeys binds the file's one by one, so that each is taken from any action that has it only by default.
func (p *Prefs) settleKeys() error {
	wanted, names := p.Keys, []string{}
	p.Keys = nil
	for b := range bindings() {
		if names = append(names, string(b.Action)); wanted[b.Action] != nil {
			p.set(b, []Chord{})
		}
	}
	for _, action := range slices.Sorted(maps.Keys(wanted)) {
		if !slices.Contains(names, string(action)) {
			return fmt.Errorf("keys.%s: there is no such action; %s", action, misuse.Hint(string(action), names))
		}
	}
	for b := range bindings() {
		for place, chord := range wanted[b.Action] {
			losers, err := p.Bind(b, place, chord.tidied())
			for _, loser := range losers {
				if wanted[loser.Action] != nil {
					err = fmt.Errorf("%q is the key of %s too", chord, loser.Action)
				}
			}
			if err != nil {
				return fmt.Errorf("keys.%s: %w", b.Action, err)
			}
		}
	}
	return nil
}

// Write replaces the file at one stroke, if the options have changed. It keeps what another window or an editor has
// changed there meanwhile. A file that cannot be used is first moved aside, to the name that it returns.
func (f *File) Write() (aside string, err error) {
	if bytes.Equal(f.text(), f.kept.text()) {
		return "", nil
	}
	if f.Path == "" {
		return "", errors.New("the user has no config folder")
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return "", err
	}
	stored, err := read(f.Path)
	switch {
	case err == nil:
		err = stored.follow(&f.kept, f.Prefs)
	case errors.Is(err, fs.ErrNotExist):
		stored, err = f.Prefs, nil
	default:
		stored = f.Prefs
		aside, err = f.moveAside()
	}
	if err != nil {
		return "", err
	}
	if err = outfile.Write(f.Path, stored.text()); err == nil {
		f.kept = f.clone()
	}
	return aside, err
}

// follow makes the changes that lead from some options to others.
func (p *Prefs) follow(from, to *Prefs) error {
	own, before, after := reflect.ValueOf(p).Elem(), reflect.ValueOf(*from), reflect.ValueOf(*to)
	for i := range own.NumField() {
		if value := after.Field(i); value.Comparable() && !value.Equal(before.Field(i)) {
			own.Field(i).Set(value)
		}
	}
	for b := range bindings() {
		keys := to.KeysOf(b.Action)
		if slices.Equal(keys, from.KeysOf(b.Action)) {
			continue
		}
		p.set(b, []Chord{})
		for place, chord := range keys {
			if _, err := p.Bind(b, place, chord); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *File) moveAside() (string, error) {
	aside, err := outfile.WriteNew(strings.TrimSuffix(f.Path, ".toml")+"-damaged", ".toml", nil)
	if err != nil {
		return "", err
	}
	if err := os.Rename(f.Path, aside); err != nil {
		return "", errors.Join(err, os.Remove(aside))
	}
	return aside, nil
}
