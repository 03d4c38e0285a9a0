package play

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// saveShot writes a picture to a new file in a folder, and returns the file's name.
func saveShot(picture image.Image, folder, scenarioName string, tick scenario.Tick) (string, error) {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return "", err
	}
	return saveNew(stemIn(folder, scenarioName, tick), ".png", encoded.Bytes())
}

func stemIn(folder, scenarioName string, tick scenario.Tick) string {
	return filepath.Join(folder, fmt.Sprintf("myriad-%s-%06d", stemOf(scenarioName), tick))
}

// saveNew writes a new file, and returns its name.
func saveNew(stem, ending string, data []byte) (string, error) {
	name, err := claim(stem, ending)
	if err != nil {
		return "", err
	}
	var outputs outfile.Set
	defer outputs.Discard()
	file, err := outputs.Create("the file", name)
	if err == nil {
		_, err = file.Write(data)
	}
	if err == nil {
		err = outputs.Commit()
	}
	if err != nil {
		_ = os.Remove(name) // it is ours, and empty
		return "", err
	}
	return name, nil
}

// claim creates an empty file with a name that nothing had, not even for another program at the same moment.
func claim(stem, ending string) (string, error) {
	for name, n := stem+ending, 2; ; name, n = fmt.Sprintf("%s-%d%s", stem, n, ending), n+1 {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

// stemOf makes a scenario's name safe and short enough for part of a file's.
func stemOf(name string) string {
	const longest = 40
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '_' {
			return r
		}
		return '-'
	}, name))
	return string(letters[:min(len(letters), longest)])
}

// album writes screenshots and saves in the working folder, without holding up the frames.
type album struct {
	saved   chan keepsake
	pending int
	done    func() // called on another goroutine when one is ready to collect
}

// keepsake is a file that has been written, or has failed.
type keepsake struct {
	what, name string
	err        error
}

// Each holds a whole picture or save in memory.
const mostPending = 4

func newAlbum(done func()) *album { return &album{saved: make(chan keepsake, mostPending), done: done} }

// add starts to write a file. There must be fewer than mostPending.
func (a *album) add(what string, write func() (name string, err error)) {
	a.pending++
	go func() {
		name, err := write()
		a.saved <- keepsake{what, name, err}
		a.done()
	}()
}

// collect returns those that are finished, and waits until at most so many are not.
func (a *album) collect(unfinished int) (kept []keepsake) {
	for ; a.pending > unfinished || len(a.saved) > 0; a.pending-- {
		kept = append(kept, <-a.saved)
	}
	return kept
}
