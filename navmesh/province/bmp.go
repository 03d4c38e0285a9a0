package province

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// bitmap is a BMP file's header. The reader in golang.org/x/image refuses run lengths, masks with
// no alpha and a gap before the pixels, all of which common editors write.
type bitmap struct {
	width, height int
	topDown       bool
	depth         int // bits in a pixel
	compression   uint32
	masks         [3]uint32 // of red, green and blue; alpha is ignored, since most writers leave it 0
	palette       [256]Color
	pixels        []byte
}

// The kinds of compression.
const (
	uncompressed = 0
	runsOfBytes  = 1
	runsOfHalves = 2
	masked       = 3
	alphaMasked  = 6
)

const fileHeaderBytes, coreHeaderBytes, infoHeaderBytes = 14, 12, 40

var errBMPHeader = errors.New("is a BMP image whose header is damaged")

func decodeBMP(file []byte, wraps bool) (*Map, error) {
	b, err := readBitmap(file)
	if err != nil {
		return nil, err
	}
	stride := (b.width*b.depth + 31) / 32 * 4
	if b.compression == runsOfBytes || b.compression == runsOfHalves {
		if b.pixels, err = b.expand(); err != nil {
			return nil, err
		}
		b.depth, stride = 8, b.width
	}
	if len(b.pixels) < stride*(b.height-1)+(b.width*b.depth+7)/8 {
		return nil, cutShort(b.width, b.height)
	}
	return scan(b.width, b.height, wraps, func(y int, row []Color) {
		if !b.topDown {
			y = b.height - 1 - y
		}
		b.readRow(b.pixels[y*stride:], row)
	})
}

func readBitmap(file []byte) (*bitmap, error) {
	// Reading from a padded copy lets a short header's missing fields be 0.
	var head [fileHeaderBytes + infoHeaderBytes + 12]byte
	copy(head[:], file)
	short := func(at int) int { return int(binary.LittleEndian.Uint16(head[at:])) }
	long := func(at int) uint32 { return binary.LittleEndian.Uint32(head[at:]) }
	start, headerBytes, entryBytes := int(long(10)), int(long(14)), 4
	b := &bitmap{width: int(int32(long(18))), height: int(int32(long(22))), depth: short(28), compression: long(30)}
	switch {
	case headerBytes == coreHeaderBytes:
		b, entryBytes = &bitmap{width: short(18), height: short(20), depth: short(24)}, 3
	case headerBytes < infoHeaderBytes:
		return nil, errBMPHeader
	}
	if start < fileHeaderBytes+headerBytes || start > len(file) {
		return nil, errBMPHeader
	}
	if b.topDown = b.height < 0; b.topDown {
		b.height = -b.height
	}
	if err := checkSize(b.width, b.height); err != nil {
		return nil, err
	}
	depths := map[uint32][]int{uncompressed: {1, 2, 4, 8, 16, 24, 32}, runsOfBytes: {8}, runsOfHalves: {4}, masked: {16, 32}, alphaMasked: {16, 32}}
	if !slices.Contains(depths[b.compression], b.depth) {
		return nil, fmt.Errorf("is a BMP image of %d bits a pixel with compression %d, which cannot be read; save it with 24 bits", b.depth, b.compression)
	}
	switch {
	case b.compression >= masked:
		b.masks = [3]uint32{long(54), long(58), long(62)}
	case b.depth == 16:
		b.masks = [3]uint32{0x7C00, 0x3E0, 0x1F}
	default:
		b.masks = [3]uint32{0xFF0000, 0xFF00, 0xFF}
	}
	if slices.Contains(b.masks[:], 0) {
		return nil, errBMPHeader
	}
	entries := file[fileHeaderBytes+headerBytes : start]
	for i := range min(len(entries)/entryBytes, len(b.palette)) {
		b.palette[i] = bgr(entries[i*entryBytes:])
	}
	b.pixels = file[start:]
	return b, nil
}

func bgr(bytes []byte) Color { return Color(bytes[2])<<16 | Color(bytes[1])<<8 | Color(bytes[0]) }

func (b *bitmap) readRow(bytes []byte, row []Color) {
	for x := range row {
		switch bit := x * b.depth; b.depth {
		case 24:
			row[x] = bgr(bytes[3*x:])
		case 32:
			row[x] = b.unmask(binary.LittleEndian.Uint32(bytes[4*x:]))
		case 16:
			row[x] = b.unmask(uint32(binary.LittleEndian.Uint16(bytes[2*x:])))
		default:
			row[x] = b.palette[int(bytes[bit/8])>>(8-b.depth-bit%8)&(1<<b.depth-1)]
		}
	}
}

func (b *bitmap) unmask(pixel uint32) (c Color) {
	for _, mask := range b.masks {
		shift := bits.TrailingZeros32(mask)
		value, most := uint64(pixel&mask>>shift), uint64(mask>>shift)
		if most != 0xFF {
			value = (value*0xFF + most/2) / most
		}
		c = c<<8 | Color(value)
	}
	return c
}

// expand undoes run lengths, to a byte a pixel. Those that are skipped have the palette's first colour.
func (b *bitmap) expand() ([]byte, error) {
	// A dry run comes first, so that a file which only claims to be large is given no memory.
	if !b.eachRun(func(int, byte) {}) {
		return nil, cutShort(b.width, b.height)
	}
	pixels := make([]byte, b.width*b.height)
	b.eachRun(func(at int, index byte) { pixels[at] = index })
	return pixels, nil
}

// eachRun visits the pixels that the runs give, and reports whether those come to an end.
func (b *bitmap) eachRun(visit func(at int, index byte)) bool {
	const endOfRow, endOfPicture, skip = 0, 1, 2
	x, y, data := 0, 0, b.pixels
	put := func(count int, bytes []byte) {
		for i := range max(min(count, b.width-x), 0) {
			index := bytes[i*b.depth/8%len(bytes)]
			if b.depth == 4 {
				index = index >> (4 - i%2*4) & 0xF
			}
			visit(y*b.width+x+i, index)
		}
		x += count
	}
	for y < b.height && len(data) >= 2 {
		count, code, rest := int(data[0]), int(data[1]), data[2:]
		switch literal := (code*b.depth + 15) / 16 * 2; {
		case count > 0:
			put(count, data[1:2])
		case code == endOfRow:
			x, y = 0, y+1
		case code == endOfPicture:
			return true
		case code == skip && len(rest) >= 2:
			x, y, rest = x+int(rest[0]), y+int(rest[1]), rest[2:]
		case code > skip && len(rest) >= literal:
			put(code, rest[:literal])
			rest = rest[literal:]
		default:
			return false
		}
		data = rest
	}
	return y >= b.height || y == b.height-1 && x >= b.width
}
