package paths

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// largestFile is above the largest map, with the longest line endings.
const largestFile = 80 << 20

// Plan is what to trace and draw. Nil and empty fields were not given.
type Plan struct {
	Scenario, Map string
	Scen          string
	From, To      *navmesh.Point
	Radius        *navmesh.Length
	Unit          string
	Device        device.Choice

	Shot   string
	Size   image.Point
	Layers []string
}

// job is a plan whose files have been read.
type job struct {
	layout navmesh.Layout
	chart  navmesh.Chart
	trips  []trip
	scale  navmesh.Length // what the answer counts in
	files  []string
}

type trip struct {
	navmesh.Trip
	source string // where the user gave it
}

func (p Plan) check() error {
	wrong := func(cause string) error { return misuse.Error{Cause: errors.New(cause)} }
	switch {
	case (p.Scenario == "") == (p.Map == ""):
		return wrong("give either a scenario or --map")
	case (p.From == nil) != (p.To == nil) || (p.From == nil) == (p.Scen == ""):
		return wrong("give either --scen, or both --from and --to")
	case p.Unit != "" && p.Radius != nil:
		return wrong("give either --unit or --radius")
	case p.Unit != "" && p.Scenario == "":
		return wrong("--unit names a type in a scenario; with --map, give --radius")
	}
	for _, layer := range p.Layers {
		if !slices.Contains(layers, layer) {
			return misuse.Flag("--layers", layer, errors.New("no such layer"+misuse.Hint(layer, layers)))
		}
	}
	return nil
}

func (p Plan) prepare() (j job, err error) {
	if err := p.check(); err != nil {
		return j, err
	}
	s, err := p.ground()
	if err != nil {
		return j, err
	}
	j = job{layout: s.Map, files: s.Files, scale: navmesh.Metre}
	if j.chart, err = p.chart(s); err != nil {
		return j, err
	}
	if p.Scen != "" {
		text, err := readFile(p.Scen)
		if err == nil {
			j.trips, err = parseScen(p.Scen, string(text), s.Map)
		}
		j.files, j.scale = append(j.files, p.Scen), s.Map.Cell
		return j, err
	}
	j.trips = []trip{{navmesh.Trip{From: *p.From, To: *p.To}, "--from and --to"}}
	return j, errors.Join(onMap("--from", *p.From, s.Map.Size), onMap("--to", *p.To, s.Map.Size))
}

func onMap(flag string, p, size navmesh.Point) error {
	if p.X < 0 || p.Y < 0 || p.X > size.X || p.Y > size.Y {
		return misuse.Flag(flag, fmt.Sprintf("%v,%v", p.X, p.Y), fmt.Errorf("it is off the map, which is %v by %v m", size.X, size.Y))
	}
	return nil
}

// ground returns the plan's scenario, or one that holds only its map.
func (p Plan) ground() (*scenario.Scenario, error) {
	if p.Scenario != "" {
		return scenario.Load(p.Scenario)
	}
	text, err := readFile(p.Map)
	if err != nil {
		return nil, err
	}
	layout, err := navmesh.ParseMap(text, navmesh.Metre)
	joined, failed := err.(interface{ Unwrap() []error })
	if !failed {
		return &scenario.Scenario{Map: layout, MapSource: scenario.Source{File: p.Map}, Files: []string{p.Map}}, err
	}
	var faults scenario.Faults
	for _, each := range joined.Unwrap() {
		wrong, _ := errors.AsType[navmesh.MapError](each)
		faults = append(faults, scenario.Fault{Source: scenario.Source{File: p.Map, Line: wrong.Line}, Cause: wrong.Cause})
	}
	return nil, abridge(faults, len(faults))
}

func (p Plan) chart(s *scenario.Scenario) (navmesh.Chart, error) {
	var walker scenario.UnitType
	if p.Radius != nil {
		if walker.Radius = *p.Radius; walker.Radius > navmesh.MaxRadiusCells*s.Map.Cell {
			return navmesh.Chart{}, misuse.Flag("--radius", p.Radius.String(), fmt.Errorf("it is over %d cells of %v m", navmesh.MaxRadiusCells, s.Map.Cell))
		}
	}
	if p.Unit != "" {
		var names []string
		for _, t := range s.Types {
			names = append(names, t.Name)
		}
		i := slices.Index(names, p.Unit)
		if i < 0 {
			return navmesh.Chart{}, misuse.Flag("--unit", p.Unit, errors.New("no army of the scenario has this type; "+misuse.Hint(p.Unit, slices.Compact(slices.Sorted(slices.Values(names))))))
		}
		walker = s.Types[i]
	}
	mesh, err := navmesh.Bake(s.Map, walker.Radius, walker.Mover)
	if err != nil {
		return navmesh.Chart{}, scenario.Faults{{Source: s.MapSource, Cause: err.Error()}}
	}
	return mesh.Chart(walker.Radius, walker.Mover), nil
}

// readFile also reads a pipe, whose size shows only as it is read.
func readFile(name string) (text []byte, err error) {
	tooLarge := fmt.Errorf("it is over %d MiB", largestFile>>20)
	file, err := os.Open(name)
	if err == nil {
		if info, unknown := file.Stat(); unknown == nil && info.Size() > largestFile {
			err = tooLarge
		} else if text, err = io.ReadAll(io.LimitReader(file, largestFile+1)); len(text) > largestFile {
			err = tooLarge
		}
		_ = file.Close() // it was only read
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, scenario.Faults{{Source: scenario.Source{File: name}, Cause: "cannot be read: " + err.Error()}}
	}
	return text, nil
}

// mostFaults keeps a file that is wrong throughout from filling the screen.
const mostFaults = 20

// abridge returns the first of so many faults.
func abridge(faults scenario.Faults, all int) scenario.Faults {
	if all <= mostFaults {
		return faults
	}
	return append(faults[:mostFaults], scenario.Fault{Source: scenario.Source{File: faults[0].File}, Cause: fmt.Sprintf("and %d more faults", all-mostFaults)})
}
