package outfile

import (
	"cmp"
	"io"
)

// Reserve is Create for an output that only Rewrite writes. It keeps no draft in between, so a kill then leaves none.
func (s *Set) Reserve(flag, name string) (*File, error) {
	f, err := s.Create(flag, name)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if f.settled = true; f.draft != "" {
		f.drop()
	}
	return f, nil
}

// Rewrite writes a reserved output whole, and puts it on the disk and in its place without waiting for
// Commit. A failure leaves what was there. A stream takes only one.
func (s *Set) Rewrite(f *File, write func(io.Writer) error) error {
	if f.draft != "" {
		s.mutex.Lock()
		err := f.openDraft()
		s.mutex.Unlock()
		if err != nil {
			return f.named(err)
		}
	}
	err := cmp.Or(write(f), f.finish())
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer f.drop()
	if err != nil {
		return err
	}
	return f.place()
}

// Expose puts an output in its place while it is still being written, so that a crash leaves it as far as it got.
func (s *Set) Expose(f *File) error {
	if f.draft == "" {
		return nil
	}
	if err := f.file.Sync(); err != nil {
		return f.named(err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := f.place(); err != nil {
		return err
	}
	f.draft, f.exposed = "", true
	return nil
}
