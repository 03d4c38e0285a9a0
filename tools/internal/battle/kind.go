package battle

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// kind is a sort of file that a battle can begin from.
type kind struct{ name, use string }

var (
	scenarioKind = kind{"scenario", "'myriad run' and 'myriad play' take it as their argument"}
	saveKind     = kind{"save", "'myriad run --load' and 'myriad play' go on from it"}
	replayKind   = kind{"replay", "'myriad replay' and 'myriad play' play it"}
)

// identify goes by what a file holds. It reads no pipe, which could not be read again.
func identify(path string) (kind, bool) {
	switch info, err := os.Stat(path); {
	case sim.IsSave(path):
		return saveKind, true
	case replay.IsReplay(path):
		return replayKind, true
	case err == nil && !info.Mode().IsRegular():
		return kind{}, false
	}
	_, err := scenario.Load(path)
	return scenarioKind, err == nil
}

// kindOf heeds a name's ending only for a file that holds no kind, whose faults are then those that its user expects.
func kindOf(path string) kind {
	for _, k := range []kind{saveKind, replayKind} {
		if strings.EqualFold(filepath.Ext(path), "."+k.name) {
			if held, ok := identify(path); ok {
				return held
			}
			return k
		}
	}
	switch {
	case sim.IsSave(path):
		return saveKind
	case replay.IsReplay(path):
		return replayKind
	}
	return scenarioKind
}

// refusal returns why a file could not be read as this kind: what it is instead, or else the cause given.
func (k kind) refusal(path string, cause error) error {
	if k == scenarioKind && kindOf(path) == k { // which spares reading it again
		return cause
	}
	if held, ok := identify(path); ok && held != k {
		return scenario.Faults{{Source: scenario.Source{File: path}, Cause: fmt.Sprintf("this is a %s, and not a %s; %s", held.name, k.name, held.use)}}
	}
	return cause
}
