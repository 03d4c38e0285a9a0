package scenario

import (
	"embed"
	"path"
	"strings"
)

//go:embed builtin/*.toml
var builtinFiles embed.FS

// Builtin is a scenario that ships with Myriad.
type Builtin struct {
	Name    string
	Summary string // one line
	Text    string // the scenario as a file to start from
}

// Builtins returns the built-in scenarios, by name.
func Builtins() []Builtin {
	const folder = "builtin"
	entries, _ := builtinFiles.ReadDir(folder) // embedded files cannot fail to be read
	builtins := make([]Builtin, len(entries))
	for i, entry := range entries {
		text, _ := builtinFiles.ReadFile(path.Join(folder, entry.Name()))
		builtins[i] = Builtin{Name: stem(entry.Name()), Summary: firstComment(string(text)), Text: string(text)}
	}
	return builtins
}

func firstComment(text string) string {
	for line := range strings.Lines(text) {
		if comment, found := strings.CutPrefix(line, "#"); found {
			return strings.TrimSpace(comment)
		}
	}
	return ""
}
