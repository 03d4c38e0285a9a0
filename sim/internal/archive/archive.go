// Package archive is the container of saves and replays: a header, named sections that are each
// versioned, compressed and checksummed, and an end mark. docs/formats.md gives the layout.
package archive

import (
	"errors"
	"hash/crc32"
	"io"
	"os"
)

// Kind is a sort of file.
type Kind struct {
	Name    string // as errors call it
	Magic   string // its first magicSize bytes
	Version int    // the latest, which is the one written
}

// The kinds. As in PNG, each magic shows a file that has been through a channel for text.
var (
	Save     = Kind{Name: "save", Magic: "\x89MYRSV\r\n", Version: 1}
	Snapshot = Kind{Name: "snapshot", Magic: "\x89MYRSN\r\n", Version: 1}
	Replay   = Kind{Name: "replay", Magic: "\x89MYRRP\r\n", Version: 1}

	kinds = []Kind{Save, Snapshot, Replay}
)

// MaxSection is the most bytes in a section, before it is compressed.
const MaxSection = 1<<31 - 1

const (
	magicSize  = 8
	sumSize    = 4
	headerSize = magicSize + 4 + 4 + sumSize // the version and the revision
	nameSize   = 24
	labelSize  = nameSize + 4*4 + sumSize // its number, version, size and stored size
	endName    = "end"
)

// ErrCut is in the error for a file that stops early, with nothing wrong until there.
var ErrCut = errors.New("the file is cut short")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func sum(data []byte) uint32 { return crc32.Checksum(data, castagnoli) }

// Holds reports whether path is a regular file that begins as one of this kind.
func (k Kind) Holds(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	magic := make([]byte, magicSize)
	_, err = io.ReadFull(file, magic)
	return err == nil && string(magic) == k.Magic
}
