package elevation

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
)

const largestTile = 2 * 3601 * 3601

// tileSizes are the pixels of an SRTM tile, by its bytes. Some beyond 50 degrees have half as many columns.
var tileSizes = map[int]image.Point{2 * 1201 * 1201: {1201, 1201}, 2 * 1801 * 3601: {1801, 3601}, largestTile: {3601, 3601}}

// A tile is named after its south-west corner.
var tileCorner = regexp.MustCompile(`(?i)([NS])(\d\d)([EW])(\d\d\d)`)

// openTile takes the first of the names that tells where it lies.
func openTile(name string, data []byte, otherNames ...string) (*File, error) {
	size, known := tileSizes[len(data)]
	if !known {
		return nil, fmt.Errorf("holds %d bytes, and an SRTM tile has 2 for each of 1201 by 1201 or 3601 by 3601 pixels; it may be cut short", len(data))
	}
	rowBytes := 2 * size.X
	f := &File{Size: size, scale: 1, isVoid: func(sample float64) bool { return sample == math.MinInt16 }}
	f.heights = &raster{
		container: container{order: binary.BigEndian}, size: size, block: image.Pt(size.X, 1), bits: 16, format: signedSamples, compression: uncompressed,
		stored: func(block image.Point) ([]byte, bool) { return data[block.Y*rowBytes:][:rowBytes], true },
	}
	for _, name := range append([]string{name}, otherNames...) {
		if f.Place == nil {
			f.Place = placeOfTile(filepath.Base(name), size)
		}
	}
	return f, nil
}

func placeOfTile(name string, size image.Point) *Place {
	parts := tileCorner.FindStringSubmatch(name)
	if parts == nil {
		return nil
	}
	degrees := func(side, digits string) float64 {
		value, _ := strconv.Atoi(digits) // the pattern has seen that they are digits
		if strings.ContainsAny(side, "SWsw") {
			value = -value
		}
		return float64(value)
	}
	// The middles of its outer pixels lie on whole degrees.
	p := &Place{Degrees: true, size: size, step: Spot{1 / float64(size.X-1), -1 / float64(size.Y-1)}}
	p.corner = Spot{degrees(parts[3], parts[4]) - times(p.step.East, 0.5), degrees(parts[1], parts[2]) + 1 - times(p.step.North, 0.5)}
	if !p.isSound() {
		return nil
	}
	return p
}

func openZippedTile(name string, data []byte) (*File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written under its names
		return nil, damaged("%w", err)
	}
	var tiles []*zip.File
	for _, file := range archive.File {
		if isTileName(file.Name) && !strings.HasPrefix(path.Base(file.Name), "._") { // macOS adds one of those for each file
			tiles = append(tiles, file)
		}
	}
	if len(tiles) != 1 {
		return nil, fmt.Errorf("is an archive with %d .hgt files, and must have one; unzip it, and name the file that has the heights", len(tiles))
	}
	tile, err := tiles[0].Open()
	if err != nil {
		return nil, damaged("%w", err)
	}
	return inflateTile(tile, tiles[0].Name, name)
}

func openGzippedTile(name string, data []byte) (*File, error) {
	tile, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, damaged("%w", err)
	}
	return inflateTile(tile, name, tile.Name)
}

func inflateTile(packed io.Reader, name, otherName string) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(packed, largestTile+1))
	if err != nil {
		return nil, damaged("%w", err)
	}
	if _, known := tileSizes[len(data)]; !known {
		return nil, errors.New("does not unpack to an SRTM tile of 1201 by 1201 or 3601 by 3601 pixels; unpack it, and name the file that has the heights")
	}
	return openTile(name, data, otherName)
}
