package elevation

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

type geoKey uint64

const (
	keyModel          geoKey = 1024
	keyRasterType     geoKey = 1025
	keyCitation       geoKey = 1026
	keyAngleUnit      geoKey = 2054
	keyProjection     geoKey = 3072
	keyLengthUnit     geoKey = 3076
	keyLengthUnitSize geoKey = 3077
	keyVerticalSystem geoKey = 4096
	keyHeightUnit     geoKey = 4099
)

// Values of those keys.
const (
	projectedModel, geographicModel = 1, 2
	pixelIsPoint                    = 2
	degreeUnit, otherDegreeUnit     = 9102, 9122
	webMercator, oldWebMercator     = 3857, 3785
)

// In metres.
const (
	foot       = 0.3048
	surveyFoot = 1200.0 / 3937
)

var (
	unitsByCode = map[float64]float64{9001: 1, 9002: foot, 9003: surveyFoot, 9036: 1000}
	unitsByName = map[string]float64{
		"m": 1, "metre": 1, "metres": 1, "meter": 1, "meters": 1, "dm": 0.1, "km": 1000,
		"cm": 0.01, "centimetre": 0.01, "centimetres": 0.01, "centimeter": 0.01, "centimeters": 0.01,
		"mm": 0.001, "millimetre": 0.001, "millimetres": 0.001, "millimeter": 0.001, "millimeters": 0.001,
		"ft": foot, "foot": foot, "feet": foot, "international foot": foot,
		"us survey foot": surveyFoot, "us survey feet": surveyFoot, "ftus": surveyFoot, "us-ft": surveyFoot, "foot_us": surveyFoot,
	}
)

// geoKeys are what a GeoTIFF says of its coordinates.
type geoKeys struct {
	numbers map[geoKey]float64
	// The names of its systems across and upward. A file that names one by its code may state the unit nowhere else.
	across, upward string
}

func geoKeysOf(d directory) geoKeys {
	const wordsAKey, mostKeys = 4, 256
	keys, table, numbers := geoKeys{numbers: map[geoKey]float64{}}, d[tagGeoKeys], d.reals(tagGeoNumbers, mostKeys)
	for at := wordsAKey; at+wordsAKey <= min(table.count(), wordsAKey*mostKeys); at += wordsAKey {
		key, home, count, value := geoKey(table.whole(at)), tag(table.whole(at+1)), int(uint16(table.whole(at+2))), int(uint16(table.whole(at+3)))
		switch text := d[tagGeoText].data; {
		case home == 0:
			keys.numbers[key] = float64(value)
		case home == tagGeoNumbers && value < len(numbers):
			keys.numbers[key] = numbers[value]
		case home == tagGeoText && key == keyCitation && value+count <= len(text):
			keys.across, keys.upward, _ = strings.Cut(string(text[value:value+count]), " + ")
		}
	}
	return keys
}

// unitIn returns the unit in a name such as "NAVD88 height (ftUS)", or 0.
func unitIn(system string) float64 {
	for _, part := range strings.Split(system, "(")[1:] {
		if name, _, _ := strings.Cut(part, ")"); unitsByName[strings.ToLower(name)] != 0 {
			return unitsByName[strings.ToLower(name)]
		}
	}
	return 0
}

func isGeoreferenced(d directory) bool {
	return d[tagTiePoints].count()+d[tagTransformation].count() > 0
}

// placeOf returns nil for a file that is turned or mirrored, or does not say in what it measures.
func placeOf(d directory, keys geoKeys, size image.Point) *Place {
	p := &Place{size: size}
	switch scale, tie, matrix := d.reals(tagPixelScale, 2), d.reals(tagTiePoints, 6), d.reals(tagTransformation, 8); {
	case len(scale) == 2 && len(tie) == 6:
		p.step = Spot{scale[0], -scale[1]}
		p.corner = Spot{tie[3] - times(tie[0], p.step.East), tie[4] - times(tie[1], p.step.North)}
	case len(matrix) == 8 && matrix[1] == 0 && matrix[4] == 0:
		p.step, p.corner = Spot{matrix[0], matrix[5]}, Spot{matrix[3], matrix[7]}
	}
	if keys.numbers[keyRasterType] == pixelIsPoint {
		p.corner = Spot{p.corner.East - times(p.step.East, 0.5), p.corner.North - times(p.step.North, 0.5)}
	}
	switch model, angle, projection := keys.numbers[keyModel], keys.numbers[keyAngleUnit], keys.numbers[keyProjection]; {
	case model == geographicModel && (angle == 0 || angle == degreeUnit || angle == otherDegreeUnit):
		p.Degrees = true
	case model == projectedModel || model != geographicModel && keys.numbers[keyLengthUnit] != 0:
		p.unit = cmp.Or(unitsByCode[keys.numbers[keyLengthUnit]], keys.numbers[keyLengthUnitSize], unitIn(keys.across), 1)
		p.mercator = projection == webMercator || projection == oldWebMercator
	default:
		return nil
	}
	if p.southUp = p.step.North > 0; !p.isSound() {
		return nil
	}
	return p
}

// readScale finds what turns a sample into metres, and reports whether the file says anything of that.
func (f *File) readScale(d directory, keys geoKeys) (stated bool, err error) {
	scale, offset := 1.0, 0.0
	unit := cmp.Or(unitsByCode[keys.numbers[keyHeightUnit]], unitIn(keys.upward), 1)
	// With a vertical system, the third of the pixel's scale and of the tie point are those of its value.
	if scales, tie := d.reals(tagPixelScale, 3), d.reals(tagTiePoints, 6); keys.numbers[keyVerticalSystem] != 0 && len(scales) == 3 && scales[2] != 0 && len(tie) == 6 {
		scale, offset = scales[2], tie[5]-times(tie[2], scales[2])
	}
	var metadata struct {
		Item []struct {
			Role string `xml:"role,attr"`
			Text string `xml:",chardata"`
		}
	}
	if text := d.text(tagGDALMetadata); text != "" {
		decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "?")))
		if decoder.Strict = false; decoder.Decode(&metadata) != nil {
			return false, damaged("its metadata is not XML")
		}
	}
	for _, item := range metadata.Item {
		switch text := strings.ToLower(strings.TrimSpace(item.Text)); item.Role {
		case "scale":
			scale, err = strconv.ParseFloat(text, 64)
		case "offset":
			offset, err = strconv.ParseFloat(text, 64)
		case "unittype":
			unit = cmp.Or(unitsByName[text], unit)
		default:
			continue
		}
		if stated = true; err != nil {
			break
		}
	}
	if f.scale, f.offset = times(scale, unit), times(offset, unit); err != nil || f.scale == 0 || !(math.Abs(f.scale)+math.Abs(f.offset) < math.MaxFloat32) {
		return false, fmt.Errorf("has a scale or an offset that cannot be used; run %s", remedy("-a_scale 1 -a_offset 0"))
	}
	return stated, nil
}
