package navmesh

import "strconv"

// Length is a distance in millimetres, so that the decimals people write are exact.
type Length int32

// Metre is one metre.
const Metre Length = 1000

// Metres returns the length in metres, for display.
func (l Length) Metres() float64 { return float64(l) / float64(Metre) }

// String returns the length in metres, with no trailing zeros.
func (l Length) String() string { return strconv.FormatFloat(l.Metres(), 'f', -1, 64) }

// Point is a place on the map: x runs east and y south from the top left corner.
type Point struct{ X, Y Length }

// Rect is the ground between two corners, Min north-west of Max.
type Rect struct{ Min, Max Point }
