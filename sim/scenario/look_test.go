package scenario

import (
	"path/filepath"
	"testing"
)

func TestBuiltinModelGrowsWithTheRadius(t *testing.T) {
	for tables, want := range map[string]Look{
		"[unit.a]": {Model: "swordsman", Scale: 1},
		"[unit.a]\nbase = 'horseman'\nradius = 1.4":                  {Model: "horseman", Scale: 2},
		"[unit.a]\nmodel = 'Pedestrian'":                             {Model: "pedestrian", Scale: 2},
		"[unit.a]\n[unit.swordsman]\nradius = 1.2":                   {Model: "swordsman", Scale: 3},
		"[unit.a]\nradius = 2\nscale = 0.5":                          {Model: "swordsman", Scale: 0.5},
		"[unit.a]\nbase = 'b'\nradius = 0.2\n[unit.b]\nradius = 0.8": {Model: "swordsman", Scale: 0.5},
	} {
		want.BuiltIn, want.Clips, want.ClipSources = true, make([]string, 4), make([]Source, 4)
		wantEqual(t, firstType(t, "a", tables).Look, want)
	}
}

func TestLookIsInheritedUntilATypeNamesAModel(t *testing.T) {
	inFolder(t, map[string]string{"art/Fox.GLB": "", "wolf.gltf": ""})
	const tables = `[unit.fox]
model = 'art\Fox.GLB'
scale = 0.00254
turn = -90
stride = 1.5
impact = 0.25
clips = { idle = "Survey", Walk = 0x1 }
[unit.cub]
base = "fox"
clips.walk = "Run"
[unit.wolf]
base = "fox"
model = "wolf.gltf"
[unit.vixen]
model = "art/Fox.GLB"
`
	fox := filepath.Join("art", "Fox.GLB")
	want := Look{Model: fox, Scale: 0.00254, Turn: -90, Stride: 1.5, Impact: 0.25, Clips: []string{"Survey", "1", "", ""}, ClipSources: make([]Source, 4)}
	wantEqual(t, firstType(t, "fox", tables).Look, want)
	cub := firstType(t, "cub", tables).Look
	want.Clips[WalkRole] = "Run"
	wantEqual(t, cub, want)
	wantEqual(t, []int{cub.Source.Line, cub.ClipSources[IdleRole].Line, cub.ClipSources[WalkRole].Line}, []int{30, 35, 38})
	wantEqual(t, firstType(t, "wolf", tables).Look, lookOf("wolf.gltf", false, Source{}))
	wantEqual(t, parsed(t, duel+tables).Files, []string{fox, "wolf.gltf"})
}

func TestWrongLookIsRefusedOnce(t *testing.T) {
	inFolder(t, map[string]string{"fox.glb": "", "fox.fbx": "", "wolf.glb": ""})
	for pair, cause := range map[string]string{
		"model = 'wolf'":    `is neither a .glb or .gltf file nor a built-in unit type; did you mean "wolf.glb"?`,
		"model = 'knigt'":   `is neither a .glb or .gltf file nor a built-in unit type; did you mean "knight"?`,
		"model = 'fox.fbx'": "must be a .glb or .gltf file",
		"model = ''":        "must name a file",
		"model = 3":         "must be text in quotes",
		"scale = 0":         "must be from 0.000001 to 10000",
		"scale = 1e999":     "must be",
		"scale = nan":       "must be a finite number",
		"turn = 'east'":     "must be a number",
		"stride = -1":       "must be from 0.01 to 100 m",
		"impact = 601":      "must be from 0.001 to 600 s",
		"clips = ['Run']":   "must be a table",
		"clips.wlak = 1":    `unknown key; did you mean "walk"?`,
		"clips.walk = -1":   "must be a whole number from 0",
		"clips.walk = ''":   "must be the name of a clip",
		"clips.walk = true": "must be the name of a clip",
	} {
		t.Run(pair, func(t *testing.T) {
			wantRefused(t, duel+"[unit.a]\n"+pair+"\n[unit.b]\nbase = 'a'", "s.toml:30: unit.a."+pair+": "+cause)
		})
	}
}
