package scenario

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/elevation"
)

const (
	maxHeightmapSide = 8192
	maxShadeHeight   = milli(navmesh.MaxShadeHeight)
	maxHeight        = milli(navmesh.MaxHeight)

	leastExaggeration, mostExaggeration = one / 1000, 100 * one
)

// relief is the keys of [map] that say how a heightmap is used.
type relief struct {
	table        section
	file         setting
	path         string
	heights      []milli // nil unless they are given and sound
	exaggeration milli
	hasSea       bool
	seaLevel     milli
}

// readHeightmap reads heightmap and the keys that go with it. Where the map has no size, it takes the file's.
func (g *ground) readHeightmap(table section) {
	r := relief{table: table, file: table.get("heightmap"), exaggeration: one}
	if !r.file.given() {
		for _, key := range []string{"heights", "sea_level", "crop", "exaggeration"} {
			if value := table.get(key); value.readable() {
				value.fail("goes only with heightmap, which names a grey image or a file of elevations")
			}
		}
		return
	}
	r.readScale()
	var ok bool
	if r.path, ok = r.file.filePath(); !ok {
		return
	}
	data, err := r.file.log.inputs.fetch(r.path, pictureFile, readPictureFile)
	if err != nil {
		r.refuse(err)
		return
	}
	switch file, err := elevation.Open(r.path, data); {
	case errors.Is(err, elevation.ErrOtherFormat):
		g.Heightmap = r.fromPicture(g, data)
	case err != nil:
		r.refuse(err)
	default:
		g.Heightmap = r.fromElevations(g, file)
	}
}

func (r *relief) refuse(err error) { r.file.fail("%q: %v", r.path, err) }

func (r *relief) readScale() {
	heights := r.table.get("heights")
	if ends, ok := heights.numbers("black", "white"); ok {
		if min(ends[0], ends[1]) < -maxShadeHeight || max(ends[0], ends[1]) > maxShadeHeight {
			heights.fail("each must be from %v to %v m", -maxShadeHeight, maxShadeHeight)
		} else {
			r.heights = ends
		}
	}
	if times, ok := r.table.get("exaggeration").number(leastExaggeration, mostExaggeration, ""); ok {
		r.exaggeration = times
	}
	r.seaLevel, r.hasSea = r.table.get("sea_level").number(-maxHeight, maxHeight, "m")
}

// raised exaggerates a height, to no more than a Length holds.
func (r *relief) raised(height milli) navmesh.Length {
	return navmesh.Length(min(max(height*r.exaggeration/one, math.MinInt32), math.MaxInt32))
}

func (r *relief) fromPicture(g *ground, data []byte) *navmesh.Heightmap {
	if _, _, err := image.DecodeConfig(bytes.NewReader(data)); errors.Is(err, image.ErrFormat) {
		r.refuse(errors.New("is not a PNG, GIF, JPEG or BMP image, a TIFF or an SRTM .hgt; a file of any other GIS format becomes one with gdal_translate in out.tif"))
		return nil
	}
	picture, err := r.file.log.inputs.loadPicture(r.path, maxHeightmapSide)
	if err != nil {
		r.refuse(err)
		return nil
	}
	window, ok := g.readCrop(r.table, picture.Bounds().Size(), nil)
	if !r.hasEnds() || !ok {
		return nil
	}
	return r.ofShades(window.Size(), shadesOf(picture, window.Add(picture.Bounds().Min)))
}

// hasEnds is for a picture, whose shades mean nothing by themselves.
func (r *relief) hasEnds() bool {
	if !r.table.get("heights").given() {
		r.table.missing("heights", "a heightmap needs heights = [black, white], in metres, if it is only a picture")
	}
	return r.heights != nil
}

func (r *relief) ofShades(size image.Point, shades []uint16) *navmesh.Heightmap {
	return r.checked(&navmesh.Heightmap{
		Width: size.X, Height: size.Y, Shades: shades, Black: r.raised(r.heights[0]), White: r.raised(r.heights[1]),
		HasSea: r.hasSea, SeaLevel: r.raised(r.seaLevel),
	})
}

func (r *relief) checked(h *navmesh.Heightmap) *navmesh.Heightmap {
	if err := h.Check(); err != nil {
		r.scaler().fail("%v", err)
	}
	return h
}

// scaler returns the key that has the last word on how high the ground is.
func (r *relief) scaler() setting {
	switch {
	case r.exaggeration > one:
		return r.table.get("exaggeration")
	case r.heights != nil:
		return r.table.get("heights")
	}
	return r.file
}

func (r *relief) fromElevations(g *ground, file *elevation.File) *navmesh.Heightmap {
	window, ok := g.readCrop(r.table, file.Size, file.Place)
	if hasHeights := r.table.get("heights").given(); (hasHeights || file.White != 0) && !r.hasEnds() || !ok {
		return nil
	}
	grid, err := file.Read(window)
	if err != nil {
		r.refuse(err)
		return nil
	}
	if file.White != 0 {
		return r.ofShades(grid.Size, grid.Shades(file.White))
	}
	scale, ok := r.scaleOf(grid)
	if !ok {
		return nil
	}
	if r.hasSea && r.heights == nil {
		const lowShore = 3 // metres
		grid.Flood(float64(r.seaLevel)/float64(one), lowShore)
	}
	levels := grid.Levels(scale)
	h := &navmesh.Heightmap{
		Width: grid.Size.X, Height: grid.Size.Y, Shades: levels.Steps,
		Black: navmesh.Length(levels.Lowest), White: navmesh.Length(levels.Lowest + levels.Step*math.MaxUint16),
	}
	if r.hasSea { // such a file has the sea's surface and not its bed, so what lies at the level is water too
		h.HasSea, h.SeaLevel = true, navmesh.Length(levels.Nearest(float64(r.raised(r.seaLevel)))+1)
	}
	return r.checked(h)
}

// scaleOf returns the one that gives a grid its heights, if those are within the limit.
func (r *relief) scaleOf(grid *elevation.Grid) (elevation.Scale, bool) {
	low, high := grid.Range()
	scale := elevation.Metres(int(r.exaggeration))
	if r.heights != nil {
		scale = elevation.Between(low, high, int(r.raised(r.heights[0])), int(r.raised(r.heights[1])))
	}
	switch limit := navmesh.MaxHeight.Metres(); {
	case max(math.Abs(scale.Of(low)), math.Abs(scale.Of(high))) <= float64(maxHeight):
		return scale, true
	case r.heights == nil && max(-low, high) > limit:
		r.file.fail("%q: has values from %.8g to %.8g, and the ground must lie within %v m of 0. If they are not metres, give heights = [lowest, highest]; "+
			"if one stands for no data, run gdal_translate -a_nodata VALUE in.tif out.tif", r.path, low, high, limit)
	default:
		r.scaler().fail("the ground comes to %.0f to %.0f m, and must lie within %v m of 0", scale.Of(low)/float64(one), scale.Of(high)/float64(one), limit)
	}
	return scale, false
}

// shadesOf returns the brightness of each pixel of a part, as if the picture lay on black.
func shadesOf(picture image.Image, bounds image.Rectangle) []uint16 {
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64) }
	if direct, ok := picture.(image.RGBA64Image); ok {
		at = direct.RGBA64At // which allocates nothing
	}
	shades := make([]uint16, 0, bounds.Dx()*bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := at(x, y)
			shades = append(shades, uint16((299*uint32(c.R)+587*uint32(c.G)+114*uint32(c.B)+500)/1000))
		}
	}
	return shades
}
