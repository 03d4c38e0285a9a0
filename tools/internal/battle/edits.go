package battle

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Edits are the user's shaders that a battle ran.
type Edits struct {
	Folder string   `json:"folder"`
	Digest string   `json:"digest"`
	Edited []string `json:"edited"`
	// Reloads counts the times that the code changed during the battle, whose hash then belongs to no one digest.
	Reloads int `json:"reloads,omitzero"`
}

// EditsOf returns nil for the built-in shaders.
func EditsOf(library *shaders.Library) *Edits {
	if library.Folder() == "" {
		return nil
	}
	return &Edits{Folder: library.Folder(), Digest: library.Digest(), Edited: append([]string{}, library.Edited()...)}
}

func (e Edits) String() string {
	text := "edited: " + strings.Join(e.Edited, ", ")
	if len(e.Edited) == 0 {
		text = "not edited in " + e.Folder
	}
	if text += fmt.Sprintf(" (digest %s)", e.Digest); e.Reloads > 0 {
		text += ", after " + console.Counted(e.Reloads, "reload", "reloads")
	}
	return text
}
