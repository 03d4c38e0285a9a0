package scenario

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/navmesh"
)

// unitField is a key of [unit.NAME], with its range and its place in a UnitType.
type unitField struct {
	key         string
	unit        string
	least, most milli
	whole       bool
	set         func(*UnitType, milli) // nil for one that only the rules read
}

const (
	tickTime    = one / TicksPerSecond
	longestTime = 600 * one
)

func (m milli) ticks() Tick            { return Tick(m.in(tickTime)) }
func (m milli) length() navmesh.Length { return navmesh.Length(m) }

var unitFields = slices.Concat(bodyFields, careerFields, weaponFields, structureFields, fuelFields, spiritFields, tradeFields, talentFields)

var bodyFields = []unitField{
	{"mover", "", 0, 2, false, func(t *UnitType, v milli) { t.Mover = navmesh.Mover(v) }},
	{"height", "m", one / 10, 60 * one, false, func(t *UnitType, v milli) { t.Height = v.length() }},
	{"radius", "m", one / 10, 8 * one, false, func(t *UnitType, v milli) { t.Radius = v.length() }},
	{"mass", "kg", one, 60_000 * one, false, func(t *UnitType, v milli) { t.Mass = int(v.in(one)) }},
	{"speed", "m/s", 0, 30 * one, false, func(t *UnitType, v milli) { t.Speed = v.length() }},
	{"acceleration", "m/s²", one / 10, 100 * one, false, func(t *UnitType, v milli) { t.Acceleration = v.length() }},
	{"turn_rate", "degrees/s", one, 3600 * one, false, func(t *UnitType, v milli) { t.TurnRate = int(v.in(one)) }},
	{"headway", "s", 0, 2 * one, false, func(t *UnitType, v milli) { t.Headway = time.Duration(v) * time.Millisecond }},
	{"health", "points", 1, 1_000_000 * one, false, func(t *UnitType, v milli) { t.Health = Points(v) }},
	{"heal", "points/s", -10_000 * one, 10_000 * one, false, func(t *UnitType, v milli) { t.Heal = Points(v) }},
	{"strength", "points", 0, 1_000_000 * one, false, func(t *UnitType, v milli) { t.Strength = Points(v) }},
	{"defence", "points", 0, 1_000_000 * one, false, func(t *UnitType, v milli) { t.Defence = Points(v) }},
	{"search", "m", 0, 60 * one, false, func(t *UnitType, v milli) { t.Search = v.length() }},
	{"max_attackers", "units", one, 32 * one, true, func(t *UnitType, v milli) { t.MaxAttackers = int(v.in(one)) }},
	{"patience", "s", 0, longestTime, false, func(t *UnitType, v milli) { t.Patience = v.ticks() }},
	{"inner_reach", "m", 0, 10 * one, false, func(t *UnitType, v milli) { t.InnerReach = v.length() }},
	{"outer_reach", "m", 0, 10 * one, false, func(t *UnitType, v milli) { t.OuterReach = v.length() }},
	{"blow_wait", "s", tickTime, longestTime, false, func(t *UnitType, v milli) { t.BlowWait = v.ticks() }},
	{"blow_delay", "s", 0, longestTime, false, func(t *UnitType, v milli) { t.BlowDelay = v.ticks() }},
	{"corpse_time", "s", 0, longestTime, false, func(t *UnitType, v milli) { t.CorpseTime = v.ticks() }},
	{"sink_time", "s", 0, longestTime, false, func(t *UnitType, v milli) { t.SinkTime = v.ticks() }},
}

const (
	baseKey  = "base"
	costKey  = "cost"
	tagsKey  = "tags" // a list, by which technologies select types
	moverKey = "mover"
)

var moverNames = []string{navmesh.Land: "land", navmesh.Water: "water", navmesh.Air: "air"}

// fieldWords has the choices of each field that is a word. Such a field is kept among the numbers as its word's place.
var fieldWords = map[string][]string{moverKey: moverNames, missileLookKey: missileLookNames, missilePrefersKey: missilePrefersNames}

// orderedFields are the pairs of fields in which the first may not exceed the second.
var orderedFields = [][2]string{{"inner_reach", "outer_reach"}, {"blow_delay", "blow_wait"}}

func (f unitField) read(value setting) (milli, bool) {
	if f.whole {
		count, ok := value.whole(int(f.least/one), int(f.most/one))
		return milli(count) * one, ok
	}
	return value.number(f.least, f.most, f.unit)
}

func (f unitField) admits(value milli) bool {
	return value >= f.least && value <= f.most && (!f.whole || value%one == 0)
}

func (f unitField) bounds() string {
	if f.whole {
		return fmt.Sprintf("a whole number from %v to %v", f.least, f.most)
	}
	return fmt.Sprintf("from %v to %v %s", f.least, f.most, f.unit)
}

var unitFieldsByKey = sync.OnceValue(func() map[string]unitField {
	byKey := map[string]unitField{}
	for _, f := range unitFields {
		byKey[f.key] = f
	}
	return byKey
})

func unitFieldNamed(key string) (unitField, bool) {
	f, found := unitFieldsByKey()[key]
	return f, found
}

func isListField(key string) bool {
	return key == tagsKey || key == abilitiesKey || key == trainsKey || key == skillsKey
}

func isEngineField(key string) bool {
	_, stat := unitFieldNamed(key)
	return stat || isListField(key)
}

// stats holds the fields that the engine reads, by key. One that is at fault is absent.
// Under abilities it has a bit for each that the type lacks, if it lacks any.
type stats map[string]milli

func (s stats) unitType(name string) UnitType {
	t := UnitType{Name: name}
	for _, field := range unitFields {
		if field.set != nil {
			field.set(&t, s[field.key])
		}
	}
	t.Talent.Skills = skillsIn(s[skillsKey])
	t.withhold(s[abilitiesKey])
	t.fitStructure()
	return t
}
