// Package prefs holds the player's options and keys.
package prefs

import "math"

// Showing is which units have a mark or a bar.
type Showing string

// The showings.
const (
	Never    Showing = "never"
	Selected Showing = "selected"
	Hurt     Showing = "hurt" // and those that are selected
	All      Showing = "all"
)

// Showings lists them from the least to the most.
var Showings = []Showing{Never, Selected, Hurt, All}

// Quality is how finely the field is drawn.
type Quality string

// The qualities.
const (
	Automatic Quality = "auto" // Low on a software driver, and else High
	Low       Quality = "low"
	Medium    Quality = "medium"
	High      Quality = "high"
	Finest    Quality = "finest"
)

// Qualities lists them.
var Qualities = []Quality{Automatic, Low, Medium, High, Finest}

// Detail returns the samples in each pixel, and the vertices in a frame or 0 for no limit.
func (q Quality) Detail(software bool) (samples, vertices int) {
	switch {
	case q == Low || q == Automatic && software:
		return 1, 200_000
	case q == Medium:
		return 2, 4_000_000
	case q == Finest:
		return 8, 0
	}
	return 4, 0
}

// The ranges of speeds, as multiples of real time, and of the interface's scale.
const (
	LeastSpeed, MostSpeed = 1.0 / 16, 64.0
	LeastScale, MostScale = 0.75, 1.5
)

// Faster returns the next power of two, within the range.
func Faster(speed float64) float64 { return min(math.Exp2(math.Floor(math.Log2(speed))+1), MostSpeed) }

// Slower returns the one before.
func Slower(speed float64) float64 { return max(math.Exp2(math.Ceil(math.Log2(speed))-1), LeastSpeed) }

// Prefs are the options.
type Prefs struct {
	Speed         float64            `toml:"speed"`
	Quality       Quality            `toml:"quality"`
	Scale         float64            `toml:"scale"` // of the interface
	Marks         Showing            `toml:"marks"`
	Bars          Showing            `toml:"bars"`
	Notifications bool               `toml:"notifications"`
	EdgeScroll    bool               `toml:"edge_scroll"`
	NorthUp       bool               `toml:"north_up"` // the minimap does not turn with the camera
	Volume        float64            `toml:"volume"`   // from 0 to 1
	Mute          bool               `toml:"mute"`
	Keys          map[Action][]Chord `toml:"keys,omitempty"` // those that have been changed
}

// Default returns those of a new player.
func Default() *Prefs {
	return &Prefs{Speed: 1, Quality: Automatic, Scale: 1, Marks: Selected, Bars: Selected, Notifications: true, EdgeScroll: true, Volume: 0.8}
}
