package scenario

import (
	"encoding/binary"
	"math"
)

// packed is bytes that are being read as varints. Once it is spoilt, it is empty and gives zeros.
type packed struct {
	rest   []byte
	spoilt bool
}

type integer interface {
	~uint8 | ~int32 | ~uint32 | ~int
}

func (p *packed) unsigned(most uint64) uint64 {
	n, size := binary.Uvarint(p.rest)
	if size <= 0 || n > most {
		*p = packed{spoilt: true}
		return 0
	}
	p.rest = p.rest[size:]
	return n
}

func (p *packed) bytes(count uint64) (taken []byte) {
	if count > uint64(len(p.rest)) {
		*p = packed{spoilt: true}
		return nil
	}
	taken, p.rest = p.rest[:count], p.rest[count:]
	return taken
}

func appendNumber[T integer](data []byte, n T) []byte { return binary.AppendVarint(data, int64(n)) }

func readNumber[T integer](p *packed) T {
	zigzag := p.unsigned(math.MaxUint64)
	n := int64(zigzag>>1) ^ -int64(zigzag&1)
	if int64(T(n)) != n {
		*p = packed{spoilt: true}
		return 0
	}
	return T(n)
}
