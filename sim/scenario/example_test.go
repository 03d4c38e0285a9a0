package scenario_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func ExampleLoad() {
	s, err := scenario.Load("clash") // or the path of a file
	if err != nil {
		log.Fatal(err)
	}
	units := make([]int, len(s.Nations))
	for _, army := range s.Armies {
		units[army.Nation] += army.Count
	}
	for id, nation := range s.Nations {
		fmt.Println(nation.Name, units[id])
	}
	// Output:
	// Red 10000
	// Blue 10000
}

func ExampleParse() {
	s, err := scenario.Parse("walk.toml", []byte(`
version = 1
map = { size = [100, 50] }
nation = [{ name = "Red" }]
army = [{ name = "crowd", nation = "Red", unit = "pedestrian", count = 200, at = [20, 25.5] }]
`))
	if err != nil {
		log.Fatal(err)
	}
	army := s.Armies[0]
	fmt.Printf("%d of %s at %v m, %v m\n", army.Count, s.Types[army.Type].Name, army.At.X, army.At.Y)
	// Output: 200 of pedestrian at 20 m, 25.5 m
}

// An error lists all that is wrong, and where.
func ExampleFaults() {
	_, err := scenario.Parse("wrong.toml", []byte("version = 1\nticks = -1\nsede = 2\nmap = { size = [100, 50] }\n"))
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		for _, fault := range faults {
			fmt.Println(fault.File, fault.Line, fault.Key)
		}
	}
	// Output:
	// wrong.toml 2 ticks
	// wrong.toml 3 sede
}

func ExampleScenario_With() {
	s, err := scenario.Load("../testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	larger, err := s.With(scenario.Change{Key: "army.west.count", Value: "60"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Armies[0].Count, larger.Armies[0].Count)
	// Output: 6 60
}
