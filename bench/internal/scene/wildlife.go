package scene

import (
	"fmt"
	"math"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// WildlifeDay is short, so that a run has every species both awake and asleep.
	WildlifeDay = 20 * scenario.TicksPerSecond
	// MostAnimals fit, at the meadow's density, in the largest area that wildlife may have.
	MostAnimals = 500_000

	lakeSpacing = 192  // metres: a whole number of tiles, so that all lakes share theirs
	lakeWidth   = 0.22 // as a share of that, which puts a twentieth of the ground under water
)

// meadow is what the scene takes from the built-in scenario.
type meadow struct {
	Map struct {
		Size [2]float64 `toml:"size"`
	} `toml:"map"`
	Herds []struct {
		Species string `toml:"species"`
		Count   int    `toml:"count"`
		Homes   int    `toml:"homes,omitempty"`
	} `toml:"herd"`
	Species  map[string]map[string]any `toml:"species,omitempty"`
	Plants   map[string]any            `toml:"plant,omitempty"`
	Trees    map[string]any            `toml:"tree,omitempty"`
	Wildlife map[string]any            `toml:"wildlife,omitempty"`
}

// Wildlife is the built-in meadow's species and homes, in its proportions and at its density, among evenly spaced lakes.
// The meadow's own waters, made larger, would leave most animals far from any. The weather stays clear, since rain keeps many at home.
func Wildlife(folder string, animals int) (string, error) {
	var m meadow
	if err := readBuiltin("meadow", &m); err != nil {
		return "", err
	}
	m.resize(animals)
	tables, err := toml.Marshal(m)
	if err != nil {
		return "", err
	}
	return write(folder, "wildlife", fmt.Sprintf(`version = 1
sky = { day_length = %d, time = "16:00", weather = "clear" }
paint = [
%s]
%s`, WildlifeDay/scenario.TicksPerSecond, lakes(int(m.Map.Size[0])), tables))
}

// resize makes the map square, and gives the herds exactly so many animals.
func (m *meadow) resize(animals int) {
	own := 0
	for _, herd := range m.Herds {
		own += herd.Count
	}
	scaled := func(n int) int { return (n*animals + own/2) / own }
	before := 0
	for i, herd := range m.Herds {
		m.Herds[i].Count, before = scaled(before+herd.Count)-scaled(before), before+herd.Count
		if herd.Homes > 0 {
			m.Herds[i].Homes = max(scaled(herd.Homes), 1)
		}
	}
	for _, species := range m.Species {
		for key, least := range map[string]int{"fewest": 0, "most": 1} {
			if n, given := species[key].(int64); given {
				species[key] = max(scaled(int(n)), least)
			}
		}
	}
	side := math.Ceil(math.Sqrt(m.Map.Size[0] * m.Map.Size[1] * float64(animals) / float64(own)))
	m.Map.Size = [2]float64{side, side}
}

func lakes(side int) (paints []byte) {
	across := max(side/lakeSpacing, 1)
	spacing := min(side, lakeSpacing)
	first, half := (side-(across-1)*spacing)/2, int(lakeWidth/2*float64(spacing))
	for i := range across * across {
		x, y := first+i%across*spacing, first+i/across*spacing
		paints = fmt.Appendf(paints, "  { terrain = \"water\", rectangle = [%d, %d, %d, %d] },\n", x-half, y-half, x+half, y+half)
	}
	return paints
}
