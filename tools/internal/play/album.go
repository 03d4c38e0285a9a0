package play

import (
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
	name, err := claim(filepath.Join(folder, fmt.Sprintf("myriad-%s-%06d", stemOf(scenarioName), tick)))
	if err != nil {
		return "", err
	}
	var outputs outfile.Set
	defer outputs.Discard()
	file, err := outputs.Create("screenshot", name)
	if err == nil {
		err = png.Encode(file, picture)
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
func claim(stem string) (string, error) {
	for name, n := stem+".png", 2; ; name, n = fmt.Sprintf("%s-%d.png", stem, n), n+1 {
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

// album saves screenshots in the working folder, without holding up the frames.
type album struct {
	saved   chan shot
	pending int
	done    func() // called on another goroutine when a shot is ready to collect
}

// shot is a screenshot that has been saved, or has failed.
type shot struct {
	name string
	err  error
}

// Each holds a whole picture in memory.
const mostPending = 4

func newAlbum(done func()) *album { return &album{saved: make(chan shot, mostPending), done: done} }

// add starts to save a picture. There must be fewer than mostPending.
func (a *album) add(picture image.Image, scenarioName string, tick scenario.Tick) {
	a.pending++
	go func() {
		name, err := saveShot(picture, ".", scenarioName, tick)
		a.saved <- shot{name, err}
		a.done()
	}()
}

// collect returns the shots that are finished, and waits until at most so many are not.
func (a *album) collect(unfinished int) (shots []shot) {
	for ; a.pending > unfinished || len(a.saved) > 0; a.pending-- {
		shots = append(shots, <-a.saved)
	}
	return shots
}
