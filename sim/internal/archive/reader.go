package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Reader reads a file a section at a time, with no buffer of its own. Its errors do not name the file.
type Reader struct {
	Version, Revision int

	in    io.Reader
	place Place
}

// Place is where a section begins.
type Place struct {
	Offset int64
	Number int
}

// NewReader reads the header, and refuses another kind of file or a later version.
func NewReader(in io.Reader, kind Kind) (*Reader, error) {
	header := make([]byte, headerSize)
	n, err := io.ReadFull(in, header)
	switch magic := string(header[:min(n, magicSize)]); {
	case err != nil && !ended(err):
		return nil, err
	case n == 0:
		return nil, errors.New("the file is empty")
	case !strings.HasPrefix(kind.Magic, magic):
		return nil, notOfKind(magic, kind)
	case err != nil:
		return nil, fmt.Errorf("%w, in its header", ErrCut)
	case !intact(header):
		return nil, errors.New("the file is damaged: its header fails its checksum")
	}
	r := &Reader{Version: word(header[magicSize:], 0), Revision: word(header[magicSize:], 1), in: in, place: Place{Offset: headerSize}}
	if r.Version < 1 || r.Version > kind.Version {
		return nil, fmt.Errorf("the %s has format version %d, and this Myriad reads up to %d: use a newer one", kind.Name, r.Version, kind.Version)
	}
	return r, nil
}

func notOfKind(magic string, want Kind) error {
	for _, kind := range kinds {
		if kind.Magic == magic {
			return fmt.Errorf("this is a %s, and not a %s", kind.Name, want.Name)
		}
	}
	return fmt.Errorf("this is not a Myriad %s, or its first bytes are damaged", want.Name)
}

// ReaderAt reads on from a place that an earlier Reader of the file gave.
func ReaderAt(file io.ReaderAt, place Place) *Reader {
	return &Reader{in: io.NewSectionReader(file, place.Offset, 1<<62), place: place}
}

// Place returns that of the next section.
func (r *Reader) Place() Place { return r.place }

// Next returns a section whose checksums hold. At the end mark, which nothing may follow, the error is io.EOF.
func (r *Reader) Next() (Section, error) {
	label, err := r.read(labelSize)
	if err != nil {
		return Section{}, err
	}
	numbers := label[nameSize:]
	if !intact(label) || word(numbers, 0) != r.place.Number {
		return Section{}, fmt.Errorf("the file is damaged at byte %d, where a section should begin", r.place.Offset)
	}
	s := Section{Name: string(bytes.TrimRight(label[:nameSize], "\x00")), Version: word(numbers, 1), Size: word(numbers, 2)}
	stored := word(numbers, 3)
	if s.Size > MaxSection || stored > s.Size || s.Size > stored*bestRatio {
		return Section{}, fmt.Errorf("section %q is oversized: it claims %d bytes, stored in %d", s.Name, s.Size, stored)
	}
	body, err := r.read(stored + sumSize)
	if err != nil {
		return Section{}, err
	}
	if !intact(body) {
		return Section{}, fmt.Errorf("the file is damaged: section %q fails its checksum", s.Name)
	}
	s.stored = body[:stored]
	r.place = Place{Offset: r.place.Offset + int64(len(label)+len(body)), Number: r.place.Number + 1}
	if s.Name == endName {
		return Section{}, r.atEnd()
	}
	return s, nil
}

func (r *Reader) atEnd() error {
	_, err := io.ReadFull(r.in, make([]byte, 1))
	if err == nil {
		return fmt.Errorf("the file is oversized: it goes on past its end, at byte %d", r.place.Offset)
	}
	return err
}

// read takes memory only as the bytes arrive, so a size that is a lie costs little.
func (r *Reader) read(size int) ([]byte, error) {
	var data []byte
	for len(data) < size {
		have := len(data)
		more := min(size-have, max(3*have, 1<<20))
		data = slices.Grow(data, more)[:have+more]
		if _, err := io.ReadFull(r.in, data[have:]); ended(err) {
			return nil, fmt.Errorf("%w, after byte %d", ErrCut, r.place.Offset)
		} else if err != nil {
			return nil, err
		}
	}
	return data, nil
}

func ended(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

func word(data []byte, i int) int { return int(binary.LittleEndian.Uint32(data[4*i:])) }

// intact checks data that ends in its sum.
func intact(data []byte) bool {
	n := len(data) - sumSize
	return sum(data[:n]) == binary.LittleEndian.Uint32(data[n:])
}
