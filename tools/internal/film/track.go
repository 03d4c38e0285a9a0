package film

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/platform"
	"github.com/myriad-sim/myriad/tools/internal/sound"
)

// track is a film's sound. It joins the pictures once they are complete: ffmpeg reads two pipes in an order
// that differs between its versions, and would wait on one while the battle waits on the other.
type track struct {
	film    *ffmpeg
	mixer   *sound.Mixer
	samples platform.Scratch
	frames  int // of sound

	abandoned context.Context
	dubbing   sync.Mutex
}

// AddSound gives the film a track, before its first frame. Each frame then needs a call of Hear.
func (f *Film) AddSound(outputs *outfile.Set) error {
	e, encoded := f.encoder.(*ffmpeg)
	if !encoded && len(f.Warnings) > 0 { // it was to be a file, and they say why it is not
		f.Warnings = append(f.Warnings, "the PNGs have no sound")
		return nil
	}
	if !encoded || e.format.matrix == "" || outfile.IsStream(e.name) {
		return misuse.Flag(flag, f.written.Path, errors.New("cannot have --sound, which needs a file such as an .mp4, .mkv or .webm"))
	}
	samples, err := e.scratch()
	if err != nil {
		return fmt.Errorf("writing %s: %w", e.name, outfile.WithoutPath(err))
	}
	abandoned, abandon := context.WithCancel(context.Background())
	t := &track{film: e, mixer: sound.NewMixer(), samples: samples, abandoned: abandoned}
	t.mixer.SetVolume(1)
	outputs.StopFirst(func() {
		abandon()
		t.dubbing.Lock() // or ffmpeg might write its draft anew after that is removed
		defer t.dubbing.Unlock()
		_ = samples.Close() // nothing more is wanted of it
	})
	f.track = t
	return nil
}

// HasSound reports whether it has a track.
func (f *Film) HasSound() bool { return f.track != nil }

// Hear sounds a scene until the end of the last frame that was added.
func (f *Film) Hear(scene sound.Scene) error {
	t := f.track
	t.mixer.Play(scene)
	for end := int(math.Round(float64(f.written.Frames) * sound.Rate / f.written.FPS)); t.frames < end; {
		samples := make([]float32, sound.Channels*min(end-t.frames, sound.Rate))
		t.mixer.Mix(samples)
		if err := binary.Write(t.samples, binary.LittleEndian, samples); err != nil {
			return fmt.Errorf("writing the sound of %s: %w", t.film.name, outfile.WithoutPath(err))
		}
		t.frames += len(samples) / sound.Channels
	}
	return nil
}

// scratch returns a file beside the draft.
func (e *ffmpeg) scratch() (platform.Scratch, error) {
	draft, _ := e.file.Handle()
	return platform.NewScratch(filepath.Dir(draft))
}

// dub writes the draft anew with its sound. The pictures are copied, and not encoded again.
func (t *track) dub() error {
	t.dubbing.Lock()
	defer t.dubbing.Unlock()
	e := t.film
	draft, _ := e.file.Handle()
	silent, err := e.scratch()
	if err == nil {
		defer func() { _ = silent.Close() }()
		err = copyInto(silent.File, draft)
	}
	if err == nil {
		_, err = t.samples.Seek(0, io.SeekStart)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", e.name, outfile.WithoutPath(err))
	}
	command := exec.CommandContext(t.abandoned, e.command.Path)
	command.Args = append(command.Args, slices.Concat(
		unattended,
		[]string{"-i", "file:" + silent.Lend(command), "-f", "f32le", "-ar", strconv.Itoa(sound.Rate), "-ac", strconv.Itoa(sound.Channels), "-i", "pipe:0"},
		[]string{"-c:v", "copy", "-b:a", "192k"}, e.format.muxing(true), []string{"file:" + draft},
	)...)
	e.said = lastWords{}
	command.Stdin, command.Stderr, command.WaitDelay = t.samples.File, &e.said, linger
	platform.Shield(command)
	if err := e.verdict(command.Run(), true); err != nil {
		return fmt.Errorf("adding the sound to %s: %w", e.name, e.said.failure(err))
	}
	return nil
}

func copyInto(to *os.File, path string) error {
	from, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, from.Close())
}
