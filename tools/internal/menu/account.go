package menu

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf8"
)

// flagless turns advice for the command line into advice for the screen.
var flagless = strings.NewReplacer("; give it with --code", "", ", and give it with --code", "", "--listen ", "Nobody can be let in at ")

// Account returns an error as the screen tells it, cut to its first few lines.
func Account(err error) string {
	const mostLines, mostLetters = 5, 400
	text := err.Error()
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		text = strings.Replace(text, failure.Op+" "+failure.Path, failure.Path, 1)
	}
	lines := strings.Split(flagless.Replace(text), "\n")
	for i, line := range lines {
		if letters := []rune(line); len(letters) > mostLetters {
			lines[i] = string(letters[:mostLetters]) + "…"
		}
	}
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], fmt.Sprintf("And %d more.", more))
	}
	return strings.Join(lines, "\n")
}

// Statement gives a message a capital, unless it opens with a file's name, which keeps its case.
func Statement(text string) string {
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, "./:") {
		return text
	}
	return Sentence(text)
}

// Sentence gives a text a capital.
func Sentence(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
