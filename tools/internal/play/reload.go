package play

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// What a notice has room for. Standard error gets it all.
const (
	mostNamed      = 4
	mostFaultLines = 8
	faultWidth     = 90
)

// reloader follows the folder of --shaders. The zero value has none.
type reloader struct {
	revisions <-chan revision
	stamps    stamps // of the shaders that run
	fault     lines  // why the folder's do not, for as long as that is so
}

func newReloader(ctx context.Context, library *shaders.Library, ring func()) reloader {
	if library.Folder() == "" {
		return reloader{}
	}
	return reloader{revisions: watchFolder(ctx, library.Folder(), ring), stamps: stampsOf(library.Folder())}
}

// reload runs the folder's shaders if they have changed. A fault in them leaves the old ones running.
func (s *session) reload() {
	var r revision
	select {
	case r = <-s.reloader.revisions:
	default:
		return
	}
	if r.err == nil {
		r.err = device.UseShaders(s.match.world.Device(), r.library)
	}
	mended := s.reloader.fault != nil
	if s.reloader.fault = nil; r.err != nil {
		s.reloader.fault, s.notice, s.stale = tellFault(r.err), nil, true
		return
	}
	changed, before := r.stamps.since(s.reloader.stamps), s.match.edits
	s.reloader.stamps, s.match.edits = r.stamps, battle.EditsOf(r.library)
	switch s.match.edits.Reloads = before.Reloads; {
	case s.match.edits.Digest != before.Digest:
		s.match.edits.Reloads++
		s.announce(plain("Reloaded " + listOf(changed)))
		for _, warning := range r.library.Warnings() {
			console.Tell("warning: " + warning)
			s.notice = append(s.notice, wrapped("warning: "+warning)...)
		}
	case mended || len(changed) > 0:
		s.announce(plain("Read " + listOf(changed) + "; the code is the same as before"))
	}
}

func listOf(files []string) string {
	var names []string
	for _, file := range files[:min(len(files), mostNamed)] {
		names = append(names, filepath.Base(file))
	}
	switch {
	case len(files) == 0:
		return "the shaders"
	case len(files) > mostNamed:
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(files)-mostNamed)
	}
	return strings.Join(names, ", ")
}

func tellFault(err error) lines {
	const heading = "The shaders were not reloaded, and the old ones still run:"
	console.Tell(heading)
	fault := lines{{plain(heading)}}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		console.Tell(line)
		fault = append(fault, wrapped(line)...)
	}
	if len(fault) > mostFaultLines {
		fault = append(fault[:mostFaultLines-1], []lettering.Span{quiet("The rest is on standard error.")})
	}
	return fault
}

// wrapped breaks a warning between words.
func wrapped(text string) (broken lines) {
	for _, word := range strings.Fields(text) {
		if last := len(broken) - 1; last >= 0 && len(broken[last][0].Text)+len(word) < faultWidth {
			broken[last][0].Text += " " + word
		} else {
			broken = append(broken, []lettering.Span{{Text: word, Color: lettering.Amber}})
		}
	}
	return broken
}
