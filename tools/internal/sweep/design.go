package sweep

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const designVersion = 1

// design is all that decides a sweep's rows, but for their seeds.
type design struct {
	Version      int            `json:"version"`
	Scenario     string         `json:"scenario"`
	Pack         digest         `json:"pack"`
	Revision     int            `json:"revision"`
	Shaders      string         `json:"shaders"`
	Ticks        *scenario.Tick `json:"ticks"` // nil if a factor sets them
	Factors      []Factor       `json:"set"`
	Combinations []combination  `json:"combinations"`
}

// combination is one value of each factor.
type combination struct {
	Values []string `json:"values"`
	// Pack is empty unless the values name a file that the design's own lacks.
	Pack    digest   `json:"pack,omitzero"`
	Nations []nation `json:"nations"`
	Species []string `json:"species,omitempty"`
}

type nation struct {
	Name  string         `json:"name"`
	Color scenario.Color `json:"color"`
}

// digest names a packed scenario by its content.
type digest string

func digestOf(packed []byte) digest {
	sum := sha256.Sum256(packed)
	return digest(hex.EncodeToString(sum[:16]))
}

// identity tells a combination from the others, whatever is added to its design.
func identity(values []string) string { return strings.Join(values, "\x00") }

// numbers returns the index of each combination, by identity.
func (d *design) numbers() map[string]int {
	numbers := make(map[string]int, len(d.Combinations))
	for i, c := range d.Combinations {
		numbers[identity(c.Values)] = i
	}
	return numbers
}

func (d *design) keys() []string {
	keys := make([]string, len(d.Factors))
	for i, f := range d.Factors {
		keys[i] = f.Key
	}
	return keys
}

func (d *design) changes(values []string) []scenario.Change {
	changes := make([]scenario.Change, len(values))
	for i, value := range values {
		changes[i] = scenario.Change{Key: d.Factors[i].Key, Value: value}
	}
	return changes
}

// title returns a combination in words.
func (d *design) title(values []string) string {
	var settings []string
	for _, change := range d.changes(values) {
		settings = append(settings, change.Key+" = "+change.Value)
	}
	return strings.Join(settings, ", ")
}

// nations returns those of all combinations, each name once.
func (d *design) nations() (all []nation) {
	for _, c := range d.Combinations {
		for _, n := range c.Nations {
			if indexOf(all, n.Name) < 0 {
				all = append(all, n)
			}
		}
	}
	return all
}

func indexOf(nations []nation, name string) int {
	return slices.IndexFunc(nations, func(n nation) bool { return n.Name == name })
}

// extends returns nil if every row of the held design is also one of d's, or else how that one differs.
// Their factors are in the same order.
func (d *design) extends(held *design) error {
	switch {
	case held.Revision != d.Revision:
		return fmt.Errorf("by engine revision %d, and this is revision %d", held.Revision, d.Revision)
	case held.Shaders != d.Shaders:
		return fmt.Errorf("by other shaders: their digest was %s, and is now %s", held.Shaders, d.Shaders)
	case held.Scenario != d.Scenario:
		return fmt.Errorf("of another scenario, %s", held.Scenario)
	case held.Pack != d.Pack:
		return fmt.Errorf("of %s as it was before it, or a file that it names, changed", held.Scenario)
	case !slices.Equal(held.keys(), d.keys()):
		return fmt.Errorf("that sets %s", cmp.Or(strings.Join(held.keys(), " and "), "no key"))
	case held.Ticks != nil && (d.Ticks == nil || *held.Ticks != *d.Ticks):
		return fmt.Errorf("with --ticks %d", *held.Ticks)
	}
	for i, f := range held.Factors {
		if slices.ContainsFunc(f.Values, func(value string) bool { return !slices.Contains(d.Factors[i].Values, value) }) {
			return fmt.Errorf("with --set %s; to add values, list those too", f)
		}
	}
	numbers := d.numbers()
	for _, c := range held.Combinations {
		if i, known := numbers[identity(c.Values)]; !known {
			return errors.New("with other combinations")
		} else if d.Combinations[i].Pack != c.Pack {
			return fmt.Errorf("from before a change to a file that %s names", d.title(c.Values))
		}
	}
	return nil
}
