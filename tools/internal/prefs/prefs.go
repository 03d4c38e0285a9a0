// Package prefs holds the player's options and keys.
package prefs

// Showing is which units have a mark or a bar.
type Showing string

// The showings.
const (
	Never    Showing = "never"
	Selected Showing = "selected"
	Hurt     Showing = "hurt" // and those that are selected
	All      Showing = "all"
)

// Prefs are the options.
type Prefs struct {
	Speed         float64            `toml:"speed"`
	Scale         float64            `toml:"scale"` // of the interface
	Marks         Showing            `toml:"marks"`
	Bars          Showing            `toml:"bars"`
	Notifications bool               `toml:"notifications"`
	EdgeScroll    bool               `toml:"edge_scroll"`
	Keys          map[Action][]Chord `toml:"keys"` // those that have been changed
}

// Default returns those of a new player.
func Default() *Prefs {
	return &Prefs{Speed: 1, Scale: 1, Marks: Selected, Bars: Selected, Notifications: true, EdgeScroll: true}
}
