// Package console writes what people and scripts read: text, tables, progress and JSON.
package console

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"unicode"
)

// Plain spells out the characters of a user's text that a terminal would obey, not show.
func Plain(text string) string {
	var plain strings.Builder
	for _, character := range text {
		if isObeyed(character) {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(character), "'"))
		} else {
			plain.WriteRune(character)
		}
	}
	return plain.String()
}

func isObeyed(character rune) bool {
	return unicode.In(character, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// TOMLString quotes a text for a scenario, and escapes what Plain spells out. Go's own quoting has escapes that TOML lacks.
func TOMLString(text string) string {
	quoted := []byte{'"'}
	for _, character := range text {
		switch {
		case character == '"' || character == '\\':
			quoted = append(quoted, '\\', byte(character))
		case isObeyed(character):
			quoted = fmt.Appendf(quoted, `\u%04X`, character)
		default:
			quoted = append(quoted, string(character)...)
		}
	}
	return string(append(quoted, '"'))
}

// Count returns a number with its thousands set apart.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Tenths is Count with one decimal.
func Tenths(x float64) string {
	tenths, sign := int(math.Round(10*x)), ""
	if tenths < 0 {
		tenths, sign = -tenths, "-"
	}
	return sign + Count(tenths/10) + "." + strconv.Itoa(tenths%10)
}

// Counted returns a number of things, such as "1 tick" or "1,200 ticks".
func Counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Count(n) + " " + many
}

// Tell writes a line to standard error.
func Tell(line string) { fmt.Fprintln(os.Stderr, Plain(line)) }

// Document is a command's answer. Its exported fields are its JSON.
type Document interface {
	// Text returns it as people read it, in whole lines.
	Text() string
}

// Print writes a document as text or as JSON.
func Print(out io.Writer, document Document, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(out, document.Text())
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
