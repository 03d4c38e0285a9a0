package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// catalogue is what a scenario can use without declaring it.
type catalogue struct {
	types                      map[string]*scenario.UnitType
	units, buildings, deposits []string
	economy                    *scenario.Economy
	palette                    []scenario.Color
	terrains                   []navmesh.Terrain
}

// builtIn asks the reader of scenarios, so that the sandbox has no list of its own to fall behind.
var builtIn = sync.OnceValue(func() *catalogue {
	const field = "version = 1\n[map]\nsize = [64000, 100]\n"
	var nations, armies strings.Builder
	for i := range scenario.MaxNations {
		fmt.Fprintf(&nations, "[[nation]]\nname = '%d'\n", i)
	}
	bare := mustParse(field + nations.String() + "[economy]\n")
	c := &catalogue{types: map[string]*scenario.UnitType{}, economy: bare.Economy, terrains: navmesh.DefaultTerrains()}
	for i, name := range bare.UnitNames() {
		if isBuilding(bare, name) {
			c.buildings = append(c.buildings, name)
			armies.WriteString("[[building]]\n")
		} else {
			c.units = append(c.units, name)
			armies.WriteString("[[army]]\ncount = 1\n")
		}
		fmt.Fprintf(&armies, "name = '%s'\nnation = '0'\nunit = '%[1]s'\nat = [%d, 50]\n", name, 50*(i+1))
	}
	for _, t := range mustParse(field + nations.String() + armies.String()).Types {
		c.types[t.Name] = &t
	}
	for _, n := range bare.Nations {
		c.palette = append(c.palette, n.Color)
	}
	for _, r := range bare.Economy.Resources {
		if r.Mine != "" {
			c.deposits = append(c.deposits, r.Name)
		}
	}
	return c
})

func isBuilding(s *scenario.Scenario, name string) bool {
	rules, _ := s.Rules(name) // a name that is no type's has no fields
	return slices.ContainsFunc(rules.Fields, func(f scenario.Field) bool { return f.Name == "width" && f.Value.Number > 0 })
}

func mustParse(text string) *scenario.Scenario {
	s, err := scenario.Parse("catalogue", []byte(text))
	if err != nil {
		panic(err) // only the built-in data has a say in it
	}
	return s
}

// resource returns -1 for a name that is none.
func (c *catalogue) resource(name string) scenario.ResourceID {
	return scenario.ResourceID(slices.IndexFunc(c.economy.Resources, func(r scenario.Resource) bool { return r.Name == name && r.Load > 0 }))
}

// terrain returns -1 for a name that is none.
func (c *catalogue) terrain(name string) int {
	return slices.IndexFunc(c.terrains, func(t navmesh.Terrain) bool { return t.Name == name })
}

// isMine reports whether a type must stand on a deposit.
func (c *catalogue) isMine(name string) bool {
	return slices.ContainsFunc(c.economy.Resources, func(r scenario.Resource) bool { return r.Mine == name })
}
