package scenario

import (
	"bytes"
	"slices"
	"strings"
)

// A header lies within this many lines and bytes of the top.
const (
	headerLines = 100
	headerBytes = 256 << 10
)

// findRow returns a sheet that has just read the first row that is wanted. The separator
// is whichever yields such a row, so titles and a "sep=" line are simply passed over.
func findRow(text []byte, wanted func(*sheet) bool) (sheet, bool) {
	top := text[:min(len(text), headerBytes)]
	separators := []byte(",;\t|")
	if declared, found := bytes.CutPrefix(bytes.ToLower(bytes.TrimLeft(top[:min(len(top), 8)], `"`)), []byte("sep=")); found && len(declared) > 0 {
		separators = slices.Insert(separators, 0, declared[0])
	}
	for offset, line := 0, 1; offset < len(top) && line <= headerLines; line++ {
		for _, separator := range separators {
			rows := sheet{text: top, separator: separator, offset: offset, nextLine: line}
			rows.next()
			if !rows.unclosed && wanted(&rows) {
				rows.text = text
				return rows, true
			}
		}
		end := bytes.IndexAny(top[offset:], "\r\n")
		if end < 0 {
			break
		}
		if offset += end + 1; bytes.HasPrefix(top[offset-1:], []byte("\r\n")) {
			offset++
		}
	}
	return sheet{}, false
}

// firstLine is for the message about a file with no header.
func firstLine(text []byte) string {
	first, _, _ := bytes.Cut(bytes.TrimSpace(text[:min(len(text), sampleBytes)]), []byte("\n"))
	return excerpt(string(bytes.TrimSpace(first)))
}

var headingNoise = strings.NewReplacer("(m)", "", "[m]", "", " ", "", "\u00a0", "", "_", "", "-", "", "#", "", "\ufeff", "")

// bareHeading reduces "Goal X (m)", "goalX" and "goal_x" to one form.
func bareHeading(heading string) string { return headingNoise.Replace(fold(heading)) }
