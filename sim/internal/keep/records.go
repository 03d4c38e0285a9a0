package keep

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strconv"
)

const (
	wordSize = 4
	// mostHeading bounds the bytes that a section of records has beside its values.
	mostHeading = 1 << 12
)

// layout names each word of a record. Padding has no name.
type layout []string

func layoutOf(record reflect.Type) layout { return layout(nil).with(record, "") }

func (l layout) with(of reflect.Type, path string) layout {
	switch of.Kind() {
	case reflect.Int32, reflect.Uint32:
		return append(l, "."+path)
	case reflect.Array:
		for i := range of.Len() {
			l = l.with(of.Elem(), path+"["+strconv.Itoa(i)+"]")
		}
	case reflect.Struct:
		for field := range of.Fields() {
			if name, _ := nameOf(field); name != "" {
				l = l.with(field.Type, path+name)
			} else {
				l = append(l, make(layout, field.Type.Size()/wordSize)...)
			}
		}
	default:
		panic(fmt.Sprintf("%v is not made of 32-bit integers", of))
	}
	return l
}

// encode returns the number of records and then, for each field, its name, its predictor and its
// residuals a byte at a time, lowest first. It leaves out the planes of bytes that are all 0.
func (l layout) encode(words []uint32) []byte {
	count := len(words) / len(l)
	data, residuals := binary.AppendUvarint(make([]byte, 0, count*len(l)*wordSize+mostHeading), uint64(count)), make([]uint32, count)
	for offset, name := range l {
		if name == "" {
			continue
		}
		for i := range residuals {
			residuals[i] = words[i*len(l)+offset]
		}
		p := bestPredictor(residuals)
		used, planes := p.subtract(residuals), byte(0)
		for plane := range wordSize {
			planes |= min(byte(used>>(8*plane)), 1) << plane
		}
		data = append(appendCounted(data, []byte(name)), byte(p), planes)
		for plane := range wordSize {
			if planes>>plane&1 == 0 {
				continue
			}
			bytes := data[len(data):][:count]
			for i, residual := range residuals {
				bytes[i] = byte(residual >> (8 * plane))
			}
			data = data[:len(data)+count]
		}
	}
	return data
}

// decode returns records that fit in so many bytes. A field that the data lacks is 0.
func (l layout) decode(data []byte, room int) ([]uint32, error) {
	claimed, n := binary.Uvarint(data)
	if n <= 0 {
		return nil, errMalformed
	}
	if most := room / wordSize / len(l); claimed > uint64(most) {
		return nil, fmt.Errorf("it has %d records, where its scenario has room for %d", claimed, most)
	}
	count, seen := int(claimed), make([]bool, len(l))
	words, residuals := make([]uint32, count*len(l)), make([]uint32, count)
	for data = data[n:]; len(data) > 0; {
		name, rest, _ := cutCounted(data)
		if len(name) == 0 || len(rest) < 2 || predictor(rest[0]) >= predictors {
			return nil, errMalformed
		}
		offset := slices.Index(l, string(name))
		if offset < 0 {
			return nil, unknownField(string(name))
		}
		var whole bool
		if data, whole = joinPlanes(residuals, rest[1], rest[2:]); !whole || seen[offset] {
			return nil, errMalformed
		}
		predictor(rest[0]).add(residuals)
		for i, word := range residuals {
			words[i*len(l)+offset] = word
		}
		seen[offset] = true
	}
	return words, nil
}

func joinPlanes(residuals []uint32, planes byte, data []byte) (rest []byte, whole bool) {
	clear(residuals)
	for plane := range wordSize {
		if planes>>plane&1 == 0 {
			continue
		}
		if len(data) < len(residuals) {
			return nil, false
		}
		for i, b := range data[:len(residuals)] {
			residuals[i] |= uint32(b) << (8 * plane)
		}
		data = data[len(residuals):]
	}
	return data, true
}
