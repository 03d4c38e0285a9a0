package atlas

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/picture"
)

// Report describes a province map. No list in it is nil.
type Report struct {
	Width     int              `json:"width"`
	Height    int              `json:"height"`
	Wraps     bool             `json:"wraps"`
	Borders   int              `json:"borders"` // pairs of neighbours
	Vertices  int              `json:"vertices"`
	Triangles int              `json:"triangles"`
	Provinces []Province       `json:"provinces"`
	Warnings  []string         `json:"warnings"`
	Shot      *picture.Written `json:"shot,omitzero"`
}

// Province is one of them. Others go by their colours, and places are in pixels.
type Province struct {
	Color      string             `json:"color"`
	Name       string             `json:"name"`
	Sea        bool               `json:"sea"`
	Owner      *string            `json:"owner"`
	Yield      map[string]float64 `json:"yield"`
	Area       float64            `json:"area"`
	Triangles  int                `json:"triangles"`
	Neighbours []string           `json:"neighbours"`
	Roads      []string           `json:"roads"`
	Label      [2]float64         `json:"label"`
	Clearance  float64            `json:"clearance"`
}

func newReport(a *scenario.Atlas, mesh province.Mesh) Report {
	m := a.Map
	r := Report{Width: m.Width, Height: m.Height, Wraps: m.Wraps, Vertices: len(mesh.Vertices), Warnings: append([]string{}, a.Warnings...)}
	for id, found := range m.Provinces {
		said := &a.List[id]
		p := Province{
			Color: found.Color.String(), Name: said.Name, Sea: said.Sea, Yield: map[string]float64{},
			Area: mesh.Area(province.ID(id)), Triangles: len(mesh.Triangles[id]), Neighbours: []string{}, Roads: []string{},
			Label: [2]float64{float64(found.Label.X) + 0.5, float64(found.Label.Y) + 0.5}, Clearance: float64(found.Clearance) / 2,
		}
		if said.Owner != scenario.Unowned {
			p.Owner = &a.Nations[said.Owner]
		}
		for good, name := range a.Resources {
			if said.Yield[good] > 0 {
				p.Yield[name] = float64(said.Yield[good]) / float64(scenario.Whole)
			}
		}
		for _, n := range found.Neighbours {
			p.Neighbours = append(p.Neighbours, m.Provinces[n.ID].Color.String())
		}
		for _, other := range said.Roads {
			p.Roads = append(p.Roads, m.Provinces[other].Color.String())
		}
		r.Provinces, r.Borders, r.Triangles = append(r.Provinces, p), r.Borders+len(p.Neighbours), r.Triangles+p.Triangles
	}
	r.Borders /= 2
	return r
}

// Text implements console.Document. It leaves out the columns that are empty all the way down.
func (r Report) Text() string {
	const mostShown, numbers = 60, 4
	rows := [][]string{{"Colour", "Name", "Owner", "Yield", "Area", "Neighbours", "Roads", "Label"}}
	for _, p := range r.Provinces[:min(len(r.Provinces), mostShown)] {
		rows = append(rows, p.row())
	}
	words := len(rows[0]) - numbers
	for column := len(rows[0]) - 1; column >= 0; column-- {
		if slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
			continue
		}
		for i := range rows {
			rows[i] = slices.Delete(rows[i], column, column+1)
		}
		if column < words {
			words--
		}
	}
	text := console.Table(words, rows)
	if hidden := len(r.Provinces) - mostShown; hidden > 0 {
		text += console.Count(hidden) + " more, which --json lists\n"
	}
	size := fmt.Sprintf("%dx%d", r.Width, r.Height)
	if r.Wraps {
		size += ", wrapping sideways"
	}
	facts := [][]string{
		{"Map", size},
		{"Provinces", console.Count(len(r.Provinces)) + ", with " + console.Counted(r.Borders, "border", "borders")},
		{"Meshes", console.Count(r.Triangles) + " triangles on " + console.Count(r.Vertices) + " vertices"},
	}
	if r.Shot != nil {
		facts = append(facts, []string{"Picture", r.Shot.String()})
	}
	return text + "\n" + console.Table(2, facts)
}

func (p Province) row() []string {
	var name, owner, roads string
	if p.Name != p.Color {
		name = p.Name
	}
	if p.Owner != nil {
		owner = *p.Owner
	} else if p.Sea {
		owner = "(sea)"
	}
	if len(p.Roads) > 0 {
		roads = console.Count(len(p.Roads))
	}
	var yields []string
	for _, good := range slices.Sorted(maps.Keys(p.Yield)) {
		yields = append(yields, fmt.Sprintf("%v %s", p.Yield[good], good))
	}
	return []string{
		p.Color, name, owner, strings.Join(yields, ", "),
		console.Count(int(p.Area)), console.Count(len(p.Neighbours)), roads, fmt.Sprintf("%v, %v", p.Label[0], p.Label[1]),
	}
}
