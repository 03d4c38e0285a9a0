package replay

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// The sections, as docs/formats.md describes them.
const (
	saveSection     = "save"
	partsSection    = "parts"
	logSection      = "log"
	cameraSection   = "camera"
	snapshotSection = "snapshot"
	leapSection     = "leap"

	sectionVersion = 1
)

// leap is the data of its section: the last tick of one world, and the first of the next.
type leap struct{ From, To scenario.Tick }

// mostKept is the most bytes of log and camera in a replay, which are all held in memory. It is some days of play.
const mostKept = 256 << 20

var errTooLong = fmt.Errorf("a replay holds at most %d MiB of orders, hashes and camera", mostKept>>20)

// checkNested refuses a save or a snapshot that unpacks to far more than one could, being compressed already.
func checkNested(s archive.Section) error {
	const ratio, slack = 16, 16 << 20
	if s.Size > ratio*s.Stored()+slack {
		return fmt.Errorf("section %q is oversized: it claims %d bytes, stored in %d", s.Name, s.Size, s.Stored())
	}
	return nil
}
