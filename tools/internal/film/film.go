// Package film turns frames into a video file through ffmpeg, or into a folder of PNGs.
package film

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

const flag = "--video"

// Film is an output that is being written. Its frames are encoded on other goroutines.
type Film struct {
	// Size is what each frame must measure: the size asked for or, for formats that need it, the next even one.
	Size image.Point
	// Warnings say how it differs from what was asked for.
	Warnings []string

	written Written
	encoder encoder
	track   *track // nil with no sound
}

// Written describes a finished film.
type Written struct {
	Path    string  `json:"path"`
	Format  string  `json:"format"` // an extension with no dot; png for a folder
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	FPS     float64 `json:"fps"`
	Frames  int     `json:"frames"`
	Seconds float64 `json:"seconds"`
	Sound   bool    `json:"sound,omitzero"`
}

func (w Written) String() string {
	return fmt.Sprintf("%s, %dx%d, %s, %.1f seconds", w.Path, w.Width, w.Height, console.Counted(w.Frames, "frame", "frames"), w.Seconds)
}

type encoder interface {
	// add may keep the frame. It waits only while the encoder is behind.
	add(number int, frame *image.RGBA) error
	finish() error
}

// Create adds the film of that name to outputs, which the caller commits after Finish, and discards in the end.
func Create(name string, size image.Point, fps float64, outputs *outfile.Set) (*Film, error) {
	f := &Film{Size: size, written: Written{Path: name, FPS: fps}}
	if info, err := os.Stat(name); strings.HasSuffix(name, "/") || err == nil && info.IsDir() {
		return f, f.openFolder(name, outputs)
	}
	stream := outfile.IsStream(name)
	format, err := formatOf(name, stream)
	if err != nil {
		return nil, misuse.Flag(flag, name, err)
	}
	if format.fastest > 0 && fps > format.fastest {
		return nil, misuse.Flag("--fps", decimal(fps), fmt.Errorf("a .%s plays at most %v frames a second", format.extension, format.fastest))
	}
	if even := size.Add(image.Pt(size.X%2, size.Y%2)); format.matrix != "" && even != size {
		f.Size = even
		f.Warnings = append(f.Warnings, fmt.Sprintf("the film measures %dx%d, since players need even sides", even.X, even.Y))
	}
	program, err := exec.LookPath("ffmpeg")
	switch {
	case err == nil:
		f.written.Format = format.extension
		f.encoder, err = newFFmpeg(program, name, format, f.Size, fps, outputs)
		return f, err
	case stream:
		return nil, errors.New(flag + " " + name + ": a stream needs ffmpeg, which is not on the PATH; install it, or name a folder for PNGs")
	}
	folder := strings.TrimSuffix(name, filepath.Ext(name)) + "-frames/"
	if err := f.openFolder(folder, outputs); err != nil {
		return nil, fmt.Errorf("ffmpeg is not on the PATH, so %s is to be a folder of PNGs: %w", name, err)
	}
	f.Warnings = append(f.Warnings, fmt.Sprintf("ffmpeg is not on the PATH, so the frames go to %s as PNGs; for a film, install it and run: %s",
		folder, recipe(folder, name, format, fps)))
	return f, nil
}

func (f *Film) openFolder(name string, outputs *outfile.Set) (err error) {
	f.written.Path, f.written.Format = name, "png"
	f.encoder, err = newStills(name, f.Size, outputs)
	return err
}

// Add appends a frame, which must not change afterwards.
func (f *Film) Add(frame *image.RGBA) error {
	f.written.Frames++
	return f.encoder.add(f.written.Frames-1, frame)
}

// Finish waits until every frame is written. A film with none replaces nothing.
func (f *Film) Finish() (Written, error) {
	w := f.written
	w.Width, w.Height, w.Seconds = f.Size.X, f.Size.Y, float64(w.Frames)/w.FPS
	if err := f.encoder.finish(); err != nil || f.track == nil || w.Frames == 0 {
		return w, err
	}
	w.Sound = true
	return w, f.track.dub()
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
