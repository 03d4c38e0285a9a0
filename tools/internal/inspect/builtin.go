package inspect

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Catalogue lists the built-in scenarios.
type Catalogue struct {
	Scenarios []Heading `json:"scenarios"`
}

// Heading introduces a built-in scenario.
type Heading struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

// Builtins returns the catalogue.
func Builtins() Catalogue {
	var c Catalogue
	for _, builtin := range scenario.Builtins() {
		c.Scenarios = append(c.Scenarios, Heading{builtin.Name, builtin.Summary})
	}
	return c
}

// Text implements console.Document.
func (c Catalogue) Text() string {
	var rows [][]string
	for _, h := range c.Scenarios {
		rows = append(rows, []string{h.Name, h.Summary})
	}
	return console.Table(2, rows)
}

// Source is a built-in scenario as a file to start from.
type Source struct {
	Heading
	TOML string `json:"text"`
}

// Builtin returns the built-in scenario of that name, in any letter case.
func Builtin(name string) (Source, error) {
	var names []string
	for _, builtin := range scenario.Builtins() {
		if strings.EqualFold(builtin.Name, name) {
			return Source{Heading{builtin.Name, builtin.Summary}, builtin.Text}, nil
		}
		names = append(names, builtin.Name)
	}
	return Source{}, misuse.Error{Cause: fmt.Errorf("%q: no such built-in scenario; %s", name, misuse.Hint(name, names))}
}

// Text implements console.Document.
func (s Source) Text() string { return s.TOML }
