package chart

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
)

// addRelief steepens the slopes of a wide, low map until they show.
func (p *Painter) addRelief(set *gpu.Set, m navmesh.Layout) {
	const tallness, least = 0.15, 1.5 // the first is of the map's length
	scenery, most := p.world.Scenery(), float32(40)
	if scenery.Country() != nil { // whose hills are no wider on a large map
		p.params.Wading, most = float32(navmesh.Wading), 4
	}
	low, high := pages.Heights(scenery, m.Size)
	rise := float32(max(high-low, navmesh.Metre))
	p.params.Heights, p.params.Steepening = [2]float32{float32(low), rise}, min(max(tallness*float32(max(m.Size.X, m.Size.Y))/rise, least), most)
	p.book = pages.New(set, m, scenery)
}

func (p *Painter) groundBehind() bool { return p.book != nil && p.book.Behind() }

// surveyRelief takes the pages under the sheet.
func (p *Painter) surveyRelief(centre navmesh.Point, hurried bool) error {
	const widest = 2.5 // texels in a page's square
	low := lens.Point(p.sheet.corner)
	span := func(spots int) navmesh.Length {
		return navmesh.Length(float64(spots) * p.sheet.spot() * float64(navmesh.Metre))
	}
	high := navmesh.Point{X: low.X + span(p.sheet.spots.X), Y: low.Y + span(p.sheet.spots.Y)}
	return p.book.Survey(func(part pages.Part, square navmesh.Length) float64 {
		if part.Max.X <= low.X || part.Max.Y <= low.Y || part.Min.X > high.X || part.Min.Y > high.Y {
			return 0
		}
		return square.Metres() / p.sheet.texel / widest
	}, hurried, centre)
}
