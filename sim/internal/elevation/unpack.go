package elevation

import (
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/image/tiff/lzw"
)

type compression int

const (
	uncompressed compression = 1
	withLZW      compression = 5
	withDeflate  compression = 8
	withPackBits compression = 32773
	withOldZip   compression = 32946 // Deflate's first number
	withZstd     compression = 50000
)

// greatestRatio is the most bytes that a stored one can stand for, or 0 for a kind that is not read.
func (c compression) greatestRatio() int64 {
	switch c {
	case uncompressed:
		return 1
	case withPackBits:
		return 64
	case withDeflate, withOldZip:
		return 1032
	case withLZW:
		return 4096
	case withZstd:
		return 32768
	}
	return 0
}

func (c compression) known() bool { return c.greatestRatio() > 0 }

func (c compression) takesPredictor() bool { return c != uncompressed && c != withPackBits }

var unreadCompressions = map[compression]string{
	2: "CCITT", 3: "CCITT", 4: "CCITT", 6: "JPEG", 7: "JPEG", 34712: "JPEG 2000", 34887: "LERC", 34925: "LZMA", 50001: "WebP", 50002: "JPEG XL", 52546: "JPEG XL",
}

func (c compression) String() string {
	if name, known := unreadCompressions[c]; known {
		return name
	}
	return fmt.Sprintf("method %d", int(c))
}

// unpacker opens one block after another, and keeps the decoders that are costly to make.
type unpacker struct {
	compression compression
	zlib        io.ReadCloser
	zstd        *zstd.Decoder
}

// open returns a reader of a block of that size.
func (u *unpacker) open(stored []byte, size int64) (rows io.Reader, err error) {
	if len(stored) == 0 {
		return io.LimitReader(zeros{}, size), nil
	}
	// No encoder doubles its input, and a decoder could spend any time on bytes that stand for nothing.
	const headerRoom = 256
	source := bytes.NewReader(stored[:min(int64(len(stored)), 2*size+headerRoom)])
	switch u.compression {
	case withLZW:
		rows = lzw.NewReader(source, lzw.MSB, 8)
	case withPackBits:
		rows = &packBits{source: source}
	case withDeflate, withOldZip:
		if u.zlib == nil {
			u.zlib, err = zlib.NewReader(source)
		} else {
			err = u.zlib.(zlib.Resetter).Reset(source, nil)
		}
		rows = u.zlib
	case withZstd:
		const largestWindow = 128 << 20 // that of its highest level
		if u.zstd == nil {
			u.zstd, err = zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(largestWindow))
		} else {
			err = u.zstd.Reset(source)
		}
		rows = u.zstd
	default:
		rows = source
	}
	return io.LimitReader(rows, size+1), err
}

// verify reads the rest of a block that ends in a checksum.
func (u *unpacker) verify(rows io.Reader) (err error) {
	if u.zlib != nil || u.zstd != nil {
		_, err = io.Copy(io.Discard, rows)
	}
	return err
}

func (u *unpacker) close() {
	if u.zstd != nil {
		u.zstd.Close()
	}
}

// zeros stands for a block that is left out.
type zeros struct{}

func (zeros) Read(into []byte) (int, error) {
	clear(into)
	return len(into), nil
}

// packBits reads runs, each a count and then so many bytes, or one byte to repeat.
type packBits struct {
	source *bytes.Reader
	room   [128]byte
	run    []byte // what is left of the present one
}

func (p *packBits) Read(into []byte) (int, error) {
	for len(p.run) == 0 {
		head, err := p.source.ReadByte()
		if count := int(int8(head)); err == nil && count >= 0 {
			p.run = p.room[:count+1]
			_, err = io.ReadFull(p.source, p.run)
		} else if err == nil && count > -len(p.room) {
			p.run = p.room[:1-count]
			p.run[0], err = p.source.ReadByte()
			for i := range p.run {
				p.run[i] = p.run[0]
			}
		}
		if err != nil {
			p.run = nil
			return 0, err
		}
	}
	n := copy(into, p.run)
	p.run = p.run[n:]
	return n, nil
}
