//go:build !headless

package speaker

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/sound"
	"github.com/myriad-sim/myriad/tools/internal/sound/speaker/speakertest"
)

// A process can open its device only once, so each test runs this program again, as a game that takes volumes from its input.
// It ends with that, or with its device.
func TestMain(m *testing.M) {
	if os.Getenv("MYRIAD_TEST_GAME") == "" {
		m.Run()
		return
	}
	s := Open()
	go func() {
		for range time.Tick(20 * time.Millisecond) {
			s.Play(sound.Scene{Sources: []sound.Source{{Cause: sound.Shouts, Count: 500, Distance: 20, Pan: -1}}})
		}
	}()
	go func() {
		for volume := 0.0; ; s.SetVolume(volume) {
			if _, err := fmt.Scan(&volume); err != nil {
				os.Exit(0)
			}
		}
	}()
	<-theDevice.ended
	fmt.Print("playing: ", s.Playing())
}

type game struct {
	*exec.Cmd
	volumes io.WriteCloser
	said    bytes.Buffer
}

func start(t *testing.T, env []string, files ...*os.File) *game {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // which only a failure spends
	t.Cleanup(cancel)
	g := &game{Cmd: exec.CommandContext(ctx, os.Args[0])}
	g.Env, g.ExtraFiles, g.Stdout, g.Stderr = append(env, "MYRIAD_TEST_GAME=1"), files, &g.said, &g.said
	var err error
	if g.volumes, err = g.StdinPipe(); err == nil {
		err = g.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	g.setVolume(t, 1)
	return g
}

func (g *game) setVolume(t *testing.T, volume float64) {
	if _, err := fmt.Fprintln(g.volumes, volume); err != nil {
		t.Fatal(err)
	}
}

func TestGameWithNoDeviceGivesUpWithoutAWord(t *testing.T) {
	libraries := t.TempDir()
	for _, name := range []string{"libasound.so", "libasound.so.2"} {
		if err := os.WriteFile(filepath.Join(libraries, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, env := range map[string][]string{
		"none":                  speakertest.Without(t),
		"no library that loads": append(speakertest.Without(t), "LD_LIBRARY_PATH="+libraries),
		"a missing card":        speakertest.With(t, `pcm.default { type hw; card "nothing" }`),
		"damaged settings":      speakertest.With(t, "pcm.default {{"),
		"one that swallows all": speakertest.With(t, "pcm.default { type null }"),
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, env)
			if err := g.Wait(); err != nil || g.said.String() != "playing: false" {
				t.Errorf("it ended with %v, and said %q", err, &g.said)
			}
		})
	}
}

func TestALSAGetsTheSoundAndThenSilenceAndThenSoundAgain(t *testing.T) {
	played, device, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = played.Close() }()
	g := start(t, speakertest.With(t, `pcm.default { type file; slave.pcm { type null }; file 3; format raw }`), device)
	_ = device.Close() // the game has its own
	// await takes samples no faster than a device does.
	await := func(what string, holds func(left, right float32) bool) {
		for {
			var piece [sound.Rate / 10][sound.Channels]float32
			if err := binary.Read(played, binary.LittleEndian, &piece); err != nil {
				t.Fatalf("waiting for %s through libasound: %v, %v, %q", what, err, g.Wait(), &g.said)
			}
			var left, right float32
			for _, frame := range piece {
				left, right = left+frame[0]*frame[0]/float32(len(piece)), right+frame[1]*frame[1]/float32(len(piece))
			}
			if holds(left, right) {
				return
			}
			time.Sleep(time.Second / 10)
		}
	}
	shouts := func(left, right float32) bool { return left > 1e-3 && left > 3*right }
	await("shouts at the left", shouts)
	g.setVolume(t, 0)
	await("silence", func(left, right float32) bool { return left+right == 0 })
	time.Sleep(1200 * time.Millisecond) // in which it lets the device rest
	g.setVolume(t, 1)
	await("shouts again", shouts)
	if err := errors.Join(g.volumes.Close(), g.Wait()); err != nil || g.said.Len() > 0 {
		t.Errorf("it ended with %v, and said %q", err, &g.said)
	}
}
