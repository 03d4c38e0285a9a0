package ui

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// Align is where a text lies across its area.
type Align int

// The alignments.
const (
	ToLeft Align = iota
	Centre
	ToRight
)

// Style is how a text looks. The zero value is Normal and in Ink.
type Style struct {
	Size   float64
	Color  color.NRGBA
	Align  Align
	Shadow bool // for one that lies on the world
}

// LineHeight returns the room that a line takes.
func (s Style) LineHeight() float64 { return math.Ceil(cmp.Or(s.Size, Normal) * 1.3) }

const (
	phases    = 4    // of a letter within a pixel
	capHeight = 0.72 // of the typeface, in ems
)

func (u *Context) emOf(size float64) int { return max(int(cmp.Or(size, Normal)*u.Scale+0.5), 1) }

func (a *atlas) advanceOf(letter rune, em int) float64 {
	key := stampKey{letter: letter, size: image.Pt(em, em)}
	advance, known := a.advances[key]
	if !known {
		lettering.WithFace(float64(em), func(face font.Face) {
			width, _ := face.GlyphAdvance(letter) // one that the typeface lacks is a box
			advance = float64(width) / 64
		})
		if a.advances == nil {
			a.advances = map[stampKey]float64{}
		}
		a.advances[key] = advance
	}
	return advance
}

func paintLetter(letter rune, em, phase int) (picture *image.Alpha) {
	lettering.WithFace(float64(em), func(face font.Face) {
		bounds, mask, from, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, letter)
		if picture = image.NewAlpha(bounds); mask != nil {
			draw.Draw(picture, bounds, mask, from, draw.Src)
		}
	})
	return picture
}

// Width returns that of a line in letters of a size, or of Normal ones for 0.
func (u *Context) Width(text string, size float64) float64 {
	return u.span(lettering.Legible(text), u.emOf(size)) / u.Scale
}

func (u *Context) span(text string, em int) (pixels float64) {
	for _, letter := range text {
		pixels += u.atlas.advanceOf(letter, em)
	}
	return pixels
}

// fit returns where the first letter that is past a width begins.
func (u *Context) fit(text string, em int, pixels float64) int {
	for i, letter := range text {
		if pixels -= u.atlas.advanceOf(letter, em); pixels < -0.5 {
			return i
		}
	}
	return len(text)
}

// Text sets one line, half way down an area. One that is too long ends in an ellipsis, and shows whole
// under the cursor. Control characters are spelled out.
func (u *Context) Text(r Rect, text string, s Style) {
	line, em := lettering.Legible(text), u.emOf(s.Size)
	if line == "" || r.Overlap(u.clip).H <= 0 {
		return
	}
	cut := u.fit(line, em, r.W*u.Scale) < len(line)
	if cut {
		if line = line[:u.fit(line, em, r.W*u.Scale-u.span("…", em))] + "…"; u.hint == nil {
			u.Hint(r, Line{Text: text})
		}
	}
	width := u.span(line, em)
	x := r.X*u.Scale + (r.W*u.Scale-width)*float64(s.Align)/2
	u.now.texts = append(u.now.texts, Shown{text, Rect{x / u.Scale, r.Y, width / u.Scale, r.H}, cut})
	baseline := int(math.Round((r.Y+r.H/2)*u.Scale + capHeight*float64(em)/2))
	ink := cmp.Or(s.Color, Ink)
	if drop := max(int(u.Scale), 1); s.Shadow {
		u.set(line, em, math.Round(x)+float64(drop), baseline+drop, color.NRGBA{A: ink.A})
	}
	u.set(line, em, math.Round(x), baseline, ink)
}

func (u *Context) set(line string, em int, x float64, baseline int, ink color.NRGBA) {
	for _, letter := range line {
		whole := math.Floor(x)
		key := stampKey{letter: letter, size: image.Pt(em, em), phase: int((x - whole) * phases)}
		u.press(u.atlas.stampOf(key, func() image.Image { return paintLetter(letter, em, key.phase) }), image.Pt(int(whole), baseline), ink)
		x += u.atlas.advanceOf(letter, em)
	}
}

// Wrap breaks a text into lines of a width: at its own line breaks, between words, and within a word that is too long.
func (u *Context) Wrap(text string, width, size float64) (lines []string) {
	em := u.emOf(size)
	for paragraph := range strings.SplitSeq(text, "\n") {
		for rest := lettering.Legible(paragraph); ; {
			end := u.fit(rest, em, width*u.Scale)
			if end == len(rest) || end == 0 {
				lines = append(lines, rest)
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
	}
	return lines
}

// Paragraph sets a wrapped text at the top of an area, and cuts that off it.
func (u *Context) Paragraph(r *Rect, text string, s Style) {
	lines := u.Wrap(text, r.W, s.Size)
	block := r.Top(float64(len(lines)) * s.LineHeight())
	for i, line := range lines {
		u.Text(Rect{block.X, block.Y + float64(i)*s.LineHeight(), block.W, s.LineHeight()}, line, s)
	}
}
