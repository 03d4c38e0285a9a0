package bake

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/render/internal/cores"
)

const (
	spriteSamples = 3    // along each side of a pixel
	spriteMargin  = 1.25 // pixels between a sphere's contents and its cell's edge
)

var (
	roleRows = [roles]int{idle: 2, walk: 8, attack: 8, death: 6}
	// Sails turn as a building idles, and there is a row for each stage of its death.
	buildingRows = [roles]int{idle: 12, walk: 1, attack: 2, death: 2*stages + 1}
)

func newAtlasPage() *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, Elevations*Headings*CellSide, SpriteRows*CellSide))
}

// drawSprites fills the atlas from the frames of the four roles.
func (m *Model) drawSprites(building bool) {
	type row struct {
		clip  int
		share float64
	}
	var rows []row
	counts := roleRows
	if building {
		counts = buildingRows
	}
	for role, n := range counts {
		m.Clips[role].FirstRow, m.Clips[role].Rows = len(rows), n
		steps := n
		if role == attack || role == death {
			steps-- // they do not loop
		}
		for i := range n {
			rows = append(rows, row{role, float64(i) / float64(steps)})
		}
	}
	// More triangles than this would be too small to show.
	const enough = 600
	level := 1
	if len(m.Levels[level].Indices) > 3*enough {
		level++
	}
	skin := m.surface(level)
	stencil := skin.stencil()
	m.Sprites.Paint, m.Sprites.Form = newAtlasPage(), newAtlasPage()

	// Most of a building's rows are its first over again, to within a pixel.
	first, _ := m.blend(level, idle, 0)
	_, span := enclose(first)
	repeats := make([]bool, len(rows))

	cores.EachWith(len(rows), func() func(int) {
		c := newCanvas(CellSide * spriteSamples)
		return func(i int) {
			positions, normals := m.blend(level, rows[i].clip, rows[i].share)
			if repeats[i] = building && i > 0 && within(2*span/CellSide, positions, first); repeats[i] {
				return
			}
			shown, stencil := positions, stencil
			if building {
				shown, stencil = aboveGround(positions, skin)
			}
			centre, radius := enclose(shown)
			radius *= CellSide / (CellSide - 2*spriteMargin)
			m.Sprites.Spheres[i] = Sphere{centre.narrow(), float32(radius)}
			for column := range Elevations * Headings {
				elevation := float64(LowestElevation + column/Headings*ElevationStep)
				axes := outlook(2*math.Pi*float64(column%Headings)/Headings, elevation*math.Pi/180)
				c.draw(lens{axes, centre, radius}, positions, skin.indices, stencil)
				m.Sprites.resolve(image.Pt(column, i).Mul(CellSide), c, skin, normals, axes)
			}
		}
	})
	for row, repeat := range repeats {
		if repeat {
			m.Sprites.repeatFirst(row)
		}
	}
}

func within(distance float64, a, b []vec) bool {
	return slices.EqualFunc(a, b, func(a, b vec) bool { return a.minus(b).length() <= distance })
}

func (a *Atlas) repeatFirst(row int) {
	a.Spheres[row] = a.Spheres[0]
	for _, page := range []*image.RGBA{a.Paint, a.Form} {
		copy(page.Pix[row*CellSide*page.Stride:], page.Pix[:CellSide*page.Stride])
	}
}

// resolve averages a canvas into the cell at a corner.
func (a *Atlas) resolve(corner image.Point, c *canvas, skin *surface, normals []vec, axes basis) {
	type pixel struct {
		paint, normal vec
		nation, cover float64
		// Like a device, it shades a face once in a pixel, however many samples it covers.
		face   int32
		color  color.RGBA
		facing vec
	}
	var cell [CellSide * CellSide]pixel
	c.covered(func(x, y int, face int32) {
		p := &cell[y/spriteSamples*CellSide+x/spriteSamples]
		if p.cover == 0 || p.face != face {
			mix := c.mix(face, x, y)
			p.color, _ = skin.colorAt(face, mix)
			p.face, p.facing = face, mixed(normals, skin.indices, face, mix)
		}
		p.paint, p.normal = p.paint.plus(channels(p.color)), p.normal.plus(p.facing)
		p.nation += float64(p.color.A)
		p.cover++
	})
	const each = 1.0 / (spriteSamples * spriteSamples)
	for i := range cell {
		p := &cell[i]
		if p.cover == 0 {
			continue
		}
		cover := 255 * each * p.cover
		paint := p.paint.times(255 * each)
		form := axes.in(p.normal).unit().plus(vec{1, 1, 1}).times(cover / 2)
		x, y := corner.X+i%CellSide, corner.Y+i/CellSide
		a.Paint.SetRGBA(x, y, color.RGBA{toByte(paint.x), toByte(paint.y), toByte(paint.z), toByte(cover)})
		a.Form.SetRGBA(x, y, color.RGBA{toByte(form.x), toByte(form.y), toByte(form.z), toByte(p.nation * each)})
	}
}
