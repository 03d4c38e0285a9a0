package skillshow

import (
	"fmt"
	"image"
	"strconv"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// labelOf returns a skill's name, how it flies and what it changes.
func labelOf(s *scenario.Skill) [][]lettering.Span {
	return [][]lettering.Span{
		{{Text: strconv.FormatUint(s.Seed, 10) + "  ", Color: lettering.Amber}, {Text: s.Title}},
		{{Text: fmt.Sprintf("%v, %v, %s", s.Targeting, s.Trail, skilltext.Whom(s)), Color: lettering.Quiet}},
	}
}

// plateWithin sets lines at that height, or smaller if they would be too wide.
func plateWithin(lines [][]lettering.Span, height, width int) *image.RGBA {
	const leastHeight = 8
	for height > leastHeight && lettering.Measure(lines, height).X > width {
		height--
	}
	return lettering.Plate(lines, height)
}
