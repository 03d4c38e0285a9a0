package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/sound"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFramesFallBetweenTicksAtTheirExactTimes(t *testing.T) {
	for _, c := range []struct {
		schedule Schedule
		want     []float64
	}{
		{Schedule{From: 10, To: 12, FPS: 30, Speed: 1}, []float64{10, 10 + 2./3, 11 + 1./3, 12}},
		{Schedule{From: 0, To: 1, FPS: 20, Speed: 0.25}, []float64{0, 0.25, 0.5, 0.75, 1}},
		{Schedule{From: 5, To: 30, FPS: 16, Speed: 8}, []float64{5, 15, 25}},
		{Schedule{From: 7, To: 7, FPS: 30, Speed: 1}, []float64{7}},
		{Schedule{From: scenario.MaxTicks - 1, To: scenario.MaxTicks, FPS: 1, Speed: 10_000}, []float64{scenario.MaxTicks - 1}},
	} {
		var got []float64
		for tick, lag, ok := c.schedule.Time(0); ok; tick, lag, ok = c.schedule.Time(len(got)) {
			if got = append(got, float64(tick)-lag); lag < 0 || lag >= 1 {
				t.Errorf("%+v has the lag %v", c.schedule, lag)
			}
		}
		if diff := cmp.Diff(c.want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
			t.Errorf("%+v: %s", c.schedule, diff)
		}
	}
}

func TestRoundingNeverLosesTheLastFrame(t *testing.T) {
	for last := range scenario.Tick(2000) {
		if tick, lag, ok := (Schedule{To: last, FPS: 14, Speed: 0.1}).Time(7 * int(last)); !ok || tick != last || lag != 0 {
			t.Fatalf("the frame of tick %d is at %d less %v, %v", last, tick, lag, ok)
		}
	}
}

func TestFirstEncoderThatFFmpegHasIsChosen(t *testing.T) {
	if args := matroska.arguments([]string{"mpeg4", "libopenh264"}, true); !slices.Contains(args, "libopenh264") || slices.Contains(args, "mpeg4") {
		t.Errorf("the arguments are %q", args)
	}
}

func TestEveryFormatPlaysBackItsColoursInOrder(t *testing.T) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
	t.Chdir(t.TempDir())
	colours := []color.RGBA{{220, 40, 30, 255}, {30, 180, 60, 255}, {40, 80, 220, 255}}
	for _, format := range formats {
		name := "-a:%d." + format.extension
		outputs := &outfile.Set{}
		t.Cleanup(outputs.Discard)
		f, err := Create(name, image.Pt(33, 17), 25, outputs)
		must(t, err)
		for _, c := range colours {
			frame := image.NewRGBA(image.Rectangle{Max: f.Size})
			draw.Draw(frame, frame.Rect, image.NewUniform(c), image.Point{}, draw.Src)
			must(t, f.Add(frame))
		}
		_, err = f.Finish()
		must(t, err)
		must(t, outputs.Commit())

		played, err := exec.Command("ffmpeg", "-v", "error", "-i", "file:"+name, "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output()
		must(t, err)
		frameBytes := 4 * f.Size.X * f.Size.Y
		if len(played) != len(colours)*frameBytes {
			t.Fatalf("%s plays %d bytes, in frames of %d", name, len(played), frameBytes)
		}
		for i, c := range colours {
			near := cmp.Comparer(func(a, b byte) bool { return max(a, b)-min(a, b) <= 5 })
			if got := played[(i+1)*frameBytes-4:][:3]; !cmp.Equal(got, []byte{c.R, c.G, c.B}, near) {
				t.Errorf("%s shows %v as %v", name, c, got)
			}
		}
		data, err := os.ReadFile(name)
		must(t, err)
		if format.indexed && bytes.Index(data, []byte("moov")) > bytes.Index(data, []byte("mdat")) {
			t.Errorf("%s has its index last", name)
		}
	}
}

func TestEveryFormatWithSoundKeepsItsFramesAndHasItOnTime(t *testing.T) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
	t.Chdir(t.TempDir())
	for _, extension := range []string{"mp4", "mkv", "webm", "avi", "ogv"} {
		name, outputs := "-a:%d."+extension, &outfile.Set{}
		t.Cleanup(outputs.Discard)
		f, err := Create(name, image.Pt(32, 32), 10, outputs)
		must(t, err)
		must(t, f.AddSound(outputs))
		for frame := range 10 {
			picture, scene := image.NewRGBA(image.Rectangle{Max: f.Size}), sound.Scene{Height: 5000}
			if draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{uint8(20 * frame)}), image.Point{}, draw.Src); frame == 5 {
				scene.Sources = []sound.Source{{Cause: sound.Stones, Count: 1, Distance: 5}}
			}
			must(t, f.Add(picture))
			must(t, f.Hear(scene))
		}
		_, err = f.Finish()
		must(t, err)
		must(t, outputs.Commit())

		frames, err := exec.Command("ffmpeg", "-v", "error", "-i", "file:"+name, "-vsync", "passthrough", "-f", "rawvideo", "-pix_fmt", "gray", "-").Output()
		must(t, err)
		milliseconds, err := exec.Command("ffmpeg", "-v", "error", "-i", "file:"+name, "-f", "u8", "-ac", "1", "-ar", "1000", "-").Output()
		must(t, err)
		if crash := slices.IndexFunc(milliseconds, func(b byte) bool { return b > 140 }); len(frames) != 10*32*32 || crash < 490 || crash > 560 {
			t.Errorf("%s has %d frames, and its crash at %d ms", name, len(frames)/32/32, crash)
		}
	}
}
