// Package sky lights a frame by the time and the weather, and draws the sun, the moon, the stars, the clouds and the rain.
package sky

import (
	"image"
	"image/color"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// How many are drawn at most. A plain sky has a share of each.
const (
	stars, drops, ripples = 9000, 21_000, 3000
	plainShare            = 3
	// From higher than so many metres for each pixel of the focal length, a splash is too small to show.
	rippleSight = 0.16
)

// Painter draws the sky of a scenario that has one.
type Painter struct {
	rules *scenario.Sky
	share int
	noise []*gpu.Texture

	heaven, star, moon *gpu.Program
	rain, ripple       *gpu.Program // nil if it never rains

	now          moment
	heavenParams twin.HeavenParams
	rainParams   twin.RainParams
	low          bool // the eye is near enough to the ground to see splashes
}

// New adds a painter to a set that holds a world's buffers, the view and the light of flames. The noise must tile.
func New(set *gpu.Set, rules *scenario.Sky, noise *image.RGBA, plain bool) *Painter {
	p := &Painter{
		rules: rules, share: 1, noise: []*gpu.Texture{set.Texture("clouds", gpu.Sampling{Halvings: bits.UintSize, Repeats: true}, noise)},
		heaven: stages.Add(set, "sky.vert", "heaven.frag"), star: stages.Add(set, "star.vert", "star.frag"), moon: stages.Add(set, "moon.vert", "moon.frag"),
	}
	if plain {
		p.share = plainShare
	}
	if rules.Changing || rules.Weather == scenario.RainyWeather {
		p.rain, p.ripple = stages.Add(set, "rain.vert", "rain.frag"), stages.Add(set, "ripple.vert", "ripple.frag")
	}
	return p
}

// Prepare completes a view that has its camera and its time.
func (p *Painter) Prepare(view *twin.View, l lens.Lens, weather sim.Weather) {
	p.now = momentOf(p.rules, weather, float64(view.Lag))
	p.now.light(view, l)
	p.heavenParams, p.low = p.now.heaven(), l.Clearance < rippleSight*l.Focal

	seconds := (float64(view.Tick) - float64(view.Lag)) / scenario.TicksPerSecond
	eye := l.Eye.Add(lens.Metres(l.Target).Sub(p.now.blown.Mul(twin.RainCarried / 100.)).Vec3(l.Level.Metres() + twin.RainFall*seconds))
	for axis, metres := range eye {
		p.rainParams.Fallen[axis] = float32(twin.RainPeriod * wrapped(metres, twin.RainPeriod))
	}
}

// Horizon returns its colour, away from the sun.
func (p *Painter) Horizon() color.RGBA {
	channel := func(i int) uint8 { return uint8(255*mgl64.Clamp(p.now.haze[i], 0, 1) + 0.5) }
	return color.RGBA{channel(0), channel(1), channel(2), 255}
}

// Draw paints what is still empty above the horizon.
func (p *Painter) Draw(target *gpu.Target) {
	draw := gpu.Draw{Program: p.heaven, Params: gpu.BytesOf(&p.heavenParams), Style: gpu.Solid, Textures: p.noise, Vertices: 3}
	target.Draw(draw)
	if draw.Program, draw.Style = p.moon, gpu.Translucent; p.heavenParams.ToMoon[3] > 0 && elevationOf(p.now.moon) > -15 {
		target.Draw(draw)
	}
	if draw.Program, draw.Points, draw.Vertices = p.star, true, stars/p.share; p.heavenParams.Pole[3] > 0 {
		target.Draw(draw)
	}
}

// DrawRain comes after all else that is in the world.
func (p *Painter) DrawRain(target *gpu.Target) {
	if p.rain == nil {
		return
	}
	count := func(most int) int { return int(p.now.rain * float64(most/p.share)) }
	if p.low {
		target.Draw(gpu.Draw{Program: p.ripple, Style: gpu.Translucent, Points: true, Vertices: count(ripples)})
	}
	target.Draw(gpu.Draw{Program: p.rain, Params: gpu.BytesOf(&p.rainParams), Style: gpu.Translucent, Vertices: 3 * count(drops)})
}
