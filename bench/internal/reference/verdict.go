package reference

import (
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/sim/replay"
)

// Evidence is what the runs of a scene gave. Its pictures are small ones.
type Evidence struct {
	Work   string
	Start  int
	Hashes []string    // the rehearsal's, by tick from that one
	Still  *image.RGBA // nil if nothing is drawn
	// Unsteady says how a repeat differed from the rehearsal, if one did.
	Unsteady string
	// Of a replay's own hashes: how many matched, and the first that did not.
	Checked  int
	Mismatch *replay.Mismatch
}

// FirstWrong returns the index of the first hash that is not the reference's, or -1.
func (s *Scene) FirstWrong(hashes []string) int {
	if s == nil {
		return -1
	}
	return report.FirstDifference(hashes, s.Hashes)
}

// Judge returns whether the evidence is valid by a reference, which may be nil.
func Judge(e Evidence, s *Scene) (valid *bool, check report.Check) {
	if s != nil {
		check.Reference = s.Source
	}
	if s != nil && s.Work == e.Work && s.Picture != nil && e.Still != nil {
		check.PictureDifference = new(thumbnail.Difference(e.Still, s.Picture))
	}
	last := len(e.Hashes) - 1
	switch wrong := s.FirstWrong(e.Hashes); {
	case wrong >= 0:
		check.FirstWrongTick = new(e.Start + wrong)
		valid, check.Finding = new(false), fmt.Sprintf("The hash first differs at tick %d: it is %s, and %s has %s.", e.Start+wrong, e.Hashes[wrong], s.Source, s.Hashes[wrong])
	case e.Mismatch != nil:
		check.FirstWrongTick = new(int(e.Mismatch.Tick))
		valid, check.Finding = new(false), fmt.Sprintf("The battle is not the replay's: %v.", e.Mismatch)
	case e.Unsteady != "":
		valid, check.Finding = new(false), e.Unsteady
	case s == nil && e.Checked > 0 && e.Still == nil:
		valid, check.Finding = new(true), "The hash matches each that the replay has."
	case s == nil && e.Checked > 0:
		check.Finding = "The hash matches each that the replay has, but no reference has the picture. --expect takes one from another machine's report."
	case s == nil:
		check.Finding = "No reference has this work. --expect takes one from another machine's report."
	case last >= len(s.Hashes):
		check.Finding = fmt.Sprintf("The hashes match up to tick %d, where %s ends; this run has %d ticks.", e.Start+len(s.Hashes)-1, s.Source, e.Start+last)
	case e.Still == nil:
		valid, check.Finding = new(true), fmt.Sprintf("The hash matches %s at every tick.", s.Source)
	case check.PictureDifference == nil:
		check.Finding = fmt.Sprintf("The hash matches at every tick, but %s has no picture of this size, camera and frame.", s.Source)
	case *check.PictureDifference > thumbnail.Tolerance:
		check.ReferencePicture = s.PNG
		valid, check.Finding = new(false), fmt.Sprintf("The hashes match, but %.1f%% of the picture at tick %d differs from %s, and the tolerance is %.0f%%.",
			100**check.PictureDifference, e.Start+last, s.Source, 100*thumbnail.Tolerance)
	default:
		valid, check.Finding = new(true), fmt.Sprintf("The hash matches %s at every tick, and so does the picture.", s.Source)
	}
	return valid, check
}
