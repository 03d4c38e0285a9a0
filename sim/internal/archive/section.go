package archive

import (
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Section is a part of a file, in its compressed form.
type Section struct {
	Name    string // of at most nameSize bytes
	Version int
	Size    int // of its data

	stored []byte // the data itself, if it is as long
}

// The options are fixed and valid, so neither can fail. Sections have a checksum of their own.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false), zstd.WithAllLitEntropyCompression(true))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true))
		return d
	})
)

// bestRatio is that of zstd's densest block, a run of 128 KiB in 4 bytes.
const bestRatio = 1 << 15

// NewSection compresses data, which it does not keep. Several goroutines may do so at once.
func NewSection(name string, version int, data []byte) Section {
	stored := encoder().EncodeAll(data, nil)
	if len(stored) >= len(data) {
		stored = append(stored[:0], data...)
	}
	return Section{Name: name, Version: version, Size: len(data), stored: stored}
}

// Where nothing else says how large data may be, it may unpack to believedRatio times what is stored, and believedSlack more.
const believedRatio, believedSlack = 256, 32 << 20

// Believable reports whether so many bytes may be unpacked from so few. That holds for any sections that are Padded.
func Believable(size, stored int) bool { return size <= believedRatio*stored+believedSlack }

// Padded returns the section with a skippable frame after its data, if that is packed too tightly to be believed.
func (s Section) Padded() Section {
	const skippableMagic = 0x184D2A50
	lacking := (s.Size+believedRatio-1)/believedRatio - len(s.stored)
	if lacking > 0 {
		s.stored = slices.Concat(s.stored, appendWords(nil, skippableMagic, lacking), make([]byte, lacking))
	}
	return s
}

// Stored returns how many bytes its data takes in a file.
func (s Section) Stored() int { return len(s.stored) }

// Data returns Size bytes, which must not be changed. The caller first sees that Size is reasonable.
func (s Section) Data() ([]byte, error) {
	if len(s.stored) == s.Size {
		return s.stored, nil
	}
	data, err := decoder().DecodeAll(s.stored, make([]byte, 0, s.Size))
	if err != nil || len(data) != s.Size {
		return nil, fmt.Errorf("section %q is damaged: it does not unpack to its %d bytes", s.Name, s.Size)
	}
	return data, nil
}
