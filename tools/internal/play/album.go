package play

import (
	"bytes"
	"image"
	"image/png"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// saveShot writes a picture to a new file in a folder, and returns the file's name.
func saveShot(picture image.Image, folder, scenarioName string, tick scenario.Tick) (string, error) {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return "", err
	}
	return outfile.WriteNew(outfile.Stem(folder, scenarioName, tick), ".png", encoded.Bytes())
}

// album writes screenshots and saves, without holding up the frames.
type album struct {
	saved   chan keptFile
	pending int
	done    func() // called on another goroutine when one is ready to collect
}

// keptFile is a file that has been written, or has failed.
type keptFile struct {
	what, name string
	slot       string // its name, for a save
	err        error
}

// Each holds a whole picture or save in memory.
const mostPending = 4

func newAlbum(done func()) *album { return &album{saved: make(chan keptFile, mostPending), done: done} }

// add starts to write a file. There must be fewer than mostPending.
func (a *album) add(k keptFile, write func() (name string, err error)) {
	a.pending++
	go func() {
		k.name, k.err = write()
		a.saved <- k
		a.done()
	}()
}

// collect returns those that are finished, and waits until at most so many are not.
func (a *album) collect(unfinished int) (kept []keptFile) {
	for ; a.pending > unfinished || len(a.saved) > 0; a.pending-- {
		kept = append(kept, <-a.saved)
	}
	return kept
}
