package deployment

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// Shares of the picture that labels may cover: those of armies, and those with the tags.
const (
	armyShare = 0.16
	tagShare  = 0.2
)

// label is some text that has found its place.
type label struct {
	lines   [][]lettering.Span
	height  int
	place   image.Rectangle
	subject vector // the point that a line joins it to
	ink     color.RGBA
}

// tag is the time or the group of an arrow or an obstacle.
type tag struct {
	spans []lettering.Span
	at    vector
}

func (c *chart) smallHeight() int { return max(11, c.height*4/5) }

func areaOf(size image.Point) float64 { return float64(size.X * size.Y) }

// place adds a label if there is room for it, and all labels then cover at most a share of the picture.
func (c *chart) place(lines [][]lettering.Span, height int, subject image.Rectangle, reach int, share float64) *label {
	size := lettering.Measure(lines, height)
	covered := areaOf(size)
	for _, l := range c.labels {
		covered += areaOf(l.place.Size())
	}
	if covered > share*areaOf(c.room.field.Size()) {
		return nil
	}
	place, ok := c.room.take(subject, size, reach)
	if !ok {
		return nil
	}
	c.labels = append(c.labels, label{lines, height, place, pixelOf(subject.Min.Add(subject.Max)).Mul(0.5), lettering.Quiet})
	return &c.labels[len(c.labels)-1]
}

// labelArmies serves the largest first, and returns how many have whole labels, and how many only names.
func (c *chart) labelArmies(p *plan) (whole, named int) {
	const reach, many = 10, 24
	armies, height := slices.Clone(p.fielded), c.height
	slices.SortStableFunc(armies, func(a, b *army) int { return cmp.Compare(b.Count, a.Count) })
	if len(armies) > many {
		height = c.smallHeight()
	}
	for _, a := range armies {
		subject, lines := rectangleOf(boundsOf(c.outlineOf(a), 0)), p.linesOf(a)
		l := c.place(lines, height, subject, reach, armyShare)
		if l != nil {
			whole++
		} else if l = c.place(lines[:1], height, subject, reach, armyShare); l != nil {
			named++
		} else {
			continue
		}
		way := heading(pixelOf(l.place.Min.Add(l.place.Max)).Mul(0.5).Sub(c.project(a.centre)[0]))
		l.subject, l.ink = c.project(a.centre.Add(way.Mul(0.9 * a.outline.edge(way))))[0], inkOf(a.nation)
	}
	return whole, named
}

func (p *plan) linesOf(a *army) [][]lettering.Span {
	lines := [][]lettering.Span{
		{{Text: lettering.Swatch, Color: lettering.ColorOf(a.nation)}, {Text: lettering.Name(a.Name), Color: inkOf(a.nation)}},
		{{Text: console.Count(a.Count) + " × " + lettering.Name(p.scenario.Types[a.Type].Name)}},
	}
	if a.nation.Lone {
		lines = append(lines, []lettering.Span{{Text: "wanders alone", Color: lettering.Quiet}})
	} else if a.Tick == scenario.Awaited {
		lines = append(lines, []lettering.Span{{Text: "enters on a condition", Color: lettering.Quiet}})
	} else if a.Tick > 0 {
		lines = append(lines, []lettering.Span{{Text: "enters at " + lettering.Moment(a.Tick), Color: lettering.Quiet}})
	}
	return lines
}

// placeTags returns how many found no place.
func (c *chart) placeTags() (missed int) {
	const reach, most = 3, 500
	for i, t := range c.tags {
		if i >= most || c.place([][]lettering.Span{t.spans}, c.smallHeight(), rectangleOf(t.at, t.at), reach, tagShare) == nil {
			missed++
		}
	}
	return missed
}

func (c *chart) drawLabels() {
	for _, l := range c.labels {
		low, high := pixelOf(l.place.Min), pixelOf(l.place.Max)
		nearest := vector{min(max(l.subject.X(), low.X()), high.X()), min(max(l.subject.Y(), low.Y()), high.Y())}
		if nearest != l.subject {
			c.trace(style{width: 0.35}, []vector{nearest, l.subject}, l.ink, c.pen)
		}
	}
	for _, l := range c.labels {
		draw.Draw(c.RGBA, l.place, lettering.Plate(l.lines, l.height), image.Point{}, draw.Over)
	}
}
