package scenario

import "testing"

const threeCameras = `[[camera]]
name = "Tower"
at = [10, 20]
bearing = "south-west"
[[camera]]
name = "crane"
pitch = 25.5
keys = [
  { tick = 10, at = [1, 2], distance = 30 },
  { tick = 50, bearing = -22.5 },
  { tick = 90, at = [3, 4], field = 20 },
]
[[camera]]
name = "chase"
follow = "East"
`

func TestCamerasHaveDefaultsAndKeysCarryOver(t *testing.T) {
	wantEqual(t, parsed(t, duel+threeCameras).Cameras, []Camera{
		{Name: "Tower", Kind: KeyedCamera, Keys: []CameraKey{{0, Viewpoint{millimetres(10_000, 20_000), 60, 225, 40, 40}}}},
		{Name: "crane", Kind: KeyedCamera, Keys: []CameraKey{
			{10, Viewpoint{millimetres(1000, 2000), 30, 0, 25.5, 40}},
			{50, Viewpoint{millimetres(1000, 2000), 30, 337.5, 25.5, 40}},
			{90, Viewpoint{millimetres(3000, 4000), 30, 337.5, 25.5, 20}},
		}},
		{Name: "chase", Kind: FollowingCamera, Army: 1, Keys: []CameraKey{{0, Viewpoint{Pitch: 40, Field: 40}}}},
	})
}

func TestCameraIsFoundByNameOrByDefault(t *testing.T) {
	for _, test := range [][3]string{
		{"", "", "auto"}, {"default = false", "", "auto"}, {"default = true", "", "chase"},
		{"default = true", "AUTO", "auto"}, {"", "above", "above"}, {"", "tower", "Tower"},
	} {
		if got, err := parsed(t, duel+threeCameras+test[0]).CameraNamed(test[1]); err != nil || got.Name != test[2] {
			t.Errorf("%q: got %v, %v", test, got, err)
		}
	}
	_, err := parsed(t, duel+threeCameras).CameraNamed("crain")
	if want := "unknown camera; the choices are Tower, crane, chase, auto, above"; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
	_, err = parsed(t, duel+threeCameras).CameraNamed("cran")
	if want := `unknown camera; the choices are Tower, crane, chase, auto, above; did you mean "crane"?`; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestWrongCameraIsRefusedOnce(t *testing.T) {
	const at, another = "at = [1, 1]\n", "[[camera]]\nat = [1, 1]\n"
	for keys, fault := range map[string]string{
		"":                                       "29: camera.at: is missing; a camera needs at, keys or follow",
		"at = [900, 1]":                          "31: camera.at = [900, 1]: is off the map",
		"folow = 'west'":                         `31: camera.folow = 'west': unknown key; did you mean "follow"?`,
		"follow = 'wset'":                        `31: camera.follow = 'wset': unknown army; did you mean "west"?`,
		at + "follow = 'west'":                   "31: camera.at = [1, 1]: a camera has at or follow, not both",
		at + "pitch = 0":                         "32: camera.pitch = 0: must be from 1 to 90 degrees below the horizon",
		at + "distance = '9'":                    "32: camera.distance = '9': must be a number, without quotes",
		at + "field = 180":                       "32: camera.field = 180: must be from 1 to 120 degrees",
		at + "bearing = 'nroth'":                 `32: camera.bearing = 'nroth': unknown point of the compass; did you mean "north"?`,
		at + "default = 'yes'":                   "32: camera.default = 'yes': must be true or false",
		at + another:                             "32: camera.name: is missing",
		at + another + "name = 'A'":              "34: camera.name = 'A': another camera has this name, on line 30",
		at + another + "name = 'Above'":          "34: camera.name = 'Above': every scenario has a camera of this name",
		"keys = []":                              "31: camera.keys = []: must have at least one key",
		"keys = 3":                               "31: camera.keys = 3: must be a list",
		"keys = [3, {tick = 1}]":                 "31: camera.keys = 3: must be a table",
		"keys = [{at = [1, 1]}]":                 "31: camera.keys.tick: is missing",
		"keys = [{tick = 0}, {tick = 1}]":        "31: camera.keys.at: is missing",
		at + "keys = [{tick = 0, distnace = 3}]": `32: camera.keys.distnace = 3: unknown key; did you mean "distance"?`,
		at + "[[camera.keys]]\ntick = 5\n[[camera.keys]]\ntick = 5":       "35: camera.keys.tick = 5: must be later than the key before, at tick 5",
		at + "default = true\n" + another + "name = 'b'\ndefault = true":  "36: camera.default = true: another camera is the default, on line 32",
		"follow = 'west'\nkeys = [{tick = 0}, {tick = 9, distance = 20}]": "32: camera.keys.distance = 20: the first key has no distance",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+"[[camera]]\nname = 'a'\n"+keys, "s.toml:"+fault) })
	}
}
