package bake

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// mostTextures bounds a model's textures. Any more are folded into the colours of vertices.
const mostTextures = 64

// swatch is a stretch of a material's picture, wrapped as the material says, that fills a texture.
type swatch struct {
	picture image.Image
	across  [2]window
	cutoff  float64 // of the picture's own alpha
}

// window is the coordinates that a texture spans along one axis.
type window struct {
	wrap      gltf.Wrap
	low, high float64
	bounded   bool // coordinates must stay inside it, because what it holds does not repeat
}

// windowMargin keeps filtering from bringing in the far side of a bounded window.
const windowMargin = 4.0 / TextureSide

func newWindow(wrap gltf.Wrap, low, high float64) window {
	// A clamped picture would be left few texels in a window that reached any farther beyond it.
	const mostBeyond = 3
	// Rounding lets materials share a texture.
	low, high = min(0, math.Floor(low*4+0.01)/4), max(1, math.Ceil(high*4-0.01)/4)
	switch {
	case wrap == gltf.Repeat:
		return window{wrap, 0, 1, false}
	case wrap == gltf.Mirror && high-low >= 2:
		return window{wrap, 0, 2, false}
	}
	low, high = max(low, -mostBeyond), min(high, 1+mostBeyond)
	margin := (high - low) * windowMargin
	return window{wrap, low - margin, high + margin, true}
}

// place turns a coordinate in the picture into one in the texture.
func (w window) place(at float64) float32 {
	if at = (at - w.low) / (w.high - w.low); w.bounded {
		at = clamp(at, windowMargin/2, 1-windowMargin/2)
	}
	return float32(at)
}

// texel is which of a picture's n texels a coordinate shows.
func (w window) texel(at float64, n int) int {
	switch w.wrap {
	case gltf.Repeat:
		at -= math.Floor(at)
	case gltf.Mirror:
		at = math.Abs(at - 2*math.Round(at/2))
	}
	return int(clamp(at*float64(n), 0, float64(n-1)))
}

func soundUV(uv mgl32.Vec2) vec {
	const most = 1e6
	if at := widen(uv.Vec3(0)); at.dot(at) < most*most {
		return at
	}
	return vec{}
}

// planTextures gives the swatches that materials need, given the span of each one's coordinates,
// and the swatch of each material, or -1.
func planTextures(materials []gltf.Material, spans []box) (swatches []swatch, layers []int) {
	known := map[swatch]int{}
	for i, m := range materials {
		span := spans[i]
		if m.Texture == nil || m.Texture.Bounds().Empty() || span.low.x > span.high.x {
			layers = append(layers, -1)
			continue
		}
		s := swatch{picture: m.Texture, across: [2]window{
			newWindow(m.Wraps[0], span.low.x, span.high.x), newWindow(m.Wraps[1], span.low.y, span.high.y),
		}}
		if m.Cutoff > 0 {
			s.cutoff = float64(m.Cutoff / m.Color[3])
		}
		layer, ok := known[s]
		if !ok {
			layer, known[s], swatches = len(swatches), len(swatches), append(swatches, s)
		}
		layers = append(layers, layer)
	}
	return swatches, layers
}

func (s *swatch) place(uv vec) mgl32.Vec2 {
	return mgl32.Vec2{s.across[0].place(uv.x), s.across[1].place(uv.y)}
}

// sample gives the light at coordinates in the picture, and whether it is drawn.
func (s *swatch) sample(u, v float64) (vec, bool) {
	bounds := s.picture.Bounds()
	return s.texel(s.across[0].texel(u, bounds.Dx())+bounds.Min.X, s.across[1].texel(v, bounds.Dy())+bounds.Min.Y)
}

func (s *swatch) texel(x, y int) (vec, bool) {
	var c color.NRGBA
	if direct, ok := s.picture.(*image.NRGBA); ok {
		c = direct.NRGBAAt(x, y)
	} else {
		c = color.NRGBAModel.Convert(s.picture.At(x, y)).(color.NRGBA)
	}
	return decodeColor(color.RGBA(c)), float64(c.A)/255 >= s.cutoff
}

// taps lists, for each texel along the window, the picture's texels that it averages. A small
// picture is enlarged without blending, which keeps the colours of a palette apart.
func (w window) taps(first, n int) [][]int {
	const mostTaps = 4
	each := int(clamp(math.Round(float64(n)*(w.high-w.low)/TextureSide), 1, mostTaps))
	taps := make([][]int, TextureSide)
	for i := range TextureSide * each {
		at := w.low + (w.high-w.low)*(float64(i)+0.5)/float64(TextureSide*each)
		taps[i/each] = append(taps[i/each], first+w.texel(at, n))
	}
	return taps
}

func (s *swatch) render() *image.RGBA {
	bounds := s.picture.Bounds()
	columns, rows := s.across[0].taps(bounds.Min.X, bounds.Dx()), s.across[1].taps(bounds.Min.Y, bounds.Dy())
	out := image.NewRGBA(image.Rect(0, 0, TextureSide, TextureSide))
	var total vec
	var solids float64
	for y, ys := range rows {
		for x, xs := range columns {
			var sum vec
			solid := 0
			for _, row := range ys {
				for _, column := range xs {
					if light, drawn := s.texel(column, row); drawn {
						sum, solid = sum.plus(light), solid+1
					}
				}
			}
			if 2*solid >= len(xs)*len(ys) {
				out.SetRGBA(x, y, encodeColor(sum.times(1/float64(solid)), 255))
				total, solids = total.plus(sum), solids+float64(solid)
			}
		}
	}
	// Filtering blends holes into their rims, which black holes would darken.
	filler := encodeColor(total.times(1/max(solids, 1)), 0)
	for i := 0; i < len(out.Pix); i += 4 {
		if out.Pix[i+3] == 0 {
			out.Pix[i], out.Pix[i+1], out.Pix[i+2] = filler.R, filler.G, filler.B
		}
	}
	return out
}
