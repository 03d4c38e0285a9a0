package scenario

import (
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

const settlers = `version = 1
nation = [{ name = "Red" }]
building = [{ nation = "Red", unit = "castle", at = [500, 500] }]
`

func TestGeneratedLodesLieWithinReachAndKeepOffRoadsAndPlantedWoods(t *testing.T) {
	e := parsed(t, settlers+`map = { size = [9000, 9000], generate = { forest = 1, lakes = 0, rivers = 0, deposits = 200 } }
economy.reach = 200
paint = [{ terrain = "road", rectangle = [300, 400, 700, 420] }]
forest = [{ rectangle = [600, 600, 640, 640], amount = 7 }]`).Economy
	planted, found := map[navmesh.Point]bool{}, map[ResourceID]int{}
	for _, lode := range e.Lodes {
		planted[groveOf(lode.At)] = planted[groveOf(lode.At)] || lode.Amount == 7
	}
	for _, lode := range e.Lodes {
		x, y := lode.At.X.Metres(), lode.At.Y.Metres()
		if found[lode.Resource]++; min(x, y) < 300 || max(x, y) > 700 || y > 399 && y < 421 || planted[groveOf(lode.At)] != (lode.Amount == 7) || !e.Claims.Has(lode.At) {
			t.Fatalf("there is %+v", lode)
		}
	}
	if len(found) != 3 || found[Lumber] < 2000 || e.Claims.Has(millimetres(800_000, 500_000)) {
		t.Errorf("there are %v of each resource, or the reach is too long", found)
	}
}

func TestAllOfASmallMapIsWithinReach(t *testing.T) {
	e := parsed(t, settlers+"map = { size = [1500, 600], generate = true }\n[economy]").Economy
	wantEqual(t, e.Claims.Has(millimetres(1_499_000, 1000)), true)
}

func TestAReachNeedsGeneratedGroundAndALimit(t *testing.T) {
	wantRefused(t, settlers+"map.size = [900, 900]\neconomy.reach = 200", "s.toml:5: economy.reach = 200: is how far generated")
	wantRefused(t, settlers+"map = { size = [900, 900], generate = true }\neconomy.reach = 5000", "s.toml:5: economy.reach = 5000: must be")
}

func TestGeneratedLodesKeepOffTheSeasOfProvinces(t *testing.T) {
	s := parsed(t, settlers+`map = { size = [1000, 1000], generate = { forest = 1, lakes = 0, rivers = 0 } }
provinces = { count = 12, sea = 0.5 }
economy = {}
province = [{ at = [500, 500], owner = "Red" }]`)
	painting := s.Map.Painting()
	for _, lode := range s.Economy.Lodes {
		if painting.Clears(lode.At) {
			t.Fatalf("there is %+v", lode)
		}
	}
	wantEqual(t, len(s.Economy.Lodes) > 1000 && len(s.Map.Paints) > 0, true)
}
