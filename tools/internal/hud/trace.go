package hud

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Shade lies under a mark, so that it shows on any ground.
var Shade = color.NRGBA{A: 150}

// Line joins points of the screen, over a shade.
func (g *Game) Line(width float64, c color.NRGBA, points ...ui.Point) {
	g.UI.Stroke(width+1.5, ui.Faded(Shade, 0.7*float64(c.A)/255), points...)
	g.UI.Stroke(width, c, points...)
}

// Project returns the stretches of a way that are before the camera, over any hills.
func (g *Game) Project(way ...navmesh.Point) (stretches [][]ui.Point) {
	const mostPieces, pieceMetres = 32, 4
	var stretch []ui.Point
	for i := 1; i < len(way); i++ {
		from, pieces := metric.Metres(way[i-1]), 1
		leg := metric.Metres(way[i]).Sub(from)
		_, fromSeen := g.ScreenAt(way[i-1])
		if _, toSeen := g.ScreenAt(way[i]); !fromSeen || !toSeen || g.Scenario().Map.HasRelief() {
			pieces = int(math.Min(leg.Len()/pieceMetres+1, mostPieces))
		}
		for n := min(len(stretch), 1); n <= pieces; n++ {
			if at, seen := g.ScreenAt(g.OnMap(metric.Point(from.Add(leg.Mul(float64(n) / float64(pieces)))))); seen {
				stretch = append(stretch, at)
			} else if stretch != nil {
				stretches, stretch = append(stretches, stretch), nil
			}
		}
	}
	return append(stretches, stretch)
}

// Trace draws a way on the ground.
func (g *Game) Trace(width float64, c color.NRGBA, way ...navmesh.Point) {
	for _, stretch := range g.Project(way...) {
		g.Line(width, c, stretch...)
	}
}

// Badge says what a click would do. It lies above the cursor, since tips lie below it.
func (g *Game) Badge(icon ui.Icon, tint color.NRGBA, label string) {
	const side, widest = 22, 260
	u := g.UI
	plate := ui.Rect{X: u.Cursor.X + 12, Y: max(u.Cursor.Y-side-2, 0), W: side, H: side}
	if label != "" {
		plate.W += min(u.Width(label, ui.Small)+1, widest) + ui.Margin
	}
	plate.X = min(plate.X, u.Screen.W-plate.W)
	u.Fill(plate, side/2, ui.Faded(ui.Backing, 0.85))
	u.Icon(ui.Rect{X: plate.X, Y: plate.Y, W: side, H: side}.Inset(4), icon, tint)
	u.Text(ui.Rect{X: plate.X + side, Y: plate.Y, W: plate.W - side - ui.Margin, H: side}, label, ui.Style{Size: ui.Small})
}
