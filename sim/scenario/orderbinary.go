package scenario

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
)

// AppendBinary appends all that an order says, sound or not, in a form that later versions can read.
// Each field that is not zero is a tag, a length and that many bytes, and the tags rise.
func (o Order) AppendBinary(data []byte) ([]byte, error) {
	var value []byte
	for i, field := range o.fields() {
		if value = field.write(value[:0]); len(value) > 0 {
			data = append(binary.AppendUvarint(binary.AppendUvarint(data, uint64(i+1)), uint64(len(value))), value...)
		}
	}
	return data, nil
}

// UnmarshalBinary reads what AppendBinary wrote, into at most eight times as much memory. It does not check the order.
func (o *Order) UnmarshalBinary(data []byte) error {
	var order Order
	in, fields := packed{rest: data}, order.fields()
	for last := uint64(0); len(in.rest) > 0; {
		tag := in.unsigned(math.MaxUint64)
		value := packed{rest: in.bytes(in.unsigned(math.MaxInt))}
		switch {
		case in.spoilt || tag <= last || len(value.rest) == 0:
			return errors.New("an order is damaged")
		case tag > uint64(len(fields)):
			return fmt.Errorf("an order has a field, number %d, that only a later version knows", tag)
		}
		if fields[tag-1].read(&value); value.spoilt || len(value.rest) > 0 {
			return fmt.Errorf("field %d of an order is damaged", tag)
		}
		last = tag
	}
	*o = order
	return nil
}

// orderField writes and reads one field. It writes nothing for zero.
type orderField struct {
	write func(data []byte) []byte
	read  func(*packed)
}

// fields are in the order of their tags, from 1. Replays keep those for ever, so a new one goes at the end.
func (o *Order) fields() []orderField {
	f := &o.Formation
	return []orderField{
		numberField(&o.Tick), numberField(&o.Action), flagField(&o.Signed), numberField(&o.Nation), numberField(&o.Other),
		numberField(&o.Army), numberField(&o.Group), numberField(&o.To.X), numberField(&o.To.Y), listField(&o.Via, appendPoint, (*packed).point),
		numberField(&o.TargetArmy), numberField(&o.TargetUnit), rangesField(&o.Units), listField(&o.Merged, appendNumber, readNumber),
		numberField(&f.Shape), optionalField(&f.Mask, appendMask, (*packed).mask), optionalField(&f.Facing, appendNumber, readNumber),
		numberField(&f.Frontage), numberField(&f.Ranks), numberField(&f.Spacing),
		numberField(&o.Obstacle), listField(&o.Outline, appendPoint, (*packed).point),
		textField(&o.Technology), textField(&o.Unit), numberField(&o.Count), numberField(&o.Size), textField(&o.Resource), textField(&o.From),
		optionalField(&o.Near, appendPoint, (*packed).point), flagField(&o.Queued), flagField(&o.Repeat), numberField(&o.Job),
		textField(&o.Skill),
	}
}

func numberField[T integer](v *T) orderField {
	return orderField{func(data []byte) []byte {
		if *v == 0 {
			return data
		}
		return appendNumber(data, *v)
	}, func(p *packed) { *v = readNumber[T](p) }}
}

func flagField(v *bool) orderField {
	return orderField{func(data []byte) []byte {
		if *v {
			data = append(data, 1)
		}
		return data
	}, func(p *packed) { *v = p.unsigned(1) == 1 }}
}

func textField(v *string) orderField {
	return orderField{func(data []byte) []byte { return append(data, *v...) }, func(p *packed) { *v, p.rest = string(p.rest), nil }}
}

func optionalField[T any](v **T, write func([]byte, T) []byte, read func(*packed) T) orderField {
	return orderField{func(data []byte) []byte {
		if *v == nil {
			return data
		}
		return write(data, **v)
	}, func(p *packed) { *v = new(read(p)) }}
}

func listField[T any](v *[]T, write func([]byte, T) []byte, read func(*packed) T) orderField {
	return orderField{func(data []byte) []byte {
		for _, item := range *v {
			data = write(data, item)
		}
		return data
	}, func(p *packed) {
		for len(p.rest) > 0 {
			*v = append(*v, read(p))
		}
	}}
}

// rangesField has, for each range, the ids that are skipped before it and then its length less one.
// Both wrap, so that ranges out of order are carried too.
func rangesField(v *[]UnitRange) orderField {
	var next UnitID
	return listField(v, func(data []byte, r UnitRange) []byte {
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(r.First-next)), uint64(r.Last-r.First))
		next = r.Last + 1
		return data
	}, func(p *packed) UnitRange {
		first := next + UnitID(p.unsigned(math.MaxUint32))
		next = first + UnitID(p.unsigned(math.MaxUint32)) + 1
		return UnitRange{first, next - 1}
	})
}

func appendPoint(data []byte, p navmesh.Point) []byte {
	return appendNumber(appendNumber(data, p.X), p.Y)
}

func (p *packed) point() navmesh.Point {
	return navmesh.Point{X: readNumber[navmesh.Length](p), Y: readNumber[navmesh.Length](p)}
}

// appendMask writes its sides, the number of its pixels, and those from the lowest bit of each byte.
func appendMask(data []byte, m Mask) []byte {
	data = binary.AppendUvarint(appendNumber(appendNumber(data, m.Width), m.Height), uint64(len(m.White)))
	for i, white := range m.White {
		if i%8 == 0 {
			data = append(data, 0)
		}
		if white {
			data[len(data)-1] |= 1 << (i % 8)
		}
	}
	return data
}

func (p *packed) mask() Mask {
	m := Mask{Width: readNumber[int](p), Height: readNumber[int](p)}
	pixels := p.unsigned(8 * uint64(len(p.rest)))
	if bits := p.bytes((pixels + 7) / 8); len(bits) > 0 {
		m.White = make([]bool, pixels)
		for i := range m.White {
			m.White[i] = bits[i/8]>>(i%8)&1 != 0
		}
	}
	return m
}
