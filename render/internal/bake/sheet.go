package bake

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/myriad-sim/myriad/render/internal/cores"
)

// The layout of a contact sheet, in pixels.
const (
	sheetWidth   = 1280
	sheetMargin  = 16
	labelHeight  = 24
	sheetFrames  = 8   // of each clip
	fewClips     = 8   // more are drawn at half the size, two abreast
	mostClips    = 200 // any more are only counted
	sheetSamples = 3   // along each side of a pixel
)

var (
	paper = color.RGBA{186, 200, 178, 255}
	ink   = color.RGBA{30, 34, 42, 255}
	// Seen from the model's front and left, lit from over the viewer's shoulder.
	sheetOutlook = outlook(35*math.Pi/180, 15*math.Pi/180)
	clipOutlook  = outlook(55*math.Pi/180, 12*math.Pi/180)
	sheetSun     = vec{-0.4, 0.65, 0.65}.unit()
)

type sheet struct {
	*image.RGBA
	model  *Model
	nation vec
	face   font.Face
}

// ContactSheet shows the levels side by side, frames of each clip, and some of the sprites, in a nation's colour.
func (m *Model) ContactSheet(nation color.RGBA) *image.RGBA {
	const (
		inner     = sheetWidth - 2*sheetMargin
		levelSide = inner / MostLevels
		zoom      = 2 // of sprites
	)
	clips, abreast := min(len(m.Clips), mostClips), 1
	if clips > fewClips {
		abreast = 2
	}
	frameSide := inner / abreast / sheetFrames
	clipsTop := sheetMargin + labelHeight + levelSide
	spritesTop := clipsTop + (clips+abreast-1)/abreast*(labelHeight+frameSide)
	bottom := spritesTop
	if m.Sprites.Paint != nil {
		bottom += labelHeight + Elevations*CellSide*zoom
	}
	if clips < len(m.Clips) {
		bottom += labelHeight
	}
	s := &sheet{image.NewRGBA(image.Rect(0, 0, sheetWidth, bottom+sheetMargin)), m, decodeColor(nation), labelFace()}
	draw.Draw(s.RGBA, s.Rect, image.NewUniform(paper), image.Point{}, draw.Src)

	standing, _ := m.blend(0, 0, 0)
	whole := frame(sheetOutlook, standing)
	cores.Each(len(m.Levels), func(level int) {
		s.portrait(image.Pt(sheetMargin+level*levelSide, sheetMargin+labelHeight), newCanvas(levelSide*sheetSamples), whole, level, 0, 0)
	})
	for i, level := range m.Levels {
		text := fmt.Sprintf("Level %d: %d triangles, %d vertices", i, len(level.Indices)/3, len(level.Vertices))
		s.label(image.Pt(sheetMargin+i*levelSide, sheetMargin), levelSide, text)
	}

	corner := func(clip int) image.Point {
		return image.Pt(sheetMargin+clip%abreast*inner/abreast, clipsTop+clip/abreast*(labelHeight+frameSide))
	}
	cores.Each(clips, func(clip int) { s.strip(corner(clip).Add(image.Pt(0, labelHeight)), frameSide, clip) })
	for i, clip := range m.Clips[:clips] {
		name := clip.Name
		if name == "" {
			name = fmt.Sprintf("Clip %d", i)
		}
		s.label(corner(i), inner/abreast, fmt.Sprintf("%s: %.2f s, %d frames", name, clip.Seconds, clip.Frames))
	}
	if clips < len(m.Clips) {
		s.label(image.Pt(sheetMargin, bottom-labelHeight), inner, fmt.Sprintf("and %d more clips", len(m.Clips)-clips))
	}
	if m.Sprites.Paint != nil {
		s.label(image.Pt(sheetMargin, spritesTop), inner, "Sprites: idle, walk, attack and death, each from every heading and from higher than the last")
		for role, clip := range m.Clips {
			s.sprites(image.Pt(sheetMargin, spritesTop+labelHeight+role*CellSide*zoom), zoom, role, clip.FirstRow+clip.Rows/2)
		}
	}
	return s.RGBA
}

func labelFace() font.Face {
	// The font is compiled in, so neither step can fail.
	regular, _ := opentype.Parse(goregular.TTF)
	face, _ := opentype.NewFace(regular, &opentype.FaceOptions{Size: 14, DPI: 72, Hinting: font.HintingFull})
	return face
}

// label writes a line, cut off at a width.
func (s *sheet) label(corner image.Point, width int, text string) {
	const baseline = 18
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	room := s.SubImage(image.Rect(0, 0, width-sheetMargin/2, labelHeight).Add(corner)).(*image.RGBA)
	pen := font.Drawer{Dst: room, Src: image.NewUniform(ink), Face: s.face, Dot: fixed.P(corner.X, corner.Y+baseline)}
	pen.DrawString(text)
}

// frame is the lens that just shows points.
func frame(axes basis, points []vec) lens {
	const margin = 1.06
	bounds := emptyBox()
	for _, p := range points {
		bounds.hold(axes.in(p))
	}
	return lens{axes, axes.out(bounds.centre()), max(bounds.size().x, bounds.size().y, 1e-12) / 2 * margin}
}

// strip draws frames of a clip from its start to its end, all through one lens.
func (s *sheet) strip(corner image.Point, side, clip int) {
	// Whole frames, since a blend of two thinned ones can be far from any true pose.
	steps := float64(s.model.Clips[clip].Frames - 1)
	share := func(i int) float64 { return math.Round(float64(i)/(sheetFrames-1)*steps) / steps }
	var all []vec
	for i := range sheetFrames {
		positions, _ := s.model.blend(0, clip, share(i))
		all = append(all, positions...)
	}
	l, c := frame(clipOutlook, all), newCanvas(side*sheetSamples)
	for i := range sheetFrames {
		s.portrait(corner.Add(image.Pt(i*side, 0)), c, l, 0, clip, share(i))
	}
}

func (s *sheet) portrait(corner image.Point, c *canvas, l lens, level, clip int, share float64) {
	const each = 1.0 / (sheetSamples * sheetSamples)
	skin := s.model.surface(level)
	positions, normals := s.model.blend(level, clip, share)
	c.draw(l, positions, skin.indices, skin.stencil())
	side := c.side / sheetSamples
	lights, covers := make([]vec, side*side), make([]float64, side*side)
	c.covered(func(x, y int, face int32) {
		mix := c.mix(face, x, y)
		paint, _ := skin.colorAt(face, mix)
		i := y/sheetSamples*side + x/sheetSamples
		lights[i] = lights[i].plus(s.shade(paint, l.axes.in(mixed(normals, skin.indices, face, mix))))
		covers[i]++
	})
	for i, cover := range covers {
		if cover > 0 {
			s.SetRGBA(corner.X+i%side, corner.Y+i/side, overPaper(lights[i].times(1/cover), cover*each))
		}
	}
}

// sprites draws a row of the atlas at one elevation, lit as the meshes are.
func (s *sheet) sprites(corner image.Point, zoom, elevation, row int) {
	atlas := &s.model.Sprites
	for y := range CellSide * zoom {
		for x := range Headings * CellSide * zoom {
			u, v := elevation*Headings*CellSide+x/zoom, row*CellSide+y/zoom
			paint, form := atlas.Paint.RGBAAt(u, v), atlas.Form.RGBAAt(u, v)
			if paint.A == 0 {
				continue
			}
			cover := float64(paint.A) / 255
			whole := func(b uint8) uint8 { return toByte(float64(b) / cover) }
			normal := channels(form).times(2 / cover).minus(vec{1, 1, 1})
			light := s.shade(color.RGBA{whole(paint.R), whole(paint.G), whole(paint.B), whole(form.A)}, normal)
			s.SetRGBA(corner.X+x, corner.Y+y, overPaper(light, cover))
		}
	}
}

// shade takes a normal as the viewer sees it.
func (s *sheet) shade(paint color.RGBA, normal vec) vec {
	const ambient, sky, sun = 0.28, 0.1, 0.75
	normal = normal.unit()
	return dyed(decodeColor(paint), s.nation, paint.A).times(ambient + sky*normal.y + sun*max(0, normal.dot(sheetSun)))
}

func overPaper(light vec, cover float64) color.RGBA {
	return encodeColor(light.times(cover).plus(decodeColor(paper).times(1-cover)), 255)
}
