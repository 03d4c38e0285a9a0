package bake

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"slices"
)

// entry is a model as the cache stores it, after a checksum. Its bulk is packed apart, since gob
// would take a number at a time.
type entry struct {
	Name    string // of its file, which no other may stand in for
	Model   Model  // without frames or sprites
	Frames  [][]byte
	Sprites [][]byte // paint and form, or neither
}

var order = binary.LittleEndian

func encode(m *Model, name string) []byte {
	e := entry{Name: name, Model: *m}
	e.Model.Levels = slices.Clone(m.Levels)
	for i, level := range m.Levels {
		e.Frames, e.Model.Levels[i].Frames = append(e.Frames, packFrames(level.Frames)), nil
	}
	if m.Sprites.Paint != nil {
		e.Sprites = [][]byte{packRuns(m.Sprites.Paint.Pix), packRuns(m.Sprites.Form.Pix)}
		e.Model.Sprites.Paint, e.Model.Sprites.Form = nil, nil
	}
	out := bytes.NewBuffer(make([]byte, crc32.Size))
	_ = gob.NewEncoder(out).Encode(&e) // plain data into memory cannot fail
	order.PutUint32(out.Bytes(), crc32.ChecksumIEEE(out.Bytes()[crc32.Size:]))
	return out.Bytes()
}

// decode gives nil unless the data is whole, and was stored under the name.
func decode(data []byte, name string) *Model {
	if len(data) < crc32.Size || order.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return nil
	}
	var e entry
	if gob.NewDecoder(bytes.NewReader(data[crc32.Size:])).Decode(&e) != nil || e.Name != name || len(e.Frames) != len(e.Model.Levels) {
		return nil
	}
	m := e.Model
	for i, packed := range e.Frames {
		m.Levels[i].Frames = unpackFrames(packed)
	}
	if len(e.Sprites) == 2 {
		m.Sprites.Paint, m.Sprites.Form = newAtlasPage(), newAtlasPage()
		if !unpackRuns(m.Sprites.Paint.Pix, e.Sprites[0]) || !unpackRuns(m.Sprites.Form.Pix, e.Sprites[1]) {
			return nil
		}
	}
	return &m
}

func packFrames(points []Point) []byte {
	out := make([]byte, 0, pointBytes*len(points))
	for _, p := range points {
		for _, x := range p.Position {
			out = order.AppendUint16(out, x)
		}
		out = append(out, byte(p.Normal[0]), byte(p.Normal[1]))
	}
	return out
}

func unpackFrames(data []byte) []Point {
	points := make([]Point, len(data)/pointBytes)
	for i := range points {
		b := data[i*pointBytes:][:pointBytes]
		points[i] = Point{[3]uint16{order.Uint16(b), order.Uint16(b[2:]), order.Uint16(b[4:])}, [2]int8{int8(b[6]), int8(b[7])}}
	}
	return points
}

// packRuns leaves out blank pixels, which are most of an atlas. It gives the bytes to skip, the
// bytes that follow, and those bytes, over and over.
func packRuns(pixels []byte) []byte {
	var out []byte
	run := func(blank bool) []byte {
		n := 0
		for n < len(pixels) && (order.Uint32(pixels[n:]) == 0) == blank {
			n += 4
		}
		taken := pixels[:n]
		out, pixels = order.AppendUint32(out, uint32(n)), pixels[n:]
		return taken
	}
	for len(pixels) > 0 {
		run(true)
		drawn := run(false)
		out = append(out, drawn...)
	}
	return out
}

func unpackRuns(pixels, data []byte) bool {
	const header = 8
	for len(data) >= header {
		skip, n := int64(order.Uint32(data)), int64(order.Uint32(data[4:]))
		if data = data[header:]; skip+n > int64(len(pixels)) || n > int64(len(data)) {
			return false
		}
		copy(pixels[skip:], data[:n])
		pixels, data = pixels[skip+n:], data[n:]
	}
	return len(pixels) == 0
}
