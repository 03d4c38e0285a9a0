package scenario

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

// TimeOfDay counts thousandths of a second of the world's own clock, from midnight.
type TimeOfDay int32

// Hour and WholeDay are spans of that clock.
const (
	Hour     TimeOfDay = 3_600_000
	WholeDay           = 24 * Hour
)

// String returns the hours and the minutes, such as 06:30.
func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/Hour, t%Hour/(Hour/60)) }

// Phase is a part of the day.
type Phase uint8

// The phases, in their order.
const (
	Dawn Phase = iota
	Day
	Dusk
	Night
)

var phaseNames = []string{"dawn", "day", "dusk", "night"}

// String returns its name, such as "dusk".
func (p Phase) String() string { return phaseNames[p] }

// Phase returns the one that the time lies in. Dawn and dusk span two hours each side of an equinox's sunrise and sunset.
func (t TimeOfDay) Phase() Phase {
	switch {
	case t < 4*Hour || t >= 20*Hour:
		return Night
	case t < 8*Hour:
		return Dawn
	case t < 16*Hour:
		return Day
	}
	return Dusk
}

// WeatherKind is what the weather is during a phase.
type WeatherKind uint8

// The kinds. Clear weather is the usual one, and the others come in spells.
const (
	ClearWeather WeatherKind = iota
	SunnyWeather
	RainyWeather
)

// weatherNames has the kinds, and then the word for weather that changes.
var weatherNames = []string{"clear", "sunny", "rainy", "changing"}

// String returns its word in a scenario.
func (k WeatherKind) String() string { return weatherNames[k] }

// Season sets how high the sun climbs.
type Season uint8

// The seasons, each at its equinox or solstice.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
)

var seasonNames = []string{"spring", "summer", "autumn", "winter"}

// Sky is a scenario's day, weather and wind.
type Sky struct {
	DayLength Tick      // 0 if the clock stands still
	Time      TimeOfDay // at tick 0
	Weather   WeatherKind
	Changing  bool           // else the weather stays as it starts
	Wind      navmesh.Length // a second, on average
	WindFrom  Bearing        // on average

	// The rest is only drawn.
	Latitude float64 // degrees north
	Season   Season
	Clouds   float64 // the share of the sky that they cover in clear weather
	Fog      float64 // from 0 to 1
}

const (
	dayLengthKey            = "day_length"
	shortestDay, longestDay = one, 86_400 * one
	strongestWind           = 20 * one
)

var (
	skyKeys  = []string{dayLengthKey, "time", "weather", "wind", "wind_from", "latitude", "season", "clouds", "fog"}
	usualSky = Sky{DayLength: 1200 * TicksPerSecond, Time: 10 * Hour, Changing: true, Wind: 4 * navmesh.Metre, WindFrom: 250, Latitude: 45, Clouds: 0.4}
)

// readSky returns nil for a scenario with none. A day_length at the top of the file stands for the table's.
func readSky(top section) *Sky {
	value, dayLength := top.get("sky"), top.get(dayLengthKey)
	if !value.given() && !dayLength.given() {
		return nil
	}
	sky := usualSky
	if table, ok := value.section(skyKeys...); ok {
		if own := table.get(dayLengthKey); own.given() {
			if dayLength.given() && own.node.change == nil {
				dayLength.fail("is also given in [sky], on line %d", own.node.line)
			}
			dayLength = own
		}
		sky.readTable(table)
	}
	if length, ok := dayLength.decimal(); ok && length != (decimal{}) && (length.value < shortestDay || length.value > longestDay) {
		dayLength.fail("must be from %v to %v s, or 0 to stop the clock", shortestDay, longestDay)
	} else if ok {
		sky.DayLength = length.value.ticks()
	}
	return &sky
}

func (s *Sky) readTable(table section) {
	if time, ok := readTimeOfDay(table.get("time")); ok {
		s.Time = time
	}
	if kind, ok := table.get("weather").choice("weather", weatherNames); ok && kind <= int(RainyWeather) {
		s.Weather, s.Changing = WeatherKind(kind), false
	}
	if speed, ok := table.get("wind").number(0, strongestWind, "m/s"); ok {
		s.Wind = speed.length()
	}
	if from := readFacing(table.get("wind_from")); from != nil {
		s.WindFrom = *from
	}
	table.get("latitude").float(&s.Latitude, -90, 90, "degrees north")
	readEnum(table.get("season"), &s.Season, "season", seasonNames)
	table.get("clouds").float(&s.Clouds, 0, 1, "(a share)")
	table.get("fog").float(&s.Fog, 0, 1, "(a share)")
}

var (
	clockPattern = regexp.MustCompile(`^(\d\d?):([0-5]\d)(?::([0-5]\d))?$`)
	namedTimes   = map[string]TimeOfDay{"dawn": 6*Hour + Hour/3, "noon": 12 * Hour, "dusk": 17*Hour + 3*Hour/4, "night": 22 * Hour, "midnight": 0}
)

// readTimeOfDay reads hours, a clock's time with quotes or without, or a word.
func readTimeOfDay(value setting) (TimeOfDay, bool) {
	if !value.readable() {
		return 0, false
	}
	if kind := value.node.kind; kind == unstable.Integer || kind == unstable.Float {
		hours, ok := value.number(0, 24*one, "hours")
		return TimeOfDay(hours) * (Hour / TimeOfDay(one)) % WholeDay, ok
	}
	if time, named := namedTimes[fold(value.node.text)]; named {
		return time, true
	}
	if parts := clockPattern.FindStringSubmatch(value.node.text); parts != nil {
		var time TimeOfDay
		for i, span := range []TimeOfDay{Hour, Hour / 60, Hour / 3600} {
			count, _ := strconv.Atoi(parts[i+1]) // seconds that are left out are 0
			time += TimeOfDay(count) * span
		}
		if time <= WholeDay {
			return time % WholeDay, true
		}
	}
	value.fail(`must be a time from "00:00" to "24:00", a number of hours, or "dawn", "noon", "dusk", "night" or "midnight"`)
	return 0, false
}
