package bench

import "github.com/myriad-sim/myriad/bench/internal/work"

// Scene describes one of the suite's.
type Scene struct {
	Name, Loads string
	Drawn       bool
	Units       map[string]int // by preset
}

// Scenes returns the suite.
func Scenes() []Scene {
	scenes := make([]Scene, len(work.Suite))
	for i := range work.Suite {
		scenes[i].Units = map[string]int{}
		for _, preset := range work.Presets {
			w := work.OfScene(&work.Suite[i], preset)
			scenes[i].Name, scenes[i].Loads, scenes[i].Drawn, scenes[i].Units[preset.Name] = w.Name, w.Loads, w.Drawn, w.Units
		}
	}
	return scenes
}

// Presets returns the names of the presets, the smallest first.
func Presets() (names []string) {
	for _, preset := range work.Presets {
		names = append(names, preset.Name)
	}
	return names
}
