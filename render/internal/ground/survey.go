package ground

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	// A page gives way to finer ones where its squares span more pixels than this, in a picture of up to so many.
	widestSample, usualPixels = 4.0, 1920 * 1080
	// Roughness is the pixels by which a plot may miss the samples, on which things stand.
	Roughness = 1.5
	// A plot whose squares span fewer pixels than the first is never quartered, as small triangles cost most.
	// One with more than the second always is, since its vertices carry the shadows of hills.
	finestSquare, widestSquare = 12.0, 64.0
	// What stands so many metres out of sight may reach into it, or cast its shadow there.
	overhang = 30
	// offMap is farther than any ground is drawn, in metres.
	offMap = 1e12
)

// survey chooses the pages and plots of a frame.
type survey struct {
	book    *pages.Book
	frustum lens.Frustum
	skyline skyline
	plots   []twin.Plot
}

// choose lists the plots from the eye outward, and leaves out those that nearer ones hide.
func (s *survey) choose(l lens.Lens, hurried bool) error {
	s.frustum, s.plots = l.Frustum(), s.plots[:0]
	widest := widestSample * max(math.Sqrt(float64(l.Size.X*l.Size.Y)/usualPixels), 1)
	err := s.book.Survey(func(part pages.Part, square navmesh.Length) float64 {
		pixels := s.frustum.Pixels(lens.BoxOf(part.Rect, part.Low, part.High, overhang))
		return pixels * s.frustum.Keenness(pixels) * square.Metres() / widest
	}, hurried, l.Target)
	if err != nil {
		return err
	}
	s.skyline.reset(s.frustum.Eye, l.Focal)
	roots := [pages.Roots]*pages.Page(s.book.Surveyed)
	slices.SortStableFunc(roots[:], func(a, b *pages.Page) int { return cmp.Compare(s.blocksTo(a), s.blocksTo(b)) })
	for _, root := range roots {
		s.visit(root, 0, image.Point{})
	}
	return nil
}

// blocksTo returns the metres from the eye to a page's middle, along the axes. Of pages of one size, none hides one with fewer.
func (s *survey) blocksTo(p *pages.Page) float64 {
	way := s.wayTo(p.Part(0, image.Point{}))
	return math.Abs(way.X()) + math.Abs(way.Y())
}

func (s *survey) wayTo(part pages.Part) mgl64.Vec2 {
	return lens.Metres(part.Min).Add(lens.Metres(part.Max)).Mul(0.5).Sub(s.frustum.Eye.Vec2())
}

func (s *survey) visit(p *pages.Page, depth int, at image.Point) {
	if depth == 1 && p.Quarters[2*at.Y+at.X] != nil {
		p, depth, at = p.Quarters[2*at.Y+at.X], 0, image.Point{}
	}
	part, stride := p.Part(depth, at), twin.PageSide/twin.PlotSide>>depth
	box, square := s.boxOf(part), p.Square*navmesh.Length(stride)
	pixels := s.frustum.Pixels(box)
	miss, span := part.Miss.Metres()*pixels*s.frustum.Keenness(pixels), square.Metres()*pixels*s.frustum.Keenness(pixels)
	if depth == 0 && p.Quarters != [4]*pages.Page{} || stride > 1 && (miss > Roughness && span > finestSquare || span > widestSquare) {
		way, nearest := s.wayTo(part), 0
		for axis := range way {
			if way[axis] < 0 {
				nearest |= 1 << axis
			}
		}
		for i := range p.Quarters {
			s.visit(p, depth+1, at.Mul(2).Add(pages.Quarter(i^nearest)))
		}
	} else if pixels > 0 && s.skyline.pass(box) {
		first := at.Mul(twin.PlotSide * stride)
		s.plots = append(s.plots, twin.Plot{
			Corner: [2]int32{int32(part.Min.X), int32(part.Min.Y)}, Square: int32(square), Stride: int32(stride),
			First: [2]int32{int32(first.X), int32(first.Y)}, Slot: uint32(p.Slot),
		})
	}
}

// boxOf gives a part on the edge of all pages the ground beyond it too.
func (s *survey) boxOf(part pages.Part) lens.Box {
	box, all := lens.BoxOf(part.Rect, part.Low, part.High, 0), lens.BoxOf(s.book.Bounds(), 0, 0, 0)
	for axis := range 2 {
		if box.Low[axis] == all.Low[axis] {
			box.Low[axis] = -offMap
		}
		if box.High[axis] == all.High[axis] {
			box.High[axis] = offMap
		}
	}
	return box
}
