package render

import "testing"

func TestAFrameCountsEachUnitInSightOnceAtItsLevel(t *testing.T) {
	const units = 50
	s := openScene(t, field+army("a", "Red", "swordsman", units, 100, 100))
	seen := map[string]bool{}
	for distance := 4.0; distance < 2000; distance *= 2 {
		s.draw(Frame{Camera: Camera{Target: metres(100, 100), Distance: distance, Pitch: 80}})
		c, err := s.renderer.Count()()
		meshes := 0
		for _, count := range c.Meshes {
			meshes += count
		}
		if all := meshes + c.Sprites + c.Specks; err != nil || all > units || distance > 30 && all != units || (meshes > 0) != (c.Triangles > 0) {
			t.Errorf("from %v m: %+v, %v", distance, c, err)
		}
		seen["coarsest mesh"], seen["sprites"], seen["specks"] = seen["coarsest mesh"] || c.Meshes[len(c.Meshes)-1] > 0, seen["sprites"] || c.Sprites == units, seen["specks"] || c.Specks == units
	}
	if !seen["coarsest mesh"] || !seen["sprites"] || !seen["specks"] {
		t.Errorf("the levels seen are %v", seen)
	}
}
