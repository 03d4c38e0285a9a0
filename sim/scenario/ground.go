package scenario

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

// ground is the map, as far as it could be read. A Size or Cell of zero is unknown, and nothing is
// checked against it.
type ground struct {
	navmesh.Layout
	rockfall Points
}

func readGround(top section) ground {
	if !top.get("map").given() {
		top.missing("map", "add a [map] table with size = [width, height]")
	}
	table, ok := top.get("map").section("size", "cell", "walls", "file", "heightmap", "heights", "sea_level", "crop", "exaggeration", "generate")
	if !ok {
		return ground{}
	}
	g := ground{Layout: navmesh.Layout{Cell: navmesh.Metre}}
	if cell := table.get("cell"); cell.given() {
		side, _ := cell.number(milli(navmesh.MinCell), milli(navmesh.MaxCell), "m")
		g.Cell = navmesh.Length(side)
	}
	switch size, file := table.get("size"), table.get("file"); {
	case size.readable() && file.readable():
		size.fail("a map has a size or a file, not both")
	case size.readable():
		g.readSize(size)
	case file.readable():
		g.readFile(file)
	case !size.given() && !file.given() && !table.get("heightmap").given():
		table.missing("size", "a map needs size = [width, height] or a file")
	}
	g.readHeightmap(table) // which may give the size
	for _, wall := range atMost(wallList(table.get("walls")), maxWalls, "walls") {
		g.readWall(wall)
	}
	g.readLandscape(table)
	return g
}

func (g *ground) readSize(value setting) {
	size, ok := value.numbers("width", "height")
	if !ok {
		return
	}
	if min(size[0], size[1]) <= 0 || max(size[0], size[1]) > milli(navmesh.MaxSide) {
		value.fail("each side must be above 0 and at most %v m", navmesh.MaxSide)
		return
	}
	g.setSize(value, navmesh.Point{X: navmesh.Length(size[0]), Y: navmesh.Length(size[1])})
}

// setSize blames value for a size of too many cells.
func (g *ground) setSize(value setting, size navmesh.Point) {
	if g.Size = size; g.Cell > 0 && max(g.Columns(), g.Rows()) > navmesh.MaxCells {
		value.fail("makes %d by %d cells of %v m, and a side may have at most %d; use a larger cell",
			g.Columns(), g.Rows(), g.Cell, navmesh.MaxCells)
	}
}

func (g *ground) readFile(value setting) {
	path, ok := value.filePath()
	if !ok {
		return
	}
	text, ok := value.fileText(path, mapFile)
	if !ok {
		return
	}
	// Without a sound cell the map has no size, but its own faults can still be found.
	layout, err := navmesh.ParseMap(text, cmp.Or(g.Cell, navmesh.MinCell))
	if g.Cell > 0 {
		g.Layout = layout
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			fault := navmesh.MapError{Cause: err.Error()}
			errors.As(err, &fault)
			value.log.add(Source{File: path, Line: fault.Line}, "%s", fault.Cause)
		}
	}
}

func wallList(value setting) []setting {
	const form = "a list of walls, such as [[x0, y0, x1, y1]]"
	walls := value.list(form)
	if len(walls) > 0 && walls[0].node.raw != "" { // one wall without the outer brackets
		value.fail("must be %s", form)
		return nil
	}
	return walls
}

// readWall reads a rectangle's four numbers, or a table with any outline.
func (g *ground) readWall(value setting) {
	if value.readable() && value.node.kind == unstable.Table {
		table, _ := value.section(outlineKeys...)
		if outline := g.readOutline(table, "a wall", outlineForms); outline != nil {
			g.SlantedWalls = append(g.SlantedWalls, outline)
		}
	} else if isListOfLists(value) {
		value.fail("must be [x0, y0, x1, y1], {polygon = [[x, y], ...]} or {line = [[x, y], ...], width = metres}")
	} else if wall, ok := g.readRectangle(value); ok {
		g.Walls = append(g.Walls, wall)
	}
}

// extent returns the south-east corner, or the furthest that it could be.
func (g *ground) extent() navmesh.Point {
	if g.Size.X == 0 {
		return navmesh.Point{X: navmesh.MaxSide, Y: navmesh.MaxSide}
	}
	return g.Size
}

// point tells whether a place is on the map, of which the edges are part.
func (g *ground) point(x, y milli) (navmesh.Point, bool) {
	corner := g.extent()
	if x < 0 || y < 0 || x > milli(corner.X) || y > milli(corner.Y) {
		return navmesh.Point{}, false
	}
	return navmesh.Point{X: navmesh.Length(x), Y: navmesh.Length(y)}, true
}

func (g *ground) offMap() string {
	if g.Size.X == 0 {
		return fmt.Sprintf("is off any map; places run from 0 to at most %v m", navmesh.MaxSide)
	}
	return fmt.Sprintf("is off the map, which runs from [0, 0] to [%v, %v]", g.Size.X, g.Size.Y)
}

func (g *ground) readPlace(value setting) navmesh.Point {
	xy, ok := value.numbers("x", "y")
	if !ok {
		return navmesh.Point{}
	}
	place, onMap := g.point(xy[0], xy[1])
	if !onMap {
		value.fail("%s", g.offMap())
	}
	return place
}

// openArea returns the square millimetres that are not blocked by the map file. Walls may overlap,
// so they are not taken off.
func (g *ground) openArea() int64 {
	corner := g.extent()
	return int64(corner.X)*int64(corner.Y) - int64(g.Blocked.Count())*int64(g.Cell)*int64(g.Cell)
}
