package film

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// The files of a folder. No other program's pictures have such names, so they are ours to replace.
const stillName = "myriad-%06d.png"

var stillNames = regexp.MustCompile(`^myriad-[0-9]{6,}\.png$`)

const mostHeld = 256 << 20 // bytes of frames being encoded at once

// stills writes numbered PNGs, several at a time.
type stills struct {
	folder  *outfile.Folder
	turns   chan struct{}
	working sync.WaitGroup
	sound   context.Context // ended by the first failure
	fail    context.CancelCauseFunc
}

func newStills(name string, size image.Point, outputs *outfile.Set) (*stills, error) {
	folder, err := outputs.CreateFolder(flag, name, stillNames)
	if err != nil {
		return nil, err
	}
	s := &stills{folder: folder, turns: make(chan struct{}, max(1, min(runtime.GOMAXPROCS(0), mostHeld/(4*size.X*size.Y))))}
	s.sound, s.fail = context.WithCancelCause(context.Background())
	return s, nil
}

func (s *stills) add(number int, frame *image.RGBA) error {
	s.turns <- struct{}{}
	s.working.Go(func() {
		defer func() { <-s.turns }()
		var data bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, frame)
		if err == nil {
			err = s.folder.Add(fmt.Sprintf(stillName, number), data.Bytes())
		}
		if err != nil {
			s.fail(err)
		}
	})
	return context.Cause(s.sound)
}

func (s *stills) finish() error {
	s.working.Wait()
	return context.Cause(s.sound)
}

// recipe returns the shell command that makes the film of that name from a folder.
func recipe(folder, name string, f format, fps float64) string {
	words := []string{"ffmpeg", "-framerate", decimal(fps), "-i", asPath(strings.ReplaceAll(folder, "%", "%%")) + stillName}
	words = append(append(words, f.colours()...), asPath(name))
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w%+,./:=-]+$`)

// asPath keeps ffmpeg from taking a name as an option or a protocol.
func asPath(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return "./" + name
}
