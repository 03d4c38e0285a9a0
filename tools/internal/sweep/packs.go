package sweep

import (
	"fmt"
	"io"
	"os"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/infile"
)

func (f folder) packPath(name digest) string { return f.path(packsFolder, string(name)+".pack") }

// storePacks puts in the folder all that the runs read, so that no later edit reaches them.
func (s *Sweep) storePacks() error {
	if err := os.MkdirAll(s.folder.path(packsFolder), 0o777); err != nil {
		return err
	}
	if err := s.storePack(s.design.Pack, nil); err != nil {
		return err
	}
	for _, c := range s.design.Combinations {
		if c.Pack != "" {
			if err := s.storePack(c.Pack, c.Values); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Sweep) storePack(name digest, values []string) error {
	if _, err := s.folder.readPack(name); err == nil {
		return nil
	}
	variant, err := s.base.With(s.design.changes(values)...)
	if err != nil {
		return err
	}
	packed, err := variant.Pack()
	if err != nil {
		return err
	}
	if digestOf(packed) != name {
		return fmt.Errorf("a file of %s changed as the sweep began", s.design.Scenario)
	}
	return replace(s.folder.packPath(name), func(w io.Writer) error {
		_, err := w.Write(packed)
		return err
	})
}

func (f folder) readPack(name digest) ([]byte, error) {
	packed, err := infile.Read(f.packPath(name), mostPackBytes)
	if err == nil && digestOf(packed) != name {
		err = fmt.Errorf("%s is damaged", f.packPath(name))
	}
	return packed, err
}

// scenario returns that of one of a design's combinations, from the folder alone.
func (f folder) scenario(d *design, c combination) (*scenario.Scenario, error) {
	name, changes := c.Pack, []scenario.Change(nil)
	if name == "" {
		name, changes = d.Pack, d.changes(c.Values)
	}
	packed, err := f.readPack(name)
	if err != nil {
		return nil, err
	}
	s, err := scenario.Unpack(f.packPath(name), packed)
	if err == nil && len(changes) > 0 {
		s, err = s.With(changes...)
	}
	if err == nil && d.Ticks != nil {
		s.Ticks = *d.Ticks
	}
	return s, err
}
