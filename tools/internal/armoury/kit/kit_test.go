package kit

import (
	"math"
	"testing"
)

func TestLimbReachesItsGoalWithItsJointTowardsThePole(t *testing.T) {
	for _, fold := range []Fold{Knee, Elbow} {
		m := New("limb")
		body := m.Bone("body", nil, Vec{0, 1, 0})
		l := m.Limb("leg", body, fold, Vec{0, 1, 0}, Vec{0, 0.5, 0.1}, Vec{})
		p := make(Pose, 4)
		p.Set(body, Placed(body.At, Vec{}))
		goal := Vec{0, 0.4, 0.3}
		p.Reach(l, Placed(goal, Vec{}), Vec{1, 0, 0})
		if got := p.Carry(l.Lower, l.End.At); got.Sub(goal).Len() > 1e-9 {
			t.Errorf("fold %v: the limb ends at %v, want %v", fold, got, goal)
		}
		if got := p.Carry(l.Upper, l.Lower.At); got.Sub(p.Of(l.Lower).At).Len() > 1e-9 || got.X() < 0.3 {
			t.Errorf("fold %v: the upper bone ends at %v, and the lower starts at %v", fold, got, p.Of(l.Lower).At)
		}

		p.Reach(l, Placed(Vec{0, 1, 5}, Vec{}), Vec{0, 1, 0})
		if got := p.Of(l.End).At; got.Sub(Vec{0, 1, 1.02}).Len() > 0.01 {
			t.Errorf("fold %v: stretching for a far goal, it ends at %v", fold, got)
		}
	}
}

func TestControlsPassThroughTheirOwnKeysWithoutOvershooting(t *testing.T) {
	start := Stance{"hand": {1, 0, 0}, "foot": {7, 0, 0}}
	keys := []Key{{0.1, Stance{"hand": {4, 0, 0}}}, {0.3, Stance{"head": {2, 0, 0}}}, {0.8, Stance{"hand": {5, 0, 0}}}}
	for share, want := range map[float64]float64{0: 1, 0.1: 4, 0.8: 5, 1: 5} {
		if got := Play(start, keys, share); got["hand"].X() != want || got["foot"].X() != 7 {
			t.Errorf("at %v: %v, want the hand at %v and the foot at 7", share, got, want)
		}
	}
	for share := 0.11; share < 0.8; share += 0.01 {
		if x := Play(start, keys, share)["hand"].X(); x < 4 || x > 5 {
			t.Errorf("at %v the hand is at %v, outside its keys", share, x)
		}
	}
	if end := PlayAndReturn(start, keys, 1); end["hand"].X() != 1 || end["head"].X() != 0 {
		t.Errorf("it returns to %v", end)
	}
}

func TestShapesFaceOutwardWhicheverWayTheyAreDrawn(t *testing.T) {
	for _, end := range []float64{2, -2} {
		m := New("box")
		m.Attach(m.Bone("root", nil, Vec{}), Box().Paint(Paint("white", 0xffffff)).Round(-end, 1).Round(end, 1))
		for _, v := range m.meshes[0].vertices {
			if v.normal.Dot(v.at) <= 0 {
				t.Errorf("drawn towards %v: the normal at %v is %v", end, v.at, v.normal)
			}
		}
	}
}

func TestSmoothShapesShareTheirVertices(t *testing.T) {
	m := New("dome")
	m.Attach(m.Bone("root", nil, Vec{}), Tube(8).Paint(Paint("white", 0xffffff)).Round(0, 1).Dome(1, 3))
	if got := len(m.meshes[0].vertices); got != 3*8+1 {
		t.Errorf("three rings of eight and a tip have %d vertices", got)
	}
}

func TestPaintIsLinear(t *testing.T) {
	if got := Paint("orange", 0xff8000).Color; math.Abs(got.X()-1) > 1e-9 || math.Abs(got.Y()-0.2159) > 1e-4 || got.Z() != 0 {
		t.Errorf("got %v", got)
	}
}
