package completion

import (
	"embed"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

//go:embed myriad.bash myriad.zsh myriad.fish
var scripts embed.FS

// Shells returns those that have a script.
func Shells() []string { return []string{"bash", "zsh", "fish"} }

// Script is what a shell loads.
type Script struct {
	Shell  string `json:"shell"`
	Source string `json:"script"`
}

// ScriptFor returns the script of one of the Shells.
func ScriptFor(shell string) (Script, error) {
	if !slices.Contains(Shells(), shell) {
		return Script{}, misuse.Error{Cause: fmt.Errorf("there is no completion for %q; %s", shell, misuse.Hint(shell, Shells()))}
	}
	source, err := scripts.ReadFile("myriad." + shell)
	return Script{shell, string(source)}, err
}

// Text implements console.Document.
func (s Script) Text() string { return s.Source }
