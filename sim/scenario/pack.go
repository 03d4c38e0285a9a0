package scenario

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// packVersion rises with any change to the layout, which docs/formats.md gives. Unpack must go on reading the earlier ones.
const packVersion = 1

// Pack returns all that the scenario is made from, uncompressed, for Unpack: its text and changes, the
// files and models that it names, and the built-in catalogues. It touches no file, and gives the same
// bytes wherever the scenario was read from.
//
// Name, Seed, Ticks and Cameras are packed as they now are. A scenario that a program has built, or in
// which it has set anything else, is refused; With makes changes that last. Any error is of type Faults.
func (s *Scenario) Pack() ([]byte, error) {
	altered, err := s.altered("packed")
	if err != nil {
		return nil, err
	}
	o, hasCameras := s.origin, slices.Contains(altered, "Cameras")
	var p packer
	p.number(packVersion)
	p.text(s.Name)
	p.number(s.Seed)
	p.number(uint64(s.Ticks))
	p.text(o.title)
	p.bytes(o.text)
	p.text(o.builtins.texts.units)
	p.text(o.builtins.texts.resources)
	p.text(o.builtins.texts.emitters)
	p.count(len(o.changes))
	for _, change := range o.changes {
		p.text(change.Key)
		p.text(change.Value)
	}
	packMap(&p, byName(o.inputs.paths, o.inputs.kept.files), p.bytes)
	packMap(&p, byName(o.inputs.paths, o.inputs.kept.models), func(model modelFiles) { packMap(&p, model, p.bytes) })
	if p.flag(hasCameras); hasCameras {
		p.cameras(s.Cameras)
	}
	if err := cmp.Or(s.checkCarried(hasCameras), checkPackSize(p.size()), checkPackItems(p.items)); err != nil {
		return nil, Faults{{Source{File: s.Name}, "cannot be packed, since " + err.Error()}}
	}
	return slices.Concat(append(p.pieces, p.last)...), nil
}

// byName returns files by the names that a scenario has for them, which say nothing of where it lay.
func byName[File any](paths map[string]string, byPath map[string]File) map[string]File {
	named := map[string]File{}
	for name, path := range paths {
		if file, kept := byPath[path]; kept {
			named[name] = file
		}
	}
	return named
}

// checkCarried looks at the fields that are packed as they are, and so escape the checks of a file.
func (s *Scenario) checkCarried(cameras bool) error {
	const longestName = 1024 // bytes
	switch {
	case len(s.Name) > longestName || strings.ContainsAny(s.Name, "\x00/"+string(filepath.Separator)):
		return fmt.Errorf("its name, %q, could not be that of a file", excerpt(s.Name))
	case s.Ticks > MaxTicks:
		return fmt.Errorf("it has %d ticks, and may have at most %d", s.Ticks, MaxTicks)
	case cameras:
		return s.checkCameras()
	}
	return nil
}

func checkPackSize(size int) error {
	if size > maxPackBytes {
		return fmt.Errorf("with its files it has %d bytes, and may have at most %d MiB", size, maxPackBytes/mebibyte)
	}
	return nil
}

func checkPackItems(items int) error {
	if items > maxPackItems {
		return fmt.Errorf("it has over %d files, changes and keys of cameras", maxPackItems)
	}
	return nil
}

// packer gathers a pack in pieces, so that a large file is copied once.
type packer struct {
	pieces [][]byte
	last   []byte
	items  int // in all lists
}

func (p *packer) number(n uint64) { p.last = binary.AppendUvarint(p.last, n) }

func (p *packer) flag(set bool) {
	if p.last = append(p.last, 0); set {
		p.last[len(p.last)-1] = 1
	}
}

// count begins a list.
func (p *packer) count(items int) {
	p.number(uint64(items))
	p.items += items
}

func (p *packer) text(text string) {
	p.number(uint64(len(text)))
	p.last = append(p.last, text...)
}

func (p *packer) bytes(data []byte) {
	p.number(uint64(len(data)))
	p.pieces, p.last = append(p.pieces, p.last, data), nil
}

func (p *packer) size() int {
	size := len(p.last)
	for _, piece := range p.pieces {
		size += len(piece)
	}
	return size
}

func packMap[Value any](p *packer, values map[string]Value, write func(Value)) {
	p.count(len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p.text(name)
		write(values[name])
	}
}
