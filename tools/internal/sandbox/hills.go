package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// crop is the part of a heightmap that the map covers. The zero value is all of it.
type crop struct {
	pixels [4]float64
	// Or else the keys of the map's middle, and their values.
	axes   [2]string
	middle [2]float64
}

var (
	inDegrees = [2]string{"latitude", "longitude"}
	onGrid    = [2]string{"easting", "northing"}
)

func (c crop) isRound() bool { return c.axes[0] != "" }

// String writes it as a scenario has it.
func (c crop) String() string {
	if !c.isRound() {
		return fmt.Sprintf("[%v, %v, %v, %v]", c.pixels[0], c.pixels[1], c.pixels[2], c.pixels[3])
	}
	return fmt.Sprintf("{ %s = %s, %s = %s }", c.axes[0], strconv.FormatFloat(c.middle[0], 'f', -1, 64), c.axes[1], strconv.FormatFloat(c.middle[1], 'f', -1, 64))
}

func (r *reader) crop(value any) (c crop) {
	number := func(item any) float64 {
		if whole, ok := item.(int64); ok {
			return float64(whole)
		}
		decimal, ok := item.(float64)
		r.require(ok)
		return decimal
	}
	switch value := value.(type) {
	case []any:
		for i := 0; r.require(len(value) == len(c.pixels)) && i < len(value); i++ {
			c.pixels[i] = number(value[i])
		}
	case map[string]any:
		if c.axes = onGrid; value[inDegrees[0]] != nil {
			c.axes = inDegrees
		}
		r.require(len(value) == len(c.axes))
		c.middle = [2]float64{number(value[c.axes[0]]), number(value[c.axes[1]])}
	default:
		r.require(value == nil)
	}
	return c
}

// A part is first so large.
const usualPart = 4000 * navmesh.Metre

// takeHeightmap gives the map the size of one that states its own, or of its middle if that is vast.
func (g *ground) takeHeightmap(path string) {
	const usualWhite, largestWhole = 40 * navmesh.Metre, 4 * usualPart
	g.heightmap, g.crop = path, crop{}
	g.described, _ = scenario.DescribeHeightmap(path) // load tells of a fault
	if g.ownHeights = g.described.InMetres; g.ownHeights {
		g.black, g.white = 0, 0
	} else if g.exaggeration = 0; g.black == g.white {
		g.white = g.black + usualWhite
	}
	if longest := max(g.described.Width, g.described.Height); longest > largestWhole.Metres() {
		g.cutMiddle()
	} else if longest > 0 {
		g.takeWhole()
	}
}

func (g *ground) cutMiddle() {
	d := g.described
	g.crop = crop{axes: onGrid, middle: [2]float64{math.Round(d.East), math.Round(d.North)}}
	if d.Degrees {
		g.crop = crop{axes: inDegrees, middle: [2]float64{math.Round(d.North*1e5) / 1e5, math.Round(d.East*1e5) / 1e5}}
	}
	side := func(metres float64) navmesh.Length {
		return metric.Length(min(math.Ceil(metres/2), usualPart.Metres()))
	}
	g.size = navmesh.Point{X: side(d.Width), Y: side(d.Height)}
}

// takeWhole leaves a map its size if the file's is unknown or too large. The file is then stretched over it.
func (g *ground) takeWhole() {
	if g.crop = (crop{}); g.described.Width > 0 && max(g.described.Width, g.described.Height) <= navmesh.MaxSide.Metres() {
		g.size = navmesh.Point{}
	}
}

func (e *Editor) layHills(room *ui.Rect, g *ground) {
	heights := scale{least: -navmesh.MaxHeight.Metres(), most: navmesh.MaxShadeHeight.Metres()}
	e.heading(room, "Hills")
	if g.heightmap == "" {
		if e.layLandscape(room, g); g.isGenerated() {
			return
		}
	}
	e.chooseFile(room, "Heightmap", &g.heightmap, "A grey picture, or real ground as a TIFF or an SRTM tile", (*ground).takeHeightmap,
		".png", ".tif", ".hgt", ".zip", ".tiff", ".gz", ".gif", ".jpg", ".jpeg", ".bmp")
	if g.heightmap == "" {
		return
	}
	e.layCrop(room, g)
	if !g.ownHeights {
		e.length(room, "Black", &g.black, heights)
		e.length(room, "White", &g.white, heights)
	}
	if times := cmp.Or(g.exaggeration, 1); (g.ownHeights || times != 1) && e.number(room, "Height ×", &times, scale{least: 0.001, most: 100, step: 0.5}) {
		g.exaggeration = times
	}
	if e.u.Check(e.labelled(room, "Sea"), "Water covers the low ground", &g.hasSea) && g.seaLevel == 0 {
		g.seaLevel = g.usualSeaLevel()
	}
	if heights.most = navmesh.MaxHeight.Metres(); g.hasSea {
		e.length(room, "Level", &g.seaLevel, heights)
	}
}

// usualSeaLevel is one at which some water shows: for real ground, the true sea's, or else that of its lowest valley.
func (g *ground) usualSeaLevel() navmesh.Length {
	if !g.ownHeights {
		return (g.black + (g.white-g.black)/4) / navmesh.Metre * navmesh.Metre
	}
	lowest := reliefOf(g.land.Heightmap).lowest / cmp.Or(g.exaggeration, 1)
	return max(navmesh.Length(math.Ceil(lowest/float64(navmesh.Metre)))*navmesh.Metre, 0)
}

func (e *Editor) layCrop(room *ui.Rect, g *ground) {
	cut, label := g.crop != crop{}, "Cut the map out round a place"
	if cut && !g.crop.isRound() {
		label = "Only pixels " + g.crop.String()
	}
	if (cut || g.described.Width > 0) && e.u.Check(e.labelled(room, "Part"), label, &cut) {
		if g.takeWhole(); cut {
			g.cutMiddle()
		}
	}
	if !g.crop.isRound() {
		return
	}
	labels, steps := [2]string{"Easting", "Northing"}, scale{least: -1e9, most: 1e9, step: 500}
	if g.crop.axes == inDegrees {
		labels, steps = [2]string{"Latitude", "Longitude"}, scale{least: -360, most: 360, step: 0.01}
	}
	for i, label := range labels {
		if value := g.crop.middle[i]; e.number(room, label, &value, steps) {
			g.crop.middle[i] = math.Round(value*1e6) / 1e6
		}
	}
}
