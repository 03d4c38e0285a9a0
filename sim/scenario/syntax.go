package scenario

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	pairLine        = regexp.MustCompile(`^([\w-]+)\s*=\s*(.*)`)
	expressionStart = regexp.MustCompile(`^([\w.-]+\s*=|\[+\s*["']?[A-Za-z_][^,]*$)`)
	bareWord        = regexp.MustCompile(`^[\pL#]`)
	decimalComma    = regexp.MustCompile(`^[-+]?\d+,\d`)
	bareDecimalMark = regexp.MustCompile(`(^|[\s,\[])[-+]?(\.\d|\d+\.($|[\s,\]]))`)
)

// skipSyntaxError reports the parser's error. If that lies in the value of a plain key, it marks
// the key as reported and moves on to the next expression, so that one slip hides no other fault.
// After any other error, such as one in a header, the rest cannot be trusted and it returns false.
func (d *document) skipSyntaxError() bool {
	first := d.lastLine + 1
	for first < len(d.lineStarts) && (d.lineText(first) == "" || d.lineText(first)[0] == '#') {
		first++
	}
	line, cause := first, "is not valid TOML: "+d.parser.Error().Error()
	if failure := (*unstable.ParserError)(nil); errors.As(d.parser.Error(), &failure) && len(failure.Highlight) > 0 {
		offset := d.parser.Range(failure.Highlight).Offset
		line = d.lineAt(offset)
		// The parser takes the first byte of a character for the whole of it.
		character, _ := utf8.DecodeRune(d.text[d.offset+int(offset):])
		cause = strings.Replace(cause, fmt.Sprintf("%#U", rune(failure.Highlight[0])), fmt.Sprintf("%#U", character), 1)
	}

	pair := pairLine.FindStringSubmatch(d.lineText(first))
	if pair == nil || line < first {
		d.log.add(Source{File: d.file, Line: line}, "%q %s", excerpt(d.lineText(line)), cause)
		return false
	}
	key, value := pair[1], pair[2]
	at := Source{File: d.file, Line: line, Key: joinKeys(d.path, key), Value: value}
	if line > first && expressionStart.MatchString(d.lineText(line)) {
		at.Line, cause = first, "is not valid TOML: a bracket or quote is not closed"
	} else if line > first {
		at.Value = d.lineText(line)
	}
	d.log.add(at, "%s%s", cause, syntaxHint(at.Value))
	if strings.Contains(value, "{") || strings.Contains(value, `"""`) || strings.Contains(value, "'''") {
		return false // what follows may look like keys of this table without being so
	}

	if d.table.byKey[fold(key)] == nil {
		d.table.put(&node{kind: unstable.Invalid, key: key, line: first})
	}
	next := max(line, first+1)
	for next <= len(d.lineStarts) && !expressionStart.MatchString(d.lineText(next)) {
		next++
	}
	d.lastLine, d.offset = next-1, d.lineStart(next)
	return true
}

// lineStart returns a line's offset, or the text's length for a line past the end.
func (d *document) lineStart(line int) int {
	if line > len(d.lineStarts) {
		return len(d.text)
	}
	return d.lineStarts[line-1]
}

func (d *document) lineText(line int) string {
	return strings.Trim(string(d.text[d.lineStart(line):d.lineStart(line+1)]), " \t\n")
}

// syntaxHint names the usual slips in a value, or returns "".
func syntaxHint(value string) string {
	switch {
	case strings.ContainsAny(value, "“”„‘’"):
		return `; use straight quotes (")`
	case strings.Contains(value, "\u00a0"):
		return "; replace the no-break space with a plain one"
	case strings.Contains(value, `\`):
		return "; write a path with / or in single quotes"
	case bareWord.MatchString(value):
		return "; text goes in quotes"
	case decimalComma.MatchString(value):
		return "; write a number with a decimal point and no commas, and a list in brackets"
	case bareDecimalMark.MatchString(value):
		return "; a decimal point needs a digit on each side"
	}
	return ""
}
