package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Color is a colour in sRGB.
type Color struct{ R, G, B uint8 }

// String returns it as "#rrggbb".
func (c Color) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// MarshalText returns it as String does.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "#rrggbb" or "#rgb".
func (c *Color) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	hex, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || !marked || len(digits) != 6 {
		return fmt.Errorf("the colour %.20q is not #rrggbb", text)
	}
	*c = rgb(uint32(hex))
	return nil
}

// palette holds the default colours, the most unlike first. It has no mid green, which would be
// lost against grass.
var palette = [MaxNations]uint32{
	0xd92b2b, 0x2b5fd9, 0xf5d928, 0xf5f5f5, 0x8a35c9, 0xf58220, 0x35dbe8, 0x1c1c1c,
	0xf59ac2, 0xe632d2, 0x7a4520, 0x16246e, 0x7a1228, 0x8fc1f7, 0xb5f533, 0xd9b98a,
	0x0f8fa3, 0xb79af0, 0xfa806e, 0x8c8c96, 0xa8f5cf, 0x45166b, 0xc9961a, 0xfaf3a5,
	0xe01f78, 0x1ea0ff, 0xb04e14, 0x4a5578, 0xa35a8c, 0x1414f0, 0xffd2d2, 0x7878ff,
}

// namedColors are mostly those of the palette, so that no default comes close to a named one.
var namedColors = map[string]uint32{
	"red": 0xd92b2b, "blue": 0x2b5fd9, "yellow": 0xf5d928, "white": 0xf5f5f5,
	"purple": 0x8a35c9, "orange": 0xf58220, "cyan": 0x35dbe8, "black": 0x1c1c1c,
	"pink": 0xf59ac2, "magenta": 0xe632d2, "brown": 0x7a4520, "navy": 0x16246e,
	"maroon": 0x7a1228, "lime": 0xb5f533, "tan": 0xd9b98a, "teal": 0x0f8fa3,
	"violet": 0xb79af0, "grey": 0x8c8c96, "gray": 0x8c8c96, "indigo": 0x45166b,
	"gold": 0xc9961a, "crimson": 0xe01f78, "silver": 0xc4c8d0, "green": 0x1ee650,
}

func rgb(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex)} }

// readColor reads a colour's name, "#rrggbb" or "#rgb".
func readColor(value setting) (Color, bool) {
	text, ok := value.text()
	if !ok {
		return Color{}, false
	}
	if hex, named := namedColors[fold(text)]; named {
		return rgb(hex), true
	}
	hex := fold(text)
	if len(hex) == len("rrggbb") {
		hex = "#" + hex
	}
	if c := (Color{}); c.UnmarshalText([]byte(hex)) == nil {
		return c, true
	}
	value.fail(`must be "#rrggbb" or the name of a colour%s`, hint(text, slices.Sorted(maps.Keys(namedColors))))
	return Color{}, false
}

// paint gives each of the plain nations the first colour of the palette that no other has.
func paint(nations []Nation, plain []int) {
	taken := map[Color]bool{}
	for i, nation := range nations {
		if !slices.Contains(plain, i) {
			taken[nation.Color] = true
		}
	}
	for _, hex := range palette {
		if len(plain) > 0 && !taken[rgb(hex)] {
			nations[plain[0]].Color, plain = rgb(hex), plain[1:]
		}
	}
}
