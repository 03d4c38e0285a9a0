package builtin_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestBuildingsFillTheirGroundAndReachTheirHeight(t *testing.T) {
	eachModel(t, isBuilding, func(t *testing.T, f figure) {
		points := f.at(idle, 0)
		if low, high := extent(points, 1); mgl32.Abs(low+1.5) > 0.01 || mgl32.Abs(high-f.Height) > 0.1 {
			t.Errorf("it runs from %.2f to %.2f m up; want from -1.5 to %.2f", low, high, f.Height)
		}
		const overhead = 3 // above this, eaves and sails may overhang
		near := slices.DeleteFunc(points, func(p mgl32.Vec3) bool { return p.Y() > overhead })
		for axis, side := range map[int]float32{0: f.Width, 2: f.Depth} {
			if low, high := extent(near, axis); mgl32.Abs(low+side/2) > 0.1 || mgl32.Abs(high-side/2) > 0.1 {
				t.Errorf("on axis %d it runs from %.2f to %.2f, for a side of %.2f m", axis, low, high, side)
			}
		}
	})
}

func TestBuildingsIdleInALoopFromWhichTheyFall(t *testing.T) {
	eachModel(t, isBuilding, func(t *testing.T, f figure) {
		if gap := max(farthest(f.at(idle, 1), f.at(idle, 0)), farthest(f.at(collapse, 0), f.at(idle, 0))); gap > 0.001 {
			t.Errorf("a clip is %.3f m out", gap)
		}
	})
}

func TestEachStageIsWorseAndOnlyTheLastIsLow(t *testing.T) {
	const stages, rubble, barrier = 4, 0.85, 2
	eachModel(t, isBuilding, func(t *testing.T, f figure) {
		standing := len(f.Vertices)
		for stage := range stages + 1 {
			points := f.at(collapse, float64(stage)/stages)
			left := len(slices.DeleteFunc(slices.Clone(points), func(p mgl32.Vec3) bool { return p.Y() < rubble }))
			low, high := extent(points, 1)
			if left >= standing || low < -1.51 || stage < stages && high < barrier || stage == stages && high > rubble {
				t.Errorf("at stage %d, %d vertices stand after %d, and it runs from %.2f to %.2f m up", stage, left, standing, low, high)
			}
			standing = left
		}
	})
}
