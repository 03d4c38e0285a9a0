package expand

import (
	"regexp"
	"strings"
)

var (
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	commentPattern = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
	tokenPattern   = regexp.MustCompile(`[\w.]+|[-+*/%<>=!&|^]+|\S`)
)

// Bare returns GLSL with plain line ends, and no comments or byte order mark. Each line keeps its number.
func Bare(glsl string) string {
	glsl = lineEnds.Replace(strings.TrimPrefix(glsl, "\uFEFF"))
	return commentPattern.ReplaceAllStringFunc(glsl, func(comment string) string {
		if strings.HasPrefix(comment, "//") {
			return ""
		}
		return " " + strings.Repeat("\n", strings.Count(comment, "\n"))
	})
}

// Code returns a text that is the same for GLSL that differs only in comments and spacing.
func Code(glsl string) string {
	var words []string
	for line := range strings.Lines(Bare(glsl)) {
		if strings.HasPrefix(strings.TrimSpace(line), "#") { // where spaces and the line's end count
			words = append(append(words, strings.Fields(line)...), "\n")
		} else {
			words = append(words, tokenPattern.FindAllString(line, -1)...)
		}
	}
	return strings.Join(words, " ")
}
