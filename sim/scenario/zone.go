package scenario

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// maxZoneCorners bounds the work of testing a unit against a zone.
const maxZoneCorners = 256

const (
	maxZones      = 1024
	narrowestZone = one / 10
	widestZone    = milli(navmesh.MaxSide)
)

var zoneForms = append(slices.Clone(outlineForms), "at")

func (g *ground) readZones(list setting, names *directory) (zones []Zone) {
	for _, value := range names.declarations(list, maxZones, "zones") {
		table, ok := value.section(slices.Concat([]string{"name", "at", "radius"}, outlineKeys)...)
		if !ok {
			names.partial = true
			continue
		}
		zone := Zone{Name: names.declare(table.need("name"), len(zones)), Outline: g.readArea(table, "a zone")}
		if len(zone.Outline) > maxZoneCorners {
			table.fail("its outline has %d corners, and a zone may have at most %d", len(zone.Outline), maxZoneCorners)
		}
		zones = append(zones, zone)
	}
	return zones
}

// readArea reads an outline, or a circle.
func (g *ground) readArea(table section, noun string) navmesh.Polygon {
	outline := g.readOutline(table, noun, zoneForms)
	if at := table.get("at"); at.given() {
		radius, _ := table.need("radius").number(narrowestZone, widestZone, "m")
		return circleRound(g.readPlace(at), radius.length())
	}
	if radius := table.get("radius"); radius.readable() {
		radius.fail("goes only with at")
	}
	return outline
}

// circleRound is true to 0.2% of the radius. Its corners lie towards the points of a square, and
// so need only a root, on which every machine agrees.
func circleRound(centre navmesh.Point, radius navmesh.Length) (outline navmesh.Polygon) {
	const half = 8 // of the square's side
	for quarter := range 4 {
		for step := -half; step < half; step++ {
			scale := float64(radius) / math.Sqrt(float64(half*half+step*step))
			x, y := navmesh.Length(math.Round(half*scale)), navmesh.Length(math.Round(float64(step)*scale))
			for range quarter {
				x, y = -y, x
			}
			outline = append(outline, navmesh.Point{X: centre.X + x, Y: centre.Y + y})
		}
	}
	return outline
}
