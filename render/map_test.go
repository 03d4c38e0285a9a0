package render

import (
	"image"
	"math"
	"testing"
)

func TestMapKeepsToItsAreaAndRefusesAViewWithNoScale(t *testing.T) {
	s := openScene(t, "map.size = [100, 100]\nmap.walls = [[40, 40, 60, 60]]\n")
	m, err := s.renderer.NewMap()
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	view := MapView{Area: image.Rect(10, 20, 50, 60), Centre: metres(50, 50), Bearing: 45, Boldness: 1}
	for _, view.Scale = range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if m.Draw(view) == nil {
			t.Errorf("a scale of %v was drawn", view.Scale)
		}
	}
	before := s.look(metres(15, 15), 10)
	view.Scale = 1
	if err := m.Draw(view); err != nil {
		t.Fatal(err)
	}
	after, err := s.renderer.Picture()
	if err != nil {
		t.Fatal(err)
	}
	if wall := after.RGBAAt(30, 40); wall.B < 150 {
		t.Errorf("the wall is %v", wall)
	}
	for i := range side * side {
		if at := image.Pt(i%side, i/side); !at.In(view.Area) && after.At(at.X, at.Y) != before.At(at.X, at.Y) {
			t.Fatalf("it painted %v", at)
		}
	}
}
