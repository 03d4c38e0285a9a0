package formation

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestBearingsRunClockwiseFromNorth(t *testing.T) {
	for bearing := range scenario.Bearing(360) {
		sin, cos := math.Sincos(float64(bearing) * math.Pi / 180)
		want := navmesh.Point{X: navmesh.Length(math.Round(sin * FacingLength)), Y: navmesh.Length(math.Round(-cos * FacingLength))}
		if got := Direction(bearing); got != want {
			t.Errorf("%d° is %v, want %v", bearing, got, want)
		}
	}
}

func TestDirectionBetweenPointsIsTheSameNearAndFar(t *testing.T) {
	for to, bearing := range map[navmesh.Point]scenario.Bearing{
		{}: 0, {X: 1}: 90, {X: -1, Y: 1}: 225, {X: 64_000_000, Y: -64_000_000}: 45, {Y: math.MaxInt32}: 180,
	} {
		if got := Toward(navmesh.Point{}, to); got != Direction(bearing) {
			t.Errorf("toward %v is %v, want %d°", to, got, bearing)
		}
	}
}

func TestTheRightOfAFormationFacingEastIsSouth(t *testing.T) {
	if got := OnMap(navmesh.Point{X: 2, Y: 30}, navmesh.Point{X: 100, Y: 100}, Direction(90)); got != (navmesh.Point{X: 130, Y: 102}) {
		t.Errorf("got %v", got)
	}
}
