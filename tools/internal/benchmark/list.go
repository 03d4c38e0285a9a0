package benchmark

import (
	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Listing is the scenes of the suite.
type Listing struct {
	Scenes []Entry `json:"scenes"`
}

// Entry is one scene.
type Entry struct {
	Name  string         `json:"name"`
	Loads string         `json:"loads"`
	Drawn bool           `json:"drawn"`
	Units map[string]int `json:"units"` // by preset
}

// List describes the suite.
func List() (l Listing) {
	for _, scene := range bench.Scenes() {
		l.Scenes = append(l.Scenes, Entry(scene))
	}
	return l
}

// Text implements console.Document.
func (l Listing) Text() string {
	rows := [][]string{append([]string{"Scene", "Loads"}, bench.Presets()...)}
	for _, scene := range l.Scenes {
		row := []string{scene.Name, scene.Loads}
		for _, preset := range bench.Presets() {
			row = append(row, console.Count(scene.Units[preset]))
		}
		rows = append(rows, row)
	}
	return console.Table(2, rows)
}
