package scenario

import (
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/navmesh"
)

const (
	maxHeightmapSide = 8192
	maxShadeHeight   = milli(navmesh.MaxShadeHeight)
	maxHeight        = milli(navmesh.MaxHeight)
)

// readHeightmap reads heightmap, heights and sea_level from [map]. It returns nil for flat ground.
func readHeightmap(table section) *navmesh.Heightmap {
	file, heights, sea := table.get("heightmap"), table.get("heights"), table.get("sea_level")
	if !file.given() {
		for _, value := range []setting{heights, sea} {
			if value.readable() {
				value.fail("goes only with heightmap, which names a grey image")
			}
		}
		return nil
	}
	h := &navmesh.Heightmap{}
	if !heights.given() {
		table.missing("heights", "a heightmap needs heights = [black, white], in metres")
	}
	if ends, ok := heights.numbers("black", "white"); ok {
		if min(ends[0], ends[1]) < -maxShadeHeight || max(ends[0], ends[1]) > maxShadeHeight {
			heights.fail("each must be from %v to %v m", -maxShadeHeight, maxShadeHeight)
		} else {
			h.Black, h.White = navmesh.Length(ends[0]), navmesh.Length(ends[1])
		}
	}
	if level, ok := sea.number(-maxHeight, maxHeight, "m"); ok {
		h.HasSea, h.SeaLevel = true, navmesh.Length(level)
	}
	path, ok := file.filePath()
	if !ok {
		return nil
	}
	picture, err := file.log.inputs.loadPicture(path, maxHeightmapSide)
	if err != nil {
		file.fail("%q: %v", path, err)
		return nil
	}
	h.Width, h.Height, h.Shades = picture.Bounds().Dx(), picture.Bounds().Dy(), shadesOf(picture)
	if err := h.Check(); err != nil {
		heights.fail("%v", err)
	}
	return h
}

// shadesOf returns the brightness of each pixel, as if the picture lay on black.
func shadesOf(picture image.Image) []uint16 {
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64) }
	if direct, ok := picture.(image.RGBA64Image); ok {
		at = direct.RGBA64At // which allocates nothing
	}
	bounds := picture.Bounds()
	shades := make([]uint16, 0, bounds.Dx()*bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := at(x, y)
			shades = append(shades, uint16((299*uint32(c.R)+587*uint32(c.G)+114*uint32(c.B)+500)/1000))
		}
	}
	return shades
}
