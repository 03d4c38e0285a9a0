package scenario

import (
	"bytes"
	"regexp"
	"strings"
)

// notation reads the numbers of a sheet, which may have a decimal point or a decimal comma.
// Alone, "1,234" may be either 1.234 or 1234. It is read as a decimal, and report tells afterwards
// whether the rest of the file bears that out.
type notation struct{ point, comma markUse }

// markUse is what a file shows of the point, or of the comma.
type markUse struct {
	decimal  bool   // some number has it where only a decimal mark can be
	doubtful Source // the first number where it could also mark thousands; Line is 0 for none
	largest  milli  // of those numbers, read as decimals
}

// read parses a cell. It returns the mark's record when the number is a doubtful one.
func (n *notation) read(cell []byte) (value milli, doubt *markUse, ok bool) {
	value, mark, ok := parsePlainDecimal(cell)
	if !ok {
		number, ok := parseDecimal(cell)
		if !ok {
			cell = withoutThousands(cell)
			number, ok = parseDecimal(cell)
		}
		if !ok {
			return 0, nil, false
		}
		value, mark = number.value, bytes.IndexAny(cell, ".,")
		if bytes.ContainsAny(cell, "eE") {
			return value, nil, true
		}
	}
	if mark < 0 {
		return value, nil, true
	}
	use := &n.point
	if cell[mark] == ',' {
		use = &n.comma
	}
	if use.decimal || len(cell)-mark != len(",234") || mark > len("123") || value < one {
		use.decimal = true
		return value, nil, true
	}
	use.largest = max(use.largest, value)
	return value, use, true
}

var groupedNumber = regexp.MustCompile(`^\d{1,3}(,\d{3}\.\d+|\.\d{3},\d+|[ '’\x{a0}\x{202f}]\d{3}([.,]\d+)?)$`)

// withoutThousands rewrites a number such as 1,234.5 or 1 234,5, and returns nil for anything else.
// No place on a map has a second thousands mark.
func withoutThousands(cell []byte) []byte {
	if !groupedNumber.Match(cell) {
		return nil
	}
	mark := bytes.IndexFunc(cell, func(r rune) bool { return r < '0' || r > '9' })
	rest := mark + bytes.IndexAny(cell[mark:], "0123456789")
	return append(bytes.Clone(cell[:mark]), cell[rest:]...)
}

// report logs a doubtful number if the file's other decimals use the other mark, or if nothing
// settles it: not the separator's custom, and not the size of the map.
func (n *notation) report(separator byte, longestSide milli, log *faultLog) {
	usual, unusual := &n.point, &n.comma
	if separator == ';' {
		usual, unusual = unusual, usual
	}
	if unusual.decimal {
		usual.refuse(log)
	} else if usual.decimal || usual.doubtful.Line > 0 || unusual.largest*1000 <= longestSide {
		unusual.refuse(log)
	}
}

func (u *markUse) refuse(log *faultLog) {
	if u.decimal || u.doubtful.Line == 0 {
		return
	}
	text := u.doubtful.Value
	log.add(u.doubtful, "may mean %s or %s; save the file with one kind of decimal mark and no thousands marks",
		strings.ReplaceAll(text, ",", "."), strings.NewReplacer(",", "", ".", "").Replace(text))
}
