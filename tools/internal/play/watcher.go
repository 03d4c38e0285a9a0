package play

import (
	"context"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/shaders"
)

const pollTime = 200 * time.Millisecond

// revision is a folder of shaders as it was read after a change.
type revision struct {
	library *shaders.Library
	err     error
	stamps  stamps
}

// stamps tell whether files have changed, by their paths.
type stamps map[string]stamp

type stamp struct{ size, modified int64 }

// stampsOf leaves failures for the reading of the folder to tell.
func stampsOf(folder string) stamps {
	found := stamps{}
	files, _ := shaders.Files(folder)
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			found[file] = stamp{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return found
}

// since lists the files that have changed, come or gone.
func (s stamps) since(earlier stamps) []string {
	all := stamps{}
	maps.Copy(all, earlier)
	maps.Copy(all, s)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(file string) bool { return s[file] == earlier[file] })
}

// watchFolder reads a folder once, and again whenever it changes, until ctx ends. It calls ring
// when a revision is ready to receive.
func watchFolder(ctx context.Context, folder string, ring func()) <-chan revision {
	revisions := make(chan revision, 1)
	go func() {
		var seen, read stamps
		for ticker := time.Tick(pollTime); ctx.Err() == nil; <-ticker {
			// An editor may save in several steps, so the files must first stand still.
			now := stampsOf(folder)
			still := maps.Equal(now, seen)
			if seen = now; !still || read != nil && maps.Equal(now, read) {
				continue
			}
			library, err := shaders.Open(folder)
			select {
			case revisions <- revision{library, err, now}:
				read = now
				ring()
			case <-ctx.Done():
			}
		}
	}()
	return revisions
}
