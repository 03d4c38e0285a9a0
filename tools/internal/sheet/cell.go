// Package sheet writes a run's CSV files.
package sheet

import (
	"strconv"
	"strings"
)

// TextCell returns a user's text as a cell that a spreadsheet shows, and never runs as a formula.
func TextCell(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		text = "'" + text
	}
	if strings.ContainsAny(text, ",;\"\t\r\n") || text != strings.TrimSpace(text) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// appendThousandths appends n / 1000 exactly, with three decimals.
func appendThousandths(row []byte, n int64) []byte {
	if n < 0 {
		row, n = append(row, '-'), -n
	}
	row = strconv.AppendInt(row, n/1000, 10)
	return append(row, '.', byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10))
}
