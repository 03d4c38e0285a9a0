package particles

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// unlikeness is 0 for the same picture, and 1 for two that share no pixel.
func unlikeness(a, b *image.RGBA) float64 {
	var apart, either float64
	for i := range a.Pix {
		apart += math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
		either += float64(max(a.Pix[i], b.Pix[i]))
	}
	return apart / either
}

func spriteLayers() []*image.RGBA {
	return atlasFor(&scenario.Scenario{Magic: &scenario.Magic{}})[twin.FirstSprite:twin.RibbonLayer]
}

func TestAllSpritesDifferPlainly(t *testing.T) {
	layers := spriteLayers()
	if len(layers) != scenario.ParticleSprites || len(sprites) != len(layers) {
		t.Fatalf("%d layers and %d painters, for %d sprites", len(layers), len(sprites), scenario.ParticleSprites)
	}
	for i, a := range layers {
		for j, b := range layers[:i] {
			if got := unlikeness(a, b); !(got > 0.2) {
				t.Errorf("%v and %v differ by only %.2f", scenario.ParticleSprite(i), scenario.ParticleSprite(j), got)
			}
		}
	}
}

func TestSpritesFitARoundPoint(t *testing.T) {
	const side = twin.BlotTexels
	for i, layer := range spriteLayers() {
		for at := range side * side {
			x, y, sprite := at%side, at/side, scenario.ParticleSprite(i)
			if sprite > scenario.BeamSprite && math.Hypot(float64(2*x+1-side), float64(2*y+1-side)) > side && layer.RGBAAt(x, y).A > 0 {
				t.Fatalf("%v covers %d, %d", sprite, x, y)
			}
		}
	}
}
