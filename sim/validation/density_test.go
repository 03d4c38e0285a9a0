package validation

import (
	"fmt"
	"math"
	"testing"
)

// weidmann returns the speed of pedestrians in m/s, at a density in people/m².
func weidmann(density float64) float64 {
	const free, standstill, gamma = 1.34, 5.4, 1.913
	return free * (1 - math.Exp(-gamma*(1/density-1/standstill)))
}

// stream fills 80 m of a corridor to a density and sends everyone along it. It returns the density
// and speed that it finds in a stretch that neither end of the crowd disturbs, once they have settled.
func stream(t *testing.T, density float64) (found, speed float64) {
	const length, width, settled, end = 80, 4, 6, 16
	stretch := box{30, 0, 60, width}
	rows := math.Round(width * math.Sqrt(density))
	columns := math.Round(density * length * width / rows)
	s := scene{size: point{length + 150, width}, unit: "pedestrian"}
	s.send(scatter(box{0, 0, length, width}, int(columns), int(rows), min(length/columns, width/rows)/2-0.2), 150, 0)
	frames := s.shoot(t, end, nil).frames[settled*samplesPerSecond:]
	var seen, walked float64
	for n, next := range frames[1:] {
		for i, p := range frames[n] {
			if stretch.holds(p) {
				seen, walked = seen+1, walked+next[i].x-p.x
			}
		}
	}
	return seen / float64(len(frames)-1) / (stretch[2] - stretch[0]) / width, walked / seen * samplesPerSecond
}

func TestSpeedFallsWithDensityAsWeidmannsCurveDoes(t *testing.T) {
	var measured []point
	for _, density := range []float64{0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4} {
		found, speed := stream(t, density)
		report(t, fmt.Sprint(density), "%.2f at %.2f people/m²", speed, found)
		if !(math.Abs(found-density) <= density/10 && math.Abs(speed-weidmann(found)) <= 0.2) {
			t.Errorf("filled to %v people/m², they walk at %.2f m/s at %.2f, and the curve has %.2f m/s", density, speed, found, weidmann(found))
		}
		measured = append(measured, point{found, speed})
	}
	plotSpeeds(t, measured)
}

func plotSpeeds(t *testing.T, measured []point) {
	place := func(density, speed float64) point { return point{60 + 100*density, 310 - 180*speed} }
	var d drawing
	label := func(p point, anchor, text string) {
		d.add(`<text x="%.0f" y="%.0f" text-anchor="%s">%s</text>`, p.x, p.y, anchor, text)
	}
	var curve []point
	var upper, lower string
	for step := 1; step <= 54; step++ {
		density := float64(step) / 10
		curve = append(curve, place(density, weidmann(density)))
		if above, below := place(density, weidmann(density)+0.2), place(density, max(weidmann(density)-0.2, 0)); density >= 0.5 && density <= 4 {
			upper, lower = fmt.Sprintf("%s%.1f,%.1f ", upper, above.x, above.y), fmt.Sprintf("%.1f,%.1f %s", below.x, below.y, lower)
		}
	}
	d.add(`<polygon points="%s%s" fill="#d5dfee"/>`, upper, lower)
	for step := range 4 {
		speed := float64(step) / 2
		d.line([]point{place(0, speed), place(5.5, speed)}, "#999", 0.5)
		label(place(-0.08, speed-0.025), "end", fmt.Sprint(speed))
	}
	for step := range 6 {
		d.line([]point{place(float64(step), 0), place(float64(step), 1.5)}, "#999", 0.5)
		label(place(float64(step), -0.1), "middle", fmt.Sprint(step))
	}
	d.line(curve, partyColours[1], 2)
	for _, m := range measured {
		p := place(m.x, m.y)
		d.add(`<circle cx="%.1f" cy="%.1f" r="4.5" fill="%s"/>`, p.x, p.y, partyColours[0])
	}
	label(place(2.75, -0.21), "middle", "Density, people/m²")
	label(place(-0.4, 1.6), "start", "Speed, m/s")
	label(place(5.5, 1.6), "end", "Dots: Myriad. Line: Weidmann, with 0.2 m/s either side")
	d.publish(t, "density", box{0, 0, 640, 360}, 360)
}
