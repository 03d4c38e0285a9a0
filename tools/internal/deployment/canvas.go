package deployment

import (
	"image"
	"image/color"
	"math"
)

// canvas paints shapes with smooth edges, by each pixel's distance from them.
type canvas struct{ *image.RGBA }

// segment is a straight stroke. With both ends the same, it is a dot.
type segment struct{ from, to vector }

func (s segment) distance(p vector) float64 {
	along, share := s.to.Sub(s.from), 0.0
	if length := along.Dot(along); length > 0 {
		share = min(max(p.Sub(s.from).Dot(along)/length, 0), 1)
	}
	return p.Sub(s.from.Add(along.Mul(share))).Len()
}

// areaAround returns the pixels between two corners, and one more all round.
func areaAround(low, high vector) image.Rectangle { return rectangleOf(low, high).Inset(-1) }

// paint covers the pixels of an area that lie at a negative distance.
func (c canvas) paint(area image.Rectangle, ink color.RGBA, distance func(vector) float64) {
	area = area.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cover := min(0.5-distance(vector{float64(x) + 0.5, float64(y) + 0.5}), 1); cover > 0 {
				c.SetRGBA(x, y, mix(c.RGBAAt(x, y), ink, cover))
			}
		}
	}
}

// stroke goes by strips, since the box round a long slanting segment is mostly empty.
func (c canvas) stroke(s segment, width float64, ink color.RGBA) {
	const strip = 32 // rows
	low, high := boundsOf([]vector{s.from, s.to}, width/2)
	along, reach := s.to.Sub(s.from), width/2+1
	at := func(y float64) vector { return s.from.Add(along.Mul(min(max((y-s.from.Y())/along.Y(), 0), 1))) }
	for top := int(low.Y() - 1); top <= int(high.Y()+1); top += strip {
		area := areaAround(low, high)
		if math.Abs(along.Y()) > strip {
			area = areaAround(boundsOf([]vector{at(float64(top) - reach), at(float64(top+strip) + reach)}, width/2))
		}
		area.Min.Y, area.Max.Y = max(area.Min.Y, top), min(area.Max.Y, top+strip)
		c.paint(area, ink, func(p vector) float64 { return s.distance(p) - width/2 })
	}
}

// fill paints a convex polygon, grown by a margin.
func (c canvas) fill(corners []vector, margin float64, ink color.RGBA) {
	edges := segmentsOf(closed(corners))
	c.paint(areaAround(boundsOf(corners, margin)), ink, func(p vector) float64 {
		nearest, left := math.Inf(1), 0
		for _, edge := range edges {
			nearest = min(nearest, edge.distance(p))
			if along, to := edge.to.Sub(edge.from), p.Sub(edge.from); along.X()*to.Y() < along.Y()*to.X() {
				left++
			}
		}
		if left == 0 || left == len(edges) {
			nearest = -nearest
		}
		return nearest - margin
	})
}

func boundsOf(points []vector, margin float64) (low, high vector) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = vector{min(low.X(), p.X()), min(low.Y(), p.Y())}, vector{max(high.X(), p.X()), max(high.Y(), p.Y())}
	}
	return low.Sub(vector{margin, margin}), high.Add(vector{margin, margin})
}

func closed(corners []vector) []vector {
	return append(corners[:len(corners):len(corners)], corners[0])
}

func segmentsOf(path []vector) (segments []segment) {
	for i := 1; i < len(path); i++ {
		segments = append(segments, segment{path[i-1], path[i]})
	}
	return segments
}

// dashed cuts a path into dashes. With no gap it leaves it whole.
func dashed(path []vector, dash, gap float64) (dashes []segment) {
	if gap == 0 {
		return segmentsOf(path)
	}
	next := 0.0 // where the next dash begins, from the start of the segment
	for _, s := range segmentsOf(path) {
		length, way := s.to.Sub(s.from).Len(), heading(s.to.Sub(s.from))
		for ; next < length; next += dash + gap {
			dashes = append(dashes, segment{s.from.Add(way.Mul(max(next, 0))), s.from.Add(way.Mul(min(next+dash, length)))})
			if next+dash > length {
				break // the rest of it is on the next segment
			}
		}
		next -= length
	}
	return dashes
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 255}
}
