package formation

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// traced returns the outline of a mask's white pixels, less any black margin, or false if it has none or is malformed.
func traced(mask *scenario.Mask) (outline, bool) {
	if mask == nil || mask.Width <= 0 || len(mask.White) != mask.Width*mask.Height || !slices.Contains(mask.White, true) {
		return outline{}, false
	}
	lines := make([][]span, mask.Height)
	left, right, top, bottom := mask.Width, 0, mask.Height, 0
	for y := range lines {
		line := whiteSpans(mask.White[y*mask.Width:][:mask.Width])
		if lines[y] = line; line != nil {
			left, right = min(left, line[0].left), max(right, line[len(line)-1].right)
			top, bottom = min(top, y), y+1
		}
	}
	lines = lines[top:bottom]
	scaled := func(x int) int { return (2*x - left - right) * edge / (right - left) }
	for _, line := range lines {
		for i, pixels := range line {
			line[i] = span{scaled(pixels.left), scaled(pixels.right)}
		}
	}
	cut := func(rank, ranks int) []span {
		if line := lines[along(rank, ranks, 0, len(lines))]; line != nil {
			return line
		}
		// A stroke thinner than a rank may miss its middle.
		for _, line := range lines[rank*len(lines)/ranks : (rank+1)*len(lines)/ranks] {
			if line != nil {
				return line
			}
		}
		return nil
	}
	return outline{width: right - left, depth: len(lines), cut: cut, drawn: true}, true
}

// whiteSpans returns the left and right sides of each stretch of white, in pixels.
func whiteSpans(pixels []bool) (spans []span) {
	for x, white := range pixels {
		if white && x > 0 && pixels[x-1] {
			spans[len(spans)-1].right++
		} else if white {
			spans = append(spans, span{x, x + 1})
		}
	}
	return spans
}
