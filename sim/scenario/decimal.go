package scenario

import "strconv"

// milli is a number in thousandths: millimetres, milliseconds, or thousandths of a point.
type milli int64

const (
	one milli = 1000
	// huge stands for any larger number. It is beyond every limit, and far from overflow.
	huge milli = 1e17
)

func (m milli) String() string { return strconv.FormatFloat(float64(m)/float64(one), 'f', -1, 64) }

// in returns the number of steps nearest to m, which is not negative.
func (m milli) in(step milli) int64 { return int64((m + step/2) / step) }

// decimal is a number as read from text.
type decimal struct {
	value   milli // halves are rounded away from zero
	rounded bool
}

// parseDecimal reads a sign, digits with at most one point or comma, and an exponent.
// It works on the digits, not through a float, so that every machine rounds alike.
func parseDecimal(text []byte) (number decimal, ok bool) {
	text, negative := cutSign(text)
	end, mark := 0, -1
	for ; end < len(text); end++ {
		if c := text[end]; (c == '.' || c == ',') && mark < 0 {
			mark = end
		} else if !isDigit(c) {
			break
		}
	}
	if mark < 0 {
		mark = end
	} else if end == 1 {
		return decimal{}, false
	}
	exponent, ok := parseExponent(text[end:])
	if !ok || end == 0 {
		return decimal{}, false
	}

	wanted := mark + exponent + 3 // the digits down to the thousandths
	for _, c := range text[:end] {
		if !isDigit(c) {
			continue
		}
		if wanted > 0 {
			number.value = min(number.value*10+milli(c-'0'), huge)
		} else if c != '0' {
			number.rounded = true
			if wanted == 0 && c >= '5' {
				number.value++
			}
		}
		wanted--
	}
	for ; wanted > 0 && number.value != 0 && number.value < huge; wanted-- {
		number.value *= 10
	}
	number.value = min(number.value, huge)
	if negative {
		number.value = -number.value
	}
	return number, true
}

// parsePlainDecimal is a quicker parseDecimal for a short number with no sign or exponent, which is
// nearly every cell of a roster. It also returns the index of the point or comma, or -1.
func parsePlainDecimal(text []byte) (value milli, mark int, ok bool) {
	const mostWholeDigits = 12
	for mark < len(text) && isDigit(text[mark]) {
		value = value*10 + milli(text[mark]-'0')
		mark++
	}
	if mark == 0 || mark > mostWholeDigits {
		return 0, 0, false
	}
	if mark == len(text) {
		return value * one, -1, true
	}
	if text[mark] != '.' && text[mark] != ',' {
		return 0, 0, false
	}
	value *= one
	for i, c := range text[mark+1:] {
		switch {
		case !isDigit(c):
			return 0, 0, false
		case i < len(placeValues):
			value += placeValues[i] * milli(c-'0')
		case i == len(placeValues) && c >= '5':
			value++
		}
	}
	return value, mark, true
}

var placeValues = [...]milli{100, 10, 1}

// parseExponent reads a tail such as "e-3". No tail is an exponent of 0.
func parseExponent(text []byte) (exponent int, ok bool) {
	if len(text) == 0 {
		return 0, true
	}
	if text[0] != 'e' && text[0] != 'E' {
		return 0, false
	}
	digits, negative := cutSign(text[1:])
	for _, c := range digits {
		if !isDigit(c) {
			return 0, false
		}
		const beyondAnyFile = 1e8
		exponent = min(exponent*10+int(c-'0'), beyondAnyFile)
	}
	if negative {
		exponent = -exponent
	}
	return exponent, len(digits) > 0
}

func cutSign(text []byte) (rest []byte, negative bool) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[1:], text[0] == '-'
	}
	return text, false
}

func isDigit(c byte) bool { return c-'0' < 10 }
