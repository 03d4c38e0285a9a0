package chart

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// A line's luma stays within these, so that a white nation shows on a light page and a black one on a dark.
const lightestOnLight, darkestOnDark = 0.62, 0.44

// ClassOf returns the class that has a nation's colour, or grey for an id below 0.
func ClassOf(nation scenario.NationID) string {
	if nation < 0 {
		return "rest"
	}
	return fmt.Sprint("n", nation)
}

// ColoursOf returns the style of each nation's class. Pointing at a nation's name fades the others' lines.
func ColoursOf(nations []scenario.Nation) string {
	var light, dark strings.Builder
	for i, nation := range nations {
		class := ClassOf(scenario.NationID(i))
		fmt.Fprintf(&light, ".%s { --c: %s }\n", class, within(nation.Color, 0, lightestOnLight))
		fmt.Fprintf(&light, "body:has(.nation.%s:hover) path:not(.%[1]s) { opacity: .12 }\n", class)
		fmt.Fprintf(&dark, ".%s { --c: %s }\n", class, within(nation.Color, darkestOnDark, 1))
	}
	return light.String() + "@media screen and (prefers-color-scheme: dark) {\n" + dark.String() + "}\n"
}

// within mixes a colour with white or black until its luma is in a range.
func within(c scenario.Color, least, most float64) string {
	luma := (0.213*float64(c.R) + 0.715*float64(c.G) + 0.072*float64(c.B)) / 255
	moved := func(channel uint8) uint8 {
		switch {
		case luma < least:
			return 255 - uint8(float64(255-channel)*(1-least)/(1-luma))
		case luma > most:
			return uint8(float64(channel) * most / luma)
		}
		return channel
	}
	return scenario.Color{R: moved(c.R), G: moved(c.G), B: moved(c.B)}.String()
}
