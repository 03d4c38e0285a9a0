package scenario

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/elevation"
)

// HeightmapFile is what a heightmap says of itself, for an editor.
type HeightmapFile struct {
	// InMetres is false for a picture, which needs heights.
	InMetres bool
	// Width and Height are the metres that it covers, or 0 if it does not say.
	Width, Height float64
	// East and North are then its middle: a longitude and a latitude with Degrees, and else in the file's own coordinates.
	East, North float64
	Degrees     bool
}

// DescribeHeightmap reads the header of one. It finds no fault in a picture.
func DescribeHeightmap(path string) (HeightmapFile, error) {
	data, err := readPictureFile(path, pictureFile)
	var file *elevation.File
	if err == nil {
		file, err = elevation.Open(path, data)
	}
	if errors.Is(err, elevation.ErrOtherFormat) {
		return HeightmapFile{}, nil
	} else if err != nil {
		return HeightmapFile{}, fmt.Errorf("%q: %w", path, err)
	}
	described := HeightmapFile{InMetres: file.White == 0}
	if p := file.Place; p != nil {
		described.Width, described.Height = p.Extent(image.Rectangle{Max: file.Size})
		described.East, described.North, described.Degrees = p.Middle().East, p.Middle().North, p.Degrees
	}
	return described, nil
}

// readCrop returns the pixels of a heightmap that the map covers, and gives a map with no size theirs. Its place may be nil.
func (g *ground) readCrop(table section, pixels image.Point, place *elevation.Place) (window image.Rectangle, ok bool) {
	crop, sized := table.get("crop"), table.get("size").given() || table.get("file").given()
	switch {
	case !crop.given():
		window, ok = image.Rectangle{Max: pixels}, true
	case crop.readable() && crop.node.kind == unstable.Table:
		if !sized {
			table.missing("size", "a crop round a place needs size = [width, height], the metres to cut out")
		}
		return g.readCropAround(crop, pixels, place)
	default:
		window, ok = readPixelCrop(crop, pixels)
	}
	switch {
	case sized:
		return window, ok
	case place == nil:
		table.missing("size", "the heightmap does not say how large it is on the ground, so the map needs size = [width, height]")
		return window, ok
	case !crop.given():
		crop = table.get("heightmap")
	}
	return window, ok && g.takeSize(crop, place, window)
}

func readPixelCrop(crop setting, pixels image.Point) (image.Rectangle, bool) {
	if !crop.is(unstable.Array, "[x0, y0, x1, y1] in pixels, or the map's middle: { latitude = ..., longitude = ... } or { easting = ..., northing = ... }") {
		return image.Rectangle{}, false
	}
	edges, ok := crop.numbers("x0", "y0", "x1", "y1")
	if !ok {
		return image.Rectangle{}, false
	}
	for i, edge := range edges {
		if limit := [2]int{pixels.X, pixels.Y}[i%2]; edge%one != 0 || edge < 0 || edge > milli(limit)*one {
			crop.fail("must be whole pixels from [0, 0] to [%d, %d], the corners of the heightmap", pixels.X, pixels.Y)
			return image.Rectangle{}, false
		}
	}
	window := image.Rect(int(edges[0]/one), int(edges[1]/one), int(edges[2]/one), int(edges[3]/one))
	if window.Empty() {
		crop.fail("has no pixel; its numbers are two opposite corners")
	}
	return window, !window.Empty()
}

// axes names a place's coordinates, in the order in which they are usually written.
func axes(place *elevation.Place, s *elevation.Spot) (names [2]string, values [2]*float64) {
	if place.Degrees {
		return [2]string{"latitude", "longitude"}, [2]*float64{&s.North, &s.East}
	}
	return [2]string{"easting", "northing"}, [2]*float64{&s.East, &s.North}
}

// coordinate is exact to about a metre.
func coordinate(place *elevation.Place, value float64) string {
	parts := 1.0
	if place.Degrees {
		parts = 1e5
	}
	return strconv.FormatFloat(math.Round(value*parts)/parts, 'f', -1, 64)
}

// cropRound returns the key that puts the map in the middle of the file.
func cropRound(place *elevation.Place) string {
	names, values := axes(place, new(place.Middle()))
	return fmt.Sprintf("crop = { %s = %s, %s = %s }", names[0], coordinate(place, *values[0]), names[1], coordinate(place, *values[1]))
}

func (g *ground) readCropAround(crop setting, pixels image.Point, place *elevation.Place) (window image.Rectangle, ok bool) {
	table, _ := crop.section("latitude", "longitude", "easting", "northing")
	if place == nil {
		crop.fail("the heightmap does not say where on the earth it lies, so crop must be [x0, y0, x1, y1], within its %d by %d pixels", pixels.X, pixels.Y)
		return window, false
	}
	var middle elevation.Spot
	names, values := axes(place, &middle)
	if !table.get(names[0]).given() || !table.get(names[1]).given() || len(table.node.items) > len(names) {
		crop.fail("must have just the heightmap's own coordinates, as in %s", cropRound(place))
		return window, false
	}
	// A thousandth of a degree is 111 m, so these are not rounded as other numbers are. Every machine parses a float alike.
	limits, unit := [2]float64{1e9, 1e9}, "in the file's unit"
	if place.Degrees {
		limits, unit = [2]float64{90, 360}, "degrees"
	}
	ok = g.Size.X > 0
	for i, name := range names {
		ok = table.get(name).float(values[i], -limits[i], limits[i], unit) && ok
	}
	if !ok {
		return window, false
	}
	if window, ok = place.Around(middle, g.Size.X.Metres(), g.Size.Y.Metres()); !ok {
		low, high := place.Bounds()
		_, from := axes(place, &low)
		_, to := axes(place, &high)
		crop.fail("%v by %v m round that place reach beyond the heightmap, which covers %s %s to %s and %s %s to %s", g.Size.X, g.Size.Y,
			names[0], coordinate(place, *from[0]), coordinate(place, *to[0]), names[1], coordinate(place, *from[1]), coordinate(place, *to[1]))
	}
	return window, ok
}

// takeSize makes the map as large as a window is on the ground, to the metre.
func (g *ground) takeSize(value setting, place *elevation.Place, window image.Rectangle) bool {
	width, height := place.Extent(window)
	width, height = max(math.Round(width), 1), max(math.Round(height), 1)
	if !(max(width, height) <= navmesh.MaxSide.Metres()) {
		value.fail("covers %.0f by %.0f m, and a map's side may have at most %v; cut a part out, as with size = [4000, 3000] and %s, or give only a size to shrink it",
			width, height, navmesh.MaxSide, cropRound(place))
		return false
	}
	g.setSize(value, navmesh.Point{X: navmesh.Length(width) * navmesh.Metre, Y: navmesh.Length(height) * navmesh.Metre})
	return true
}
