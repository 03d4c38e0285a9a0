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
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/menu"
)

// mostNamed is the files that a notice has room for.
const mostNamed = 4

// reloader follows the folder of --shaders. The zero value has none.
type reloader struct {
	revisions <-chan revision
	stamps    stamps        // of the shaders that run
	edits     *battle.Edits // nil with the built-in ones
	fault     string        // why the folder's do not run, for as long as that is so
}

func newReloader(ctx context.Context, library *shaders.Library, ring func()) reloader {
	if library.Folder() == "" {
		return reloader{}
	}
	return reloader{revisions: watchFolder(ctx, library.Folder(), ring), stamps: stampsOf(library.Folder()), edits: battle.EditsOf(library)}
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
		r.err = device.UseShaders(s.device, r.library)
	}
	mended := s.reloader.fault != ""
	if s.reloader.fault = ""; r.err != nil {
		const heading = "The shaders were not reloaded, and the old ones still run:\n"
		for line := range strings.SplitSeq(heading+r.err.Error(), "\n") {
			console.Tell(line)
		}
		s.reloader.fault, s.stale = heading+menu.Account(r.err), true
		return
	}
	changed, before, edits := r.stamps.since(s.reloader.stamps), s.reloader.edits, battle.EditsOf(r.library)
	s.reloader.stamps, s.reloader.edits = r.stamps, edits
	switch edits.Reloads = before.Reloads; {
	case edits.Digest != before.Digest:
		edits.Reloads++
		s.announce(hud.Answer, "Reloaded "+listOf(changed))
		for _, warning := range r.library.Warnings() {
			s.complain(warning)
		}
	case mended || len(changed) > 0:
		s.announce(hud.Answer, "Read "+listOf(changed)+"; the code is the same as before")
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
