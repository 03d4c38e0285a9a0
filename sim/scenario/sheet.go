package scenario

import (
	"bytes"
	"unicode/utf8"
)

// sheet splits delimited text into rows of cells. Unlike encoding/csv it takes any line ending
// and spaces around quotes, and allocates nothing for a row.
type sheet struct {
	text      []byte
	separator byte
	offset    int
	nextLine  int

	// Of the row last read:
	line     int
	start    int      // its offset
	cells    [][]byte // without quotes and outer spaces; a doubled quote stays doubled
	unclosed bool     // a stray quote has swallowed the rows after it
}

// maxColumns is a spreadsheet's own limit. Cells past it are dropped, which bounds a row's memory.
const maxColumns = 16_384

// next reads a row, and returns false at the end of the text.
func (s *sheet) next() bool {
	text, i, separator := s.text, s.offset, s.separator
	if i >= len(text) {
		return false
	}
	s.line, s.start, s.cells = s.nextLine, i, s.cells[:0]
	for {
		for i < len(text) && text[i] == ' ' {
			i++
		}
		var quoted []byte
		if i < len(text) && text[i] == '"' {
			quoted, i = s.quoted(i)
		}
		start := i
		for i < len(text) && text[i] != separator && text[i] != '\n' && text[i] != '\r' {
			i++
		}
		cell := text[start:i]
		if i > start && (!isDigit(text[start]) || !isDigit(text[i-1])) { // spares plain numbers the call
			cell = trimCell(cell)
		}
		if quoted != nil && len(cell) == 0 {
			cell = trimCell(quoted)
		} else if quoted != nil { // text follows the quote, so the quotes were part of the cell
			cell = text[start-len(quoted)-2 : i]
			s.unclosed = s.unclosed || bytes.ContainsAny(quoted, "\r\n")
		}
		if len(s.cells) < maxColumns {
			s.cells = append(s.cells, cell)
		}
		if i >= len(text) || text[i] != separator {
			break
		}
		i++
	}
	if i+1 < len(text) && text[i] == '\r' && text[i+1] == '\n' {
		i++
	}
	s.offset = i + 1
	s.nextLine++
	return true
}

// quoted returns what lies between the quote at open and its partner, and the offset after that.
func (s *sheet) quoted(open int) (content []byte, after int) {
	text := s.text
	for i := open + 1; i < len(text); i++ {
		doubled := i+1 < len(text) && text[i+1] == '"'
		switch {
		case text[i] == '"' && doubled:
			i++
		case text[i] == '"':
			return text[open+1 : i], i + 1
		case text[i] == '\r', text[i] == '\n' && text[i-1] != '\r':
			s.nextLine++
		}
	}
	s.unclosed = true
	return text[open+1:], len(text)
}

func trimCell(cell []byte) []byte {
	const latin1NoBreakSpace = 0xa0
	cell = bytes.TrimSpace(cell)
	for len(cell) > 0 && cell[len(cell)-1] == latin1NoBreakSpace {
		if _, size := utf8.DecodeLastRune(cell); size > 1 { // in UTF-8, the same byte ends letters such as à
			break
		}
		cell = cell[:len(cell)-1]
	}
	return cell
}

// cell returns a cell of the row, or nothing for a column that the row lacks.
func (s *sheet) cell(column int) []byte {
	if column < 0 || column >= len(s.cells) {
		return nil
	}
	return s.cells[column]
}

// filled returns the number of cells up to the last one that is not empty.
func (s *sheet) filled() int {
	count := len(s.cells)
	for count > 0 && len(s.cells[count-1]) == 0 {
		count--
	}
	return count
}

// totalLabels mark a row of sums, whose numbers would otherwise pass for one more entry.
var totalLabels = []string{"total", "totals", "subtotal", "grand total", "sum"}

// isRemark tells whether the row is a comment or a total. A comment needs the space after its #, or a cell of #N/A would hide a row.
func (s *sheet) isRemark() bool {
	first := s.cells[0]
	if len(first) == 0 || isDigit(first[0]) {
		return false
	}
	label := bytes.TrimSuffix(first, []byte(":"))
	for _, total := range totalLabels {
		if len(label) == len(total) && bytes.EqualFold(label, []byte(total)) {
			return true
		}
	}
	return bytes.HasPrefix(first, []byte("# ")) || string(first) == "#" && s.filled() == 1
}
