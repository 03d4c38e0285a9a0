package particles

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// paint is a colour that is not premultiplied.
type paint struct{ r, g, b, cover float64 }

func grey(shade, cover float64) paint { return paint{shade, shade, shade, cover} }

// sprites give the paint at a point from -1 to 1, with y up. Those that are round keep within the
// unit circle, since some drivers draw a point as one.
var sprites = map[string]func(x, y float64) paint{
	"glow":  func(x, y float64) paint { return grey(1, ramp(1, 0, math.Hypot(x, y))) },
	"spark": func(x, y float64) paint { return grey(1, ramp(1, 0.45, math.Hypot(x, y))) },
	"beam":  func(x, _ float64) paint { return grey(1, ramp(1, 0.4, math.Abs(x))) },
	"puff":  puff, "flame": flame, "chip": chip,
	"star": star, "glint": glint, "sun": sun, "ring": ring, "bubble": bubble, "rune": runeStave, "sigil": sigil, "seal": seal, "web": web, "shard": shard,
	"gem": gem, "leaf": leaf, "blossom": blossom, "snowflake": snowflake, "bolt": bolt, "swirl": swirl, "crescent": crescent, "heart": heart,
	"drop": drop, "feather": feather, "skull": skull, "eye": eye, "cross": cross, "triangle": triangle, "hexagon": hexagon, "gear": gear,
	"butterfly": butterfly, "note": note, "claw": claw, "sword": sword,
}

func painterOf(layer int) func(x, y float64) paint {
	switch layer {
	case twin.ArrowLayer:
		return arrow
	case twin.RodLayer:
		return func(_, _ float64) paint { return grey(1, 1) }
	case twin.StoneLayer:
		return stone
	case twin.RibbonLayer:
		return ribbon
	}
	return sprites[scenario.ParticleSprite(layer-twin.FirstSprite).String()]
}

func paintLayer(layer int) *image.RGBA {
	const side = twin.BlotTexels
	picture, sprite := image.NewRGBA(image.Rect(0, 0, side, side)), painterOf(layer)
	for i := range side * side {
		x, y := i%side, i/side
		p := sprite(float64(2*x+1)/side-1, 1-float64(2*y+1)/side)
		picture.SetRGBA(x, y, color.RGBA{R: byteOf(p.r * p.cover), G: byteOf(p.g * p.cover), B: byteOf(p.b * p.cover), A: byteOf(p.cover)})
	}
	return picture
}

// painted keeps the layers that some renderer has needed.
var painted struct {
	sync.Mutex
	layers []*image.RGBA
}

// atlasFor returns the layers up to the last that a scenario may use.
func atlasFor(s *scenario.Scenario) []*image.RGBA {
	last := twin.StoneLayer
	for i := range s.Particles.Emitters {
		last = max(last, twin.FirstSprite+int(s.Particles.Emitters[i].Sprite))
	}
	if s.Magic != nil {
		last = twin.RibbonLayer
	}
	painted.Lock()
	defer painted.Unlock()
	for len(painted.layers) <= last {
		painted.layers = append(painted.layers, paintLayer(len(painted.layers)))
	}
	return painted.layers[:last+1]
}

func byteOf(share float64) uint8 { return uint8(math.Round(255 * min(max(share, 0), 1))) }

// ramp goes smoothly from 0 at one value to 1 at another.
func ramp(from, to, value float64) float64 {
	t := min(max((value-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }

// mottle is smooth noise from 0 to 1, with features about 1 across and two finer octaves.
func mottle(x, y float64) (sum float64) {
	knot := func(x, y float64) float64 {
		return float64(rand.NewPCG(uint64(int64(x)), uint64(int64(y))).Uint64()>>11) / (1 << 53)
	}
	for _, weight := range []float64{4. / 7, 2. / 7, 1. / 7} {
		left, top := math.Floor(x), math.Floor(y)
		u, v := ramp(0, 1, x-left), ramp(0, 1, y-top)
		sum += weight * mix(mix(knot(left, top), knot(left+1, top), u), mix(knot(left, top+1), knot(left+1, top+1), u), v)
		x, y = 2*x+5, 2*y+9
	}
	return sum
}

func puff(x, y float64) paint {
	billow, out := mottle(2.4*x+11, 2.4*y+7), math.Hypot(x, y)
	return grey(mix(0.68, 1, ramp(0.2, 0.75, mottle(2.4*x+11.3, 2.4*y+7.3))), ramp(1, 0.8, out)*ramp(1.05, 0.3, out+0.9*(0.5-billow)))
}

// flame is a tongue that is widest low down, and redder at its rim.
func flame(x, y float64) paint {
	up := (y + 1) / 2
	x += 0.5 * up * (mottle(2*x+3, 2.5*y+20) - 0.5)
	width := 1.7 * math.Sqrt(up) * math.Pow(1-up, 1.15)
	heat := ramp(1, 0.1, math.Abs(x)/width) * ramp(1, 0.7, math.Hypot(x, y)) * mix(0.7, 1, mottle(5*x+8, 2*y+4))
	return paint{1, mix(0.6, 1, heat), mix(0.3, 1, heat), ramp(0, 0.7, heat)}
}

func chip(x, y float64) paint {
	edge := max(1.2*x+0.5*y, -1.5*x+0.6*y, -0.4*x-1.7*y, 0.3*x+1.4*y, 1.1*x-1.1*y)
	return grey(mix(0.65, 1, ramp(-0.05, 0.05, x+0.4*y)), ramp(0.95, 0.85, edge))
}

// arrow points up. It is drawn about seven times as long as it is wide.
func arrow(x, y float64) paint {
	switch x = math.Abs(x); {
	case y > 0.75 && x < 3.2*(1-y):
		return paint{0.36, 0.38, 0.42, 1}
	case y <= 0.75 && x < 0.27:
		return paint{0.3, 0.2, 0.11, 1}
	case y < -0.55 && x < 5*(-0.55-y):
		return paint{0.9, 0.88, 0.82, 1}
	}
	return paint{}
}

func stone(x, y float64) paint {
	out := math.Hypot(x, y) + 0.2*mottle(1.5*x+30, 1.5*y+2)
	shade := mix(0.3, 0.62, mottle(3*x+17, 3*y+13)) * mix(1, 0.6, out*out)
	return paint{shade, 0.96 * shade, 0.9 * shade, ramp(1.02, 0.94, out)}
}
