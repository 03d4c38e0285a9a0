package scenario

import (
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func generating(t *testing.T, keys string) string {
	t.Helper()
	return edited(t, "[map]", "[map]\n"+keys)
}

func TestGeneratedGroundTakesItsKeysOrItsDefaults(t *testing.T) {
	usual := navmesh.DefaultLandscape()
	for keys, want := range map[string]*navmesh.Landscape{
		"generate = false": nil, "generate = true": &usual, "generate = {}": &usual,
		"generate = { seed = 7, hills = 40.5, spread = 300, cliffs = 1, forest = 0.25, lakes = 0, rivers = 0, fords = 250, sea = ['North', 'west'], deposits = 3 }": {
			Seed: 7, Hills: 40_500, Spread: 300_000, Cliffs: 1000, Forest: 250, Fords: 250_000, Sea: navmesh.NorthEdge | navmesh.WestEdge, Deposits: 3,
		},
	} {
		s := parsed(t, generating(t, keys))
		if wantEqual(t, s.Map.Landscape, want); (s.Rockfall > 0) != (want != nil) {
			t.Errorf("with %s, rocks have a strength of %v", keys, s.Rockfall)
		}
	}
	for keys, want := range map[string]Points{"generate.rocks = 12.5": 12_500, "generate.rocks = 0": 0, "generate.cliffs = 0": 0} {
		wantEqual(t, parsed(t, generating(t, keys)).Rockfall, want)
	}
}

func TestWrongRecipeIsRefused(t *testing.T) {
	for keys, fault := range map[string]string{
		"generate = 7":               "map.generate = 7: must be true, or a table",
		"generate.hill = 9":          `map.generate.hill = 9: unknown key; did you mean "hills"?`,
		"generate.hills = 0":         "map.generate.hills = 0: must be from 2 to 2000 m",
		"generate.forest = 30":       "map.generate.forest = 30: must be from 0 to 1 of the map",
		"generate.rivers = 3":        "map.generate.rivers = 3: is how far apart they are",
		"generate.sea = 'nort'":      "map.generate.sea = 'nort': ",
		"generate.seed = -1":         "map.generate.seed = -1: ",
		"generate.deposits = 10_000": "map.generate.deposits = 10_000: ",
	} {
		t.Run(keys, func(t *testing.T) { wantRefused(t, generating(t, keys), "s.toml:4: "+fault) })
	}
}

func TestTheTerrainsOfReliefCanBeChangedOnlyWhereThereIsAny(t *testing.T) {
	const terrains = "\n[terrain.cliff]\nland = 0.1\n[terrain.bridge]\nwater = 1\n"
	hilly, flat := parsed(t, generating(t, "generate = true")+terrains).Map.Terrains, parsed(t, generating(t, "")+terrains).Map.Terrains
	if hilly[navmesh.Cliff].Paces[navmesh.Land] != 100 || len(hilly) != 11 || len(flat) != 7 {
		t.Errorf("the terrains are %v with relief, and %v without", hilly, flat)
	}
}
