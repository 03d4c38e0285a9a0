package ui

import "image/color"

// Sizes, in points.
const (
	Gap       = 4  // between neighbours
	Margin    = 8  // within a panel
	RowHeight = 26 // of a button or a field

	Small, Normal, Large, Huge = 12, 14, 18, 34 // of letters

	rounding = 4
)

// The colours of text.
var (
	Ink   = color.NRGBA{244, 242, 234, 255}
	Quiet = color.NRGBA{172, 180, 190, 255}
	Faint = color.NRGBA{122, 130, 141, 255} // of what cannot be used
	Gold  = color.NRGBA{240, 196, 98, 255}  // of what is chosen, or calls for attention
	Good  = color.NRGBA{128, 214, 136, 255}
	Bad   = color.NRGBA{255, 122, 108, 255}
)

// The colours of surfaces.
var (
	Backing = color.NRGBA{21, 25, 32, 240}
	Well    = color.NRGBA{10, 12, 16, 255} // of a field or a bar
	Rim     = color.NRGBA{74, 82, 96, 255}

	face, hovered, pushed = color.NRGBA{47, 55, 68, 255}, color.NRGBA{66, 77, 95, 255}, color.NRGBA{34, 40, 50, 255}
	unusable, chosen      = color.NRGBA{31, 36, 45, 255}, color.NRGBA{92, 76, 42, 255}
	veil                  = color.NRGBA{0, 0, 0, 120}
)

// Faded returns a colour with a share of its opacity.
func Faded(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(max(share, 0), 1))
	return c
}
