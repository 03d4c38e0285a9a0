package elevation

import (
	"encoding/binary"
	"math"
	"strings"
)

type tag uint16

const (
	tagSubfileType     tag = 254
	tagWidth           tag = 256
	tagHeight          tag = 257
	tagBitsPerSample   tag = 258
	tagCompression     tag = 259
	tagPhotometric     tag = 262
	tagStripOffsets    tag = 273
	tagSamplesPerPixel tag = 277
	tagRowsPerStrip    tag = 278
	tagStripByteCounts tag = 279
	tagPredictor       tag = 317
	tagTileWidth       tag = 322
	tagTileHeight      tag = 323
	tagTileOffsets     tag = 324
	tagTileByteCounts  tag = 325
	tagSampleFormat    tag = 339
	tagPixelScale      tag = 33550
	tagTiePoints       tag = 33922
	tagTransformation  tag = 34264
	tagGeoKeys         tag = 34735
	tagGeoNumbers      tag = 34736
	tagGeoText         tag = 34737
	tagGDALMetadata    tag = 42112
	tagGDALNoData      tag = 42113
)

const typeDouble = 12

// typeBytes is the size of one value, for each type of field.
var typeBytes = map[uint64]int{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, typeDouble: 8, 13: 4, 16: 8, 17: 8, 18: 8}

// field is the values of a tag. They stay in the file's bytes, so one that claims to have many takes no memory.
type field struct {
	order binary.ByteOrder
	width int
	reals bool
	data  []byte
}

func (f field) count() int { return len(f.data) / max(f.width, 1) }

func (f field) whole(i int) uint64 { return unsigned(f.order, f.data[i*f.width:][:f.width]) }

func unsigned(order binary.ByteOrder, b []byte) uint64 {
	switch len(b) {
	case 1:
		return uint64(b[0])
	case 2:
		return uint64(order.Uint16(b))
	case 4:
		return uint64(order.Uint32(b))
	}
	return order.Uint64(b)
}

// directory describes one image of a TIFF.
type directory map[tag]field

// whole returns the first value of a tag, but no more than any int holds.
func (d directory) whole(t tag, fallback int) int {
	if d[t].count() == 0 {
		return fallback
	}
	return int(min(d[t].whole(0), math.MaxInt32))
}

// reals returns up to so many of a tag's values.
func (d directory) reals(t tag, most int) (values []float64) {
	for f, i := d[t], 0; f.reals && i < min(f.count(), most); i++ {
		values = append(values, math.Float64frombits(f.whole(i)))
	}
	return values
}

func (d directory) text(t tag) string {
	const longest = 1 << 20
	return strings.TrimRight(string(d[t].data[:min(len(d[t].data), longest)]), "\x00")
}

// container is the bytes of a TIFF or a BigTIFF.
type container struct {
	data                  []byte
	order                 binary.ByteOrder
	wordBytes, countBytes int // of an offset, and of a directory's number of fields
}

func containerOf(data []byte) container {
	c := container{data, binary.LittleEndian, 4, 2}
	if data[0] == 'M' {
		c.order = binary.BigEndian
	}
	if c.order.Uint16(data[2:]) == '+' {
		c.wordBytes, c.countBytes = 8, 8
	}
	return c
}

// span returns so many items of a size, if they lie within the file.
func (c container) span(offset, count uint64, size int) ([]byte, bool) {
	if length := uint64(len(c.data)); offset > length || count > (length-offset)/uint64(size) {
		return nil, false
	}
	return c.data[offset:][:count*uint64(size)], true
}

// directories stops at a number that leaves room for any file's overviews and masks, as they may form a loop.
func (c container) directories() (all []directory, err error) {
	const most = 64
	for link := uint64(c.wordBytes); len(all) < most; {
		word, ok := c.span(link, 1, c.wordBytes)
		if !ok {
			return nil, damaged("a header ends early")
		}
		offset := unsigned(c.order, word)
		if offset == 0 {
			break
		}
		var d directory
		if d, link, err = c.directoryAt(offset); err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	return all, nil
}

// directoryAt also returns where the offset of the next one lies.
func (c container) directoryAt(offset uint64) (d directory, link uint64, err error) {
	const mostFields = 4096
	entryBytes := 4 + 2*c.wordBytes
	head, ok := c.span(offset, 1, c.countBytes)
	if !ok {
		return nil, 0, damaged("a header lies beyond its end")
	}
	count := unsigned(c.order, head)
	entries, ok := c.span(offset+uint64(c.countBytes), count, entryBytes)
	if !ok || count > mostFields {
		return nil, 0, damaged("a header claims %d tags", count)
	}
	d, link = directory{}, offset+uint64(c.countBytes+len(entries))
	for ; len(entries) > 0; entries = entries[entryBytes:] {
		t, kind := tag(c.order.Uint16(entries)), uint64(c.order.Uint16(entries[2:]))
		count, value := unsigned(c.order, entries[4:][:c.wordBytes]), entries[4+c.wordBytes:entryBytes]
		f := field{order: c.order, width: typeBytes[kind], reals: kind == typeDouble}
		if f.width == 0 { // the standard has readers skip a type that they do not know
			continue
		}
		if count <= uint64(c.wordBytes/f.width) {
			f.data = value[:int(count)*f.width]
		} else if f.data, ok = c.span(unsigned(c.order, value), count, f.width); !ok {
			return nil, 0, damaged("tag %d lies beyond its end", t)
		}
		d[t] = f
	}
	return d, link, nil
}
