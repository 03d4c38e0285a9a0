package scoresheet

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
)

// shape is a made-up scene. A spike is how many times as long one frame of its last repeat takes, all in its last pass.
type shape struct {
	name                    string
	frames, repeats, passes int
	ms, spike               float64
	drawn                   bool
}

const firstFrame = 20

func (h shape) scene() report.Scene {
	random := rand.New(rand.NewPCG(1, uint64(h.frames)))
	s := report.Scene{Name: h.name, Loads: "avoidance", Work: "0123", Units: 20_000, Drawn: h.drawn, FirstFrame: firstFrame, LastFrame: firstFrame + h.frames - 1,
		Ticks: firstFrame + h.frames, Hash: "41aaaa40c7fc4abe", Valid: new(true), Check: report.Check{Finding: "The hash is the reference's."},
		Memory: 48 << 20, GPUMS: h.ms, CPUMS: h.ms / 10, Limit: report.GPU, Spikes: []report.Spike{}, Hashes: []string{"0000000000000001", "41aaaa40c7fc4abe"}}
	for i := range h.passes {
		s.Passes = append(s.Passes, report.Pass{Name: fmt.Sprint("pass", i), Calls: 1})
	}
	var all []float64
	for repeat := 1; repeat <= h.repeats; repeat++ {
		for i := range h.frames {
			f := h.frame(random, repeat, i)
			if h.spike > 0 && repeat == h.repeats && i == h.frames*2/3 {
				f.PassGPU[h.passes-1] += float32(h.spike*h.ms - f.MS)
				f.MS = h.spike * h.ms
				s.Spikes = append(s.Spikes, report.Spike{Frame: f.Number, Repeat: repeat, Tick: f.Tick, MS: f.MS, Pass: s.Passes[h.passes-1].Name,
					PassMS: float64(f.PassGPU[h.passes-1]), UsualMS: h.ms / 100, Recurs: 1})
			}
			for pass := range s.Passes {
				s.Passes[pass].GPUMS += float64(f.PassGPU[pass]) / float64(h.frames*h.repeats)
				s.Passes[pass].CPUMS = float64(f.PassCPU[pass])
			}
			s.Frames, all = append(s.Frames, f), append(all, f.MS)
		}
		times, _ := report.Summarise(all[len(all)-h.frames:])
		s.Repeats = append(s.Repeats, report.Repeat{Began: float64(repeat - 1), FrameMS: times, Hash: s.Hash})
	}
	s.FrameMS, s.FPS = report.Summarise(all)
	s.Spread, s.UnitsPerSecond = report.SpreadOf(s.Repeats), float64(s.Units)*s.FPS.Mean
	if h.drawn {
		var picture bytes.Buffer
		_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 160, 90))) // a buffer takes anything
		s.Picture = picture.Bytes()
	}
	return s
}

func (h shape) frame(random *rand.Rand, repeat, i int) report.Frame {
	f := report.Frame{Repeat: repeat, Number: firstFrame + i, Tick: firstFrame + i + 1, CPUMS: h.ms / 10, PassGPU: make([]float32, h.passes), PassCPU: make([]float32, h.passes),
		Work: report.Work{Alive: 20_000 - 9000*i/h.frames, Fighting: 4000 * i / h.frames, FieldTiles: i % 7}, Dispatches: h.passes, Barriers: 9, Uploaded: 2048, Downloaded: 512}
	if h.drawn {
		f.Meshes, f.Sprites, f.Specks, f.Triangles, f.Draws = []int{100, 200, 300}, 5000, 70, 1_234_567, 6
	}
	for pass := range h.passes {
		swell := 1 + 0.4*math.Sin(float64(pass)+5*float64(i)/float64(h.frames)) + 0.1*random.ExpFloat64()
		f.PassGPU[pass], f.PassCPU[pass] = float32(h.ms*0.27*math.Pow(0.7, float64(pass))*swell), 0.25
		f.GPUMS += float64(f.PassGPU[pass])
	}
	f.MS = f.GPUMS * 1.03
	return f
}

func reportOf(shapes ...shape) *report.Report {
	r := &report.Report{Version: report.Version, Started: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), Valid: new(true),
		Device:  report.Device{Name: "llvmpipe (LLVM 15.0.6, 256 bits)", Backend: "gl", Driver: "4.5 (Core Profile) Mesa 22.3.6", Software: true},
		Machine: report.Machine{OS: "Debian 12", Kernel: "Linux 6.1", CPU: "A made-up CPU", Cores: 2, Memory: 8 << 30},
		Build:   report.Build{Version: "v1.0.0", Go: "go1.26", Platform: "linux/amd64"}, Shaders: report.Shaders{Digest: "5ade5ade5ade5ade"},
		Timers:   profile.Timers{Timing: "fences", Reason: "The timers lie."},
		Settings: report.Settings{Preset: "quick", Width: 640, Height: 360, Samples: 1, Repeats: 3},
		Scenes:   []report.Scene{}, Skipped: []report.Skipped{}, Warnings: []string{}, Definitions: report.Definitions()}
	for _, h := range shapes {
		r.Scenes = append(r.Scenes, h.scene())
	}
	return r
}

func usual(name string) shape {
	return shape{name: name, frames: 60, repeats: 3, passes: 12, ms: 10, spike: 3}
}

// eventful has one of everything that a report can say.
func eventful() *report.Report {
	r := reportOf(usual("crowd"), shape{"near", 400, 3, 45, 1800, 0, true}, shape{"mine", 30, 200, 10, 0.1, 300, false}, shape{"once", 1, 1, 10, 2, 0, false})
	r.Valid, r.Passed, r.Interrupted, r.Settings.TargetFPS = new(false), new(false), true, 60
	r.Skipped, r.Warnings = []report.Skipped{{Name: "far", Reason: "Vulkan does not draw."}}, []string{"The machine runs on its battery."}
	r.Scenes[0].Capacity = &report.Capacity{Units: 30_000, Trials: []report.Trial{{Units: 20_000, P99: 11, Held: true}, {Units: 40_000, P99: 21}, {Units: 30_000, P99: 16, Held: true}}}
	r.Scenes[1].Valid, r.Scenes[1].Passed, r.Scenes[1].Check.Finding = new(false), new(false), "The hash first differs at tick 7."
	r.Scenes[2].Valid, r.Scenes[2].Check.Finding = nil, "There is no reference."
	r.Scenes[2].Soak = &report.Soak{Seconds: 200, FirstMS: 0.1, LastMS: 0.125, Throttled: true}
	return r
}

func written(t *testing.T, write func(io.Writer, *report.Report) error, r *report.Report) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text, r); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// mentions requires each phrase, however the text is wrapped or spaced.
func mentions(t *testing.T, text string, phrases ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flat, phrase) {
			t.Errorf("%q is not in\n%.5000s", phrase, text)
		}
	}
}
