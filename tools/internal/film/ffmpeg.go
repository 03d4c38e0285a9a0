package film

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/platform"
)

const (
	queued   = 2                // frames that wait for ffmpeg
	patience = 30 * time.Second // for its list of encoders
	linger   = 2 * time.Second  // for a child of ffmpeg's to let go of its pipes
)

var unattended = []string{"-hide_banner", "-loglevel", "error", "-nostdin", "-xerror", "-y"}

// ffmpeg feeds raw frames to that program, which starts with the first.
type ffmpeg struct {
	name    string // of the film, which the program is never told
	format  format
	file    *outfile.File
	command *exec.Cmd
	said    lastWords
	frames  chan *image.RGBA
	ended   chan struct{} // closed once err is set
	err     error

	mutex   sync.Mutex // guards the start against stop
	stopped bool
}

func newFFmpeg(program, name string, f format, size image.Point, fps float64, outputs *outfile.Set) (*ffmpeg, error) {
	available, err := encodersOf(program)
	if err != nil {
		return nil, fmt.Errorf("writing %s: %w", name, err)
	}
	file, err := outputs.Create(flag, name)
	if err != nil {
		return nil, err
	}
	draft, stream := file.Handle()
	e := &ffmpeg{name: name, format: f, file: file, frames: make(chan *image.RGBA, queued), ended: make(chan struct{})}
	e.command = exec.Command(program, slices.Concat(
		unattended,
		[]string{"-f", "rawvideo", "-pix_fmt", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y), "-framerate", decimal(fps), "-i", "pipe:0"},
		f.arguments(available, draft != ""),
	)...)
	if draft != "" {
		e.command.Args = append(e.command.Args, "file:"+draft)
	} else {
		e.command.Args, e.command.Stdout = append(e.command.Args, "pipe:1"), stream
	}
	e.command.Stderr, e.command.WaitDelay = &e.said, linger
	platform.Shield(e.command) // so that it lives to finish the film
	outputs.StopFirst(e.stop)
	return e, nil
}

// encodersOf also finds an ffmpeg that does not work, before a run is spent on it.
func encodersOf(program string) (names []string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var said lastWords
	command := exec.CommandContext(ctx, program, "-hide_banner", "-encoders")
	command.Stderr, command.WaitDelay = &said, linger
	list, err := command.Output()
	if err != nil {
		return nil, said.failure(err)
	}
	for line := range strings.Lines(string(list)) {
		if words := strings.Fields(line); len(words) > 1 {
			names = append(names, words[1])
		}
	}
	return names, nil
}

func (e *ffmpeg) add(number int, frame *image.RGBA) error {
	if number == 0 {
		if err := e.start(); err != nil {
			return fmt.Errorf("writing %s: starting ffmpeg: %w", e.name, err)
		}
	}
	select {
	case e.frames <- frame:
		return nil
	case <-e.ended:
		return e.err
	}
}

func (e *ffmpeg) start() error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.stopped {
		return errors.New("the film was abandoned")
	}
	input, err := e.command.StdinPipe()
	if err == nil {
		err = e.command.Start()
	}
	if err != nil {
		return err
	}
	fed := make(chan bool, 1)
	go func() {
		fed <- e.feed(input)
		_ = input.Close() // it fails only if ffmpeg has gone, which Wait tells
	}()
	go func() {
		defer close(e.ended)
		if err := e.verdict(e.command.Wait(), len(fed) > 0 && <-fed); err != nil {
			e.err = fmt.Errorf("writing %s: %w", e.name, e.said.failure(err))
		}
	}()
	return nil
}

// feed reports whether ffmpeg took every frame.
func (e *ffmpeg) feed(input io.Writer) bool {
	for {
		select {
		case frame, more := <-e.frames:
			if !more {
				return true
			}
			if _, err := input.Write(frame.Pix); err != nil {
				return false
			}
		case <-e.ended:
			return false
		}
	}
}

// Some versions only print that the last of the file did not fit.
var lateFailure = regexp.MustCompile(`Error (writing trailer|closing file)`)

func (e *ffmpeg) verdict(exit error, fed bool) error {
	draft, _ := e.file.Handle()
	switch info, err := os.Stat(draft); {
	case exit != nil:
		return exit
	case !fed:
		return errors.New("it left before the last frame")
	case lateFailure.Match(e.said.text):
		return errors.New("it did not complete the file")
	case draft != "" && (err != nil || info.Size() == 0):
		return errors.New("it wrote nothing")
	}
	return nil
}

func (e *ffmpeg) finish() error {
	if e.command.Process == nil {
		e.file.Withdraw()
		return nil
	}
	close(e.frames)
	<-e.ended
	return e.err
}

// stop ends ffmpeg if it still runs, or it might write its draft anew after that is removed.
func (e *ffmpeg) stop() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.stopped = true
	if e.command.Process == nil {
		return
	}
	select {
	case <-e.ended:
	default:
		_ = platform.Kill(e.command.Process) // it may just have ended
		<-e.ended
	}
}

// lastWords keeps the end of what a program prints.
type lastWords struct{ text []byte }

func (w *lastWords) Write(data []byte) (int, error) {
	const kept = 2000
	w.text = append(w.text, data...)
	w.text = w.text[max(0, len(w.text)-kept):]
	return len(data), nil
}

// failure gives ffmpeg's own reason, each line of it once.
func (w *lastWords) failure(cause error) error {
	var lines []string
	for line := range strings.Lines(string(w.text)) {
		if line = strings.TrimSpace(line); line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return fmt.Errorf("ffmpeg failed (%w): %s", cause, cmp.Or(strings.Join(lines, "; "), "it gave no reason"))
}
