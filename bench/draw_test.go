package bench

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
)

var frameSize = image.Pt(1280, 720)

func openRenderer(tb testing.TB, world *sim.World, samples int) *render.Renderer {
	tb.Helper()
	r, err := render.Open(world, render.Options{Size: frameSize, Samples: samples})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(r.Close)
	return r
}

// overlooking returns a camera on the middle of the map, at a distance of so many of its widths.
func overlooking(world *sim.World, widths, bearing, pitch float64) render.Camera {
	size := world.Scenario().Map.Size
	return render.Camera{Target: navmesh.Point{X: size.X / 2, Y: size.Y / 2}, Distance: widths * size.X.Metres(), Bearing: bearing, Pitch: pitch}
}

// bestOf returns the least time that each job takes on the device, in turns.
func bestOf(b *testing.B, device *gpu.Device, jobs ...func() error) []time.Duration {
	best := make([]time.Duration, len(jobs))
	for b.Loop() {
		for round := range 2 * rounds {
			for i, job := range jobs {
				start := time.Now()
				if err := job(); err != nil || device.Finish() != nil {
					b.Fatal(err, device.Err())
				}
				if took := time.Since(start); round == 0 || took < best[i] {
					best[i] = took
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	return best
}

func drawing(r *render.Renderer, camera render.Camera) func() error {
	return func() error { return r.Draw(render.Frame{Camera: camera}) }
}

var bareShaders = []gpu.Shader{{Name: "bare.vert", GLSL: `#version 430
layout(binding = 1) uniform usamplerBuffer places_x2;
void main() {
    vec2 pixel = uintBitsToFloat(texelFetch(places_x2, gl_VertexID >> 2).xy) + 6.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 3.0;
    gl_Position = vec4(pixel / vec2(640.0, 360.0) - 1.0, 0.0, 1.0);
}
`}, {Name: "bare.frag", GLSL: `#version 430
out vec4 color;
void main() { color = vec4(1.0); }
`}}

// bareSprites draws a plain quad of 6 pixels where each unit is, as one indexed list on an empty picture.
func bareSprites(b *testing.B, world *sim.World, camera render.Camera, samples int) func() error {
	units, err := world.Units()
	if err != nil {
		b.Fatal(err)
	}
	var places []float32
	var indices []uint32
	for i, u := range units {
		x, y, _ := camera.Project(frameSize, u.Position)
		if !image.Pt(int(x), int(y)).In(image.Rectangle{Max: frameSize}) {
			b.Fatalf("unit %d is out of the picture, at %.0f, %.0f", i, x, y)
		}
		places = append(places, float32(x), float32(frameSize.Y)-float32(y))
		for _, corner := range [...]uint32{0, 1, 2, 2, 1, 3} {
			indices = append(indices, 4*uint32(i)+corner)
		}
	}
	set := world.Device().NewSet(nil)
	set.Table("places", gpu.Bytes(places))
	draw := gpu.Draw{Program: set.Program(nil, bareShaders...), Style: gpu.Solid, Indices: set.Table("indices", gpu.Bytes(indices)), Vertices: len(indices)}
	target, err := world.Device().NewTarget("bare", frameSize.X, frameSize.Y, samples)
	if err != nil || set.Err() != nil {
		b.Fatal(err, set.Err())
	}
	return func() error {
		target.Clear(color.RGBA{})
		target.Draw(draw)
		return nil
	}
}

// BenchmarkFarView compares a whole frame of 100,000 units with as many bare sprites. From high up
// all are specks; from low down the nearest are sprites from the atlas.
func BenchmarkFarView(b *testing.B) {
	for _, c := range []struct {
		name                   string
		widths, bearing, pitch float64
		samples                int
	}{{"high/1", 0.8, 0, 50, 1}, {"high/4", 0.8, 0, 50, 4}, {"low/1", 0.69, 90, 8, 1}, {"low/4", 0.69, 90, 8, 4}} {
		b.Run(c.name, func(b *testing.B) {
			world := openWorld(b, openDevice(b), write(b, scene.Hosts, 100_000))
			run(b, world, ticks)
			camera := overlooking(world, c.widths, c.bearing, c.pitch)
			best := bestOf(b, world.Device(), drawing(openRenderer(b, world, c.samples), camera), bareSprites(b, world, camera, c.samples))
			b.ReportMetric(milliseconds(best[0]), "ms/frame")
			b.ReportMetric(milliseconds(best[1]), "bare-ms/frame")
			b.ReportMetric(float64(best[0])/float64(best[1]), "x-bare")
		})
	}
}

// BenchmarkOffScreen compares what a million units out of sight add to a frame with their culling alone.
func BenchmarkOffScreen(b *testing.B) {
	device := openDevice(b)
	few, many := openWorld(b, device, write(b, scene.Hosts, 2)), openWorld(b, device, write(b, scene.Hosts, 1_000_000))
	away, renderer := render.Camera{Target: navmesh.Point{X: -100 * navmesh.Metre}, Distance: 50, Pitch: 60}, openRenderer(b, many, 1)
	culling := time.Duration(math.MaxInt64)
	profiled := func() error {
		profile := device.StartProfile(gpu.Fences)
		profile.Begin()
		err := drawing(renderer, away)()
		profile.Stop()
		frame, _ := profile.Next()
		for _, span := range frame.Spans {
			if span.Name == "cull" {
				culling = min(culling, span.GPU.Length)
			}
		}
		return err
	}
	best := bestOf(b, device, drawing(openRenderer(b, few, 1), away), drawing(renderer, away), profiled)
	b.ReportMetric(milliseconds(culling), "cull-ms")
	b.ReportMetric(float64(best[1]-best[0])/float64(culling), "added-x-cull")
}

// callsOf returns how many times a frame calls the driver.
func callsOf(tb testing.TB, frame func() error) int64 {
	before := runtime.NumCgoCall()
	if err := frame(); err != nil {
		tb.Fatal(err)
	}
	return runtime.NumCgoCall() - before
}

// BenchmarkGoSide compares Go's time for a frame of a million units with that for 10,000. A closed
// device passes nothing to the driver, which leaves Go's part alone.
func BenchmarkGoSide(b *testing.B) {
	const frames = 20_000
	device := openDevice(b)
	var jobs [2]func() error
	for i, units := range []int{10_000, 1_000_000} {
		world := openWorld(b, device, write(b, scene.Hosts, units))
		jobs[i] = drawing(openRenderer(b, world, 1), overlooking(world, 0.8, 0, 50))
		callsOf(b, jobs[i]) // the first makes views of the buffers
	}
	few, many := callsOf(b, jobs[0]), callsOf(b, jobs[1])
	device.Close()
	best := [2]time.Duration{math.MaxInt64, math.MaxInt64}
	for b.Loop() {
		for round := range 2 * rounds {
			start := time.Now()
			for range frames {
				_ = jobs[round%2]()
			}
			best[round%2] = min(best[round%2], time.Since(start))
		}
	}
	b.ReportMetric(float64(best[1])/frames, "ns/op")
	b.ReportMetric(float64(best[1])/float64(best[0]), "x-10k")
	b.ReportMetric(float64(many), "driver-calls")
	b.ReportMetric(float64(many)/float64(few), "calls-x-10k")
}

func TestAFrameAllocatesNothing(t *testing.T) {
	world := openWorld(t, openDevice(t), write(t, scene.Hosts, 100))
	frame := drawing(openRenderer(t, world, 1), overlooking(world, 3, 0, 50))
	if allocations := testing.AllocsPerRun(2, func() { callsOf(t, frame) }); allocations != 0 {
		t.Errorf("%v allocations in a frame", allocations)
	}
}
