package scenario

import "testing"

const bareMap = "version = 1\nmap = { size = [40, 40] }\n"

func TestASkyIsReadWholeOrFromItsDayAlone(t *testing.T) {
	wantEqual(t, parsed(t, bareMap).Sky, nil)
	wantEqual(t, *parsed(t, bareMap+"[sky]").Sky, usualSky)
	wantEqual(t, parsed(t, bareMap+"day_length = 60").Sky.DayLength, 1200)
	wantEqual(t, *parsed(t, bareMap+`[sky]
day_length = 0
time = 5.25
weather = "Rainy"
wind = 7.5
wind_from = "north-east"
latitude = -33.9
season = "winter"
clouds = 1
fog = 0.5`).Sky, Sky{Time: 5*Hour + Hour/4, Weather: RainyWeather, Wind: 7500, WindFrom: 45, Latitude: -33.9, Season: Winter, Clouds: 1, Fog: 0.5})
}

func TestATimeOfDayIsReadInEachOfItsForms(t *testing.T) {
	s := parsed(t, bareMap)
	for value, want := range map[string]string{
		`"18:30"`: "18:30", "18:30": "18:30", "6:05": "06:05", "18:30:00": "18:30", "18.5": "18:30", "24": "00:00", `"24:00"`: "00:00", "Noon": "12:00",
	} {
		changed, err := s.With(Change{"sky.time", value})
		if err != nil || changed.Sky.Time.String() != want {
			t.Errorf("%s is not read as %s: %v", value, want, err)
		}
	}
}

func TestABadSkyIsRefusedByItsKey(t *testing.T) {
	for text, fault := range map[string]string{
		"day_length = 0.5":                     "day_length = 0.5: must be from 1 to 86400 s, or 0 to stop the clock",
		"day_length = 9\nsky.day_length = 9":   "day_length = 9: is also given in [sky], on line 4",
		`weather = "rainy"`:                    `weather = "rainy": unknown key here; it belongs under [sky]`,
		`sky.weather = "rain"`:                 `sky.weather = "rain": unknown weather; did you mean "rainy"?`,
		`sky.time = "24:01"`:                   `sky.time = "24:01": must be a time from`,
		"sky.time = 1830":                      "sky.time = 1830: must be from 0 to 24 hours",
		"sky.time = 2026-06-21T18:30:00+02:00": "sky.time = 2026-06-21T18:30:00+02:00: must be a time from",
		"sky.wind = -1":                        "sky.wind = -1: must be from 0 to 20 m/s",
		"sky.latitude = 91":                    "sky.latitude = 91: must be from -90 to 90",
		"sky = true":                           "sky = true: must be a table",
	} {
		_, err := Parse("a.toml", []byte(bareMap+text))
		wantFaults(t, err, "a.toml:3: "+fault)
	}
}

func TestOnlyASkyBringsLampsChimneysAndWindToTheEmitters(t *testing.T) {
	underSky, err := shipped().emittersUnderSky()
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range parsed(t, bareMap).Particles.Emitters {
		if e.Wind != 0 || e.Cause > OnStrike {
			t.Errorf("with no sky there is %+v", e)
		}
	}
	s, err := parsed(t, bareMap+"[sky]").With(Change{"emitter.lamp.light", "5"})
	if err != nil {
		t.Fatal(err)
	}
	lamp := s.Particles.Emitters[len(underSky)-1]
	if lamp.Cause != OnLamp || lamp.Light != 5 {
		t.Errorf("the last emitter is %+v", lamp)
	}
}
