package sandbox

import (
	"fmt"
	"image/color"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

var (
	black, white = color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}

	beyond = color.NRGBA{14, 17, 22, 255} // the map
	grass  = color.NRGBA{98, 122, 76, 255}
	upland = color.NRGBA{188, 172, 128, 255}
	stone  = color.NRGBA{204, 202, 196, 255}
	woods  = color.NRGBA{38, 76, 44, 225}
)

const (
	pointerIcon ui.Icon = "M 5 2 L 19.5 14 L 13 14.6 L 16.4 21 L 13.6 22.4 L 10.3 15.9 L 5 20.5"
	brushIcon   ui.Icon = "M 20 1.5 Q 23 1 22.5 4 L 13.5 15 L 9.5 11 M 8.2 12.4 L 12.1 16.3 Q 11 23 1.5 22 Q 4.5 20 4.5 17 Q 5 13 8.2 12.4"
	blockIcon   ui.Icon = "O 3.6 6 2.1 O 9.2 6 2.1 O 14.8 6 2.1 O 20.4 6 2.1 O 3.6 12 2.1 O 9.2 12 2.1 O 14.8 12 2.1 O 20.4 12 2.1 O 3.6 18 2.1 O 9.2 18 2.1 O 14.8 18 2.1 O 20.4 18 2.1"
	eraserIcon  ui.Icon = "M 14.5 2.5 L 22 10 L 15.5 16.5 L 8 9 M 6.8 10.2 L 14.3 17.7 L 12 20 L 6.5 20 L 1.8 15.2 M 14 20.3 L 22 20.3 L 22 22 L 14 22"
	wallIcon    ui.Icon = "M 2 4 L 11.3 4 L 11.3 8.5 L 2 8.5 M 12.7 4 L 22 4 L 22 8.5 L 12.7 8.5 M 2 9.8 L 6 9.8 L 6 14.2 L 2 14.2 M 7.4 9.8 L 16.6 9.8 L 16.6 14.2 L 7.4 14.2 " +
		"M 18 9.8 L 22 9.8 L 22 14.2 L 18 14.2 M 2 15.5 L 11.3 15.5 L 11.3 20 L 2 20 M 12.7 15.5 L 22 15.5 L 22 20 L 12.7 20"
	treeIcon   ui.Icon = "M 12 1 L 18 9 L 15 9 L 21 18 L 13.5 18 L 13.5 23 L 10.5 23 L 10.5 18 L 3 18 L 9 9 L 6 9"
	shieldIcon ui.Icon = "M 12 2 L 21 5 Q 21 17 12 22.5 Q 3 17 3 5"
	undoIcon   ui.Icon = "M 2 10 L 10 3 L 10 7.5 Q 22 7.5 22 21 Q 18.5 12.5 10 12.5 L 10 17"
	redoIcon   ui.Icon = "M 22 10 L 14 17 L 14 12.5 Q 5.5 12.5 2 21 Q 2 7.5 14 7.5 L 14 3"
	backIcon   ui.Icon = "M 5 12 L 14 3 L 16.4 5.4 L 9.8 12 L 16.4 18.6 L 14 21"
	playIcon   ui.Icon = "M 6 3 L 21 12 L 6 21"
)

var shapeIcons = []ui.Icon{
	scenario.Loose:     "O 6 7 2 O 14 4.5 2 O 19.5 11 2 O 11.5 12 2 O 4.5 16 2 O 16 19 2 O 9.5 20 2",
	scenario.Rectangle: "M 1 6.5 L 23 6.5 L 23 17.5 L 1 17.5",
	scenario.Circle:    "O 12 12 9",
	scenario.Bicircle:  "O 6.3 12 6 O 17.7 12 6",
	scenario.Crescent:  "M 2.5 4 Q 4 13 12 13 Q 20 13 21.5 4 Q 25 20 12 20.5 Q -1 20 2.5 4",
	scenario.Triangle:  "M 12 5 L 23 19 L 1 19",
}

// mixed returns a colour that is a share of the way to another.
func mixed(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*min(max(share, 0), 1)) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), from.A}
}

func opaque(c scenario.Color) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, 255} }

// legible returns a colour that shows on the map and on a panel, however dark its nation's is.
func legible(c color.NRGBA) color.NRGBA { return mixed(c, white, 0.5) }

// inkOn returns black or white, whichever shows better on a colour, and as opaque as that.
func inkOn(c color.NRGBA) color.NRGBA {
	const light = 150
	if color.GrayModel.Convert(color.RGBA{c.R, c.G, c.B, 255}).(color.Gray).Y > light {
		return color.NRGBA{A: c.A}
	}
	return color.NRGBA{255, 255, 255, c.A}
}

func terrainColor(id int) color.NRGBA {
	if id == 0 {
		return grass
	}
	return color.NRGBA(builtIn().terrains[id].Color)
}

func (p *plan) colorOf(t *thing) color.NRGBA {
	switch t.kind {
	case paving:
		return terrainColor(builtIn().terrain(t.stuff))
	case forest:
		return woods
	case wall:
		return stone
	case deposit:
		return opaque(builtIn().economy.Resources[builtIn().resource(t.stuff)].Color)
	}
	return opaque(p.nations[t.nation].color)
}

func (t *thing) icon() ui.Icon {
	switch t.kind {
	case paving, wall:
		return wallIcon
	case forest:
		return treeIcon
	case deposit:
		icon, _ := icons.OfResource(builtIn().economy, builtIn().resource(t.stuff))
		return icon
	}
	return icons.Of(t.unitType())
}

// title is what a message calls it.
func (t *thing) title() string {
	switch t.kind {
	case paving:
		return icons.Title(t.stuff)
	case forest:
		return "Forest"
	case wall:
		return "Wall"
	case deposit:
		return icons.Title(t.stuff) + " deposit"
	}
	return fmt.Sprintf("%s (%s)", t.name, t.stuff)
}
