package replay

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Mismatch is the error of a battle that has come out otherwise than it was recorded.
type Mismatch struct {
	File           string
	Tick, Agreed   scenario.Tick // at which the hash differs, and the last at which it did not
	Hash, Recorded uint64
	Sections       []string // of the state, that differ; empty if that cannot be told
}

// Error tells where the battle left its recording.
func (m *Mismatch) Error() string {
	text := fmt.Sprintf("the hash at tick %d is %016x, and %s has %016x; they agreed at tick %d", m.Tick, m.Hash, m.File, m.Recorded, m.Agreed)
	if len(m.Sections) > 0 {
		text += ", and now differ in " + strings.Join(m.Sections, ", ")
	}
	return text
}

// differing names the world's sections whose digests are not those recorded for a list of parts, or that it lacks.
func differing(digests []sim.Digest, parts string, recorded []byte) (sections []string) {
	agree := map[string]bool{}
	for line := range strings.Lines(parts) {
		name, whole := strings.CutSuffix(line, "\n")
		if !whole {
			break
		}
		for _, digest := range digests {
			if digest.Section == name && uint16(digest.Hash) == binary.LittleEndian.Uint16(recorded) {
				agree[name] = true
			}
		}
		recorded = recorded[digestSize:]
	}
	for _, digest := range digests {
		if !agree[digest.Section] {
			sections = append(sections, digest.Section)
		}
	}
	return sections
}
