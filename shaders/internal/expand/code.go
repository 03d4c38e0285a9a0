package expand

import "strings"

// Every start reads all of its shaders through these, so they scan bytes, which is much quicker than patterns are.

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Bare returns GLSL with plain line ends, and no comments or byte order mark. Each line keeps its number.
func Bare(glsl string) string {
	glsl = lineEnds.Replace(strings.TrimPrefix(glsl, "\uFEFF"))
	var bare strings.Builder
	for {
		code, rest, found := strings.Cut(glsl, "/")
		if bare.WriteString(code); !found {
			return bare.String()
		}
		comment, after, closed := "", "", false
		if strings.HasPrefix(rest, "*") {
			comment, after, closed = strings.Cut(rest[1:], "*/")
		}
		switch {
		case closed:
			bare.WriteString(" " + strings.Repeat("\n", strings.Count(comment, "\n")))
			glsl = after
		case strings.HasPrefix(rest, "/"):
			glsl = rest[runOf(rest, func(c byte) bool { return c != '\n' }):]
		default:
			bare.WriteByte('/')
			glsl = rest
		}
	}
}

// Code returns a text that is the same for GLSL that differs only in comments and spacing.
func Code(glsl string) string {
	var words []string
	for line := range strings.Lines(Bare(glsl)) {
		if strings.HasPrefix(strings.TrimSpace(line), "#") { // where spaces and the line's end count
			words = append(append(words, strings.Fields(line)...), "\n")
			continue
		}
		for field := range strings.FieldsSeq(line) {
			for field != "" {
				length := max(runOf(field, inPath), runOf(field, inOperator), 1)
				words, field = append(words, field[:length]), field[length:]
			}
		}
	}
	return strings.Join(words, " ")
}

// runOf counts the bytes of a kind that a text starts with.
func runOf(text string, ofKind func(byte) bool) (n int) {
	for n < len(text) && ofKind(text[n]) {
		n++
	}
	return n
}

// inPath reports whether a byte can be in a number, or in a name with its members.
func inPath(c byte) bool {
	return c == '.' || c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func inOperator(c byte) bool { return strings.IndexByte("-+*/%<>=!&|^", c) >= 0 }
