package keep

import "math/bits"

// predictor says how a column of words is made into residuals that are mostly small. Those are
// zigzagged, so that small negative ones have high bytes of 0 too.
type predictor uint8

const (
	fromLast predictor = 1 << iota // each is taken from the one before, and not from 0
	inHalves                       // each is two integers of 16 bits
	predictors
)

func (p predictor) residual(word, last uint32) uint32 {
	if p&inHalves == 0 {
		step := int32(word - last)
		return uint32(step<<1 ^ step>>31)
	}
	low, high := int16(word-last), int16(word>>16-last>>16)
	return uint32(uint16(low<<1^low>>15)) | uint32(uint16(high<<1^high>>15))<<16
}

func (p predictor) word(residual, last uint32) uint32 {
	if p&inHalves == 0 {
		return last + (residual>>1 ^ -(residual & 1))
	}
	low, high := uint16(residual), uint16(residual>>16)
	return uint32(uint16(last)+(low>>1^-(low&1))) | uint32(uint16(last>>16)+(high>>1^-(high&1)))<<16
}

// memory masks what a word leaves to the next.
func (p predictor) memory() uint32 { return -uint32(p & fromLast) }

// subtract turns words into residuals, and returns the bits that any of those has.
func (p predictor) subtract(words []uint32) (used uint32) {
	var last uint32
	for i, word := range words {
		words[i], last = p.residual(word, last), word&p.memory()
		used |= words[i]
	}
	return used
}

// add turns them back.
func (p predictor) add(residuals []uint32) {
	var last uint32
	for i, residual := range residuals {
		residuals[i] = p.word(residual, last)
		last = residuals[i] & p.memory()
	}
}

// bestPredictor returns the one that leaves the fewest bits in a sample of the words.
func bestPredictor(words []uint32) (best predictor) {
	const samples = 2048
	var costs [predictors]int
	for p := range predictors {
		for i := 1; i < len(words); i += len(words)/samples | 1 {
			residual := p.residual(words[i], words[i-1]&p.memory())
			costs[p] += bits.Len16(uint16(residual)) + bits.Len16(uint16(residual>>16))
		}
		if costs[p] < costs[best] {
			best = p
		}
	}
	return best
}
