package scenario

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	defaultSpecies  = "default"
	ownKind         = "kin"
	maxRoom         = 1000
	widestTerritory = 120 * one
	longestLife     = 1000 * one
	farthestSense   = 60 * one
	fastestAnimal   = 30 * one
)

var speciesKeys = []string{
	baseKey, "body", "ambient", "swims", "burrows", "raids", "scavenges", "health", "food", "water", "hunger", "thirst", "diet", "mouthful",
	"meat", "carcass", "life", "growth", "gestation", "incubation", "litter", "speeds", "stamina", "ceiling", "active", "active_sunny",
	"active_rainy", "sluggish", "sight", "field_of_view", "hearing", "noise", "showiness", "wariness", "reach", "bite", "territory",
	"room", "males", "females", "care", "friends", "guards", "resents", "quarrels", "fewest", "most", "behaviour", "transitions",
}

// bestiary holds every species and tree that a scenario may use.
type bestiary struct {
	*directory
	lineages []lineage
	plants   *directory
	grove
}

func readBestiary(top, builtin section, plants *directory) *bestiary {
	b := &bestiary{plants: plants, grove: readGrove(top.get("tree"), builtin.get("tree"))}
	b.directory, b.lineages = readLineages("species", top.get("species"), builtin.get("species"), defaultSpecies, speciesKeys)
	delete(b.entries, defaultSpecies)
	for _, l := range b.lineages {
		if _, taken := plants.entries[fold(l.name)]; l.declared && (taken || fold(l.name) == ownKind) {
			l.tables[0].fail("a species cannot have the name of a plant, or be called %s", ownKind)
		}
	}
	return b
}

func (w *warden) readSpecies(l lineage, count int) (Species, ecology.Species) {
	species := Species{Name: l.name, Body: w.readBody(l), Ambient: l.get("ambient").isTrue(), Count: count}
	rules := ecology.Species{Fewest: count / 20, Most: max(2*count, 40)}
	if most, ok := l.get("most").whole(1, maxAnimals); ok {
		rules.Most, rules.Fewest = most, min(rules.Fewest, most)
	}
	if fewest, ok := l.get("fewest").whole(0, maxAnimals); ok && fewest > rules.Most {
		l.blame("the fewest must be no more than the most, which is twice those of its herds unless it is given", "fewest", "most")
	} else if ok {
		rules.Fewest = fewest
	}
	if species.Ambient {
		rules.Most = max(count, rules.Fewest)
	}
	// A quarter more leaves room for carcasses, and whole workgroups keep the species apart.
	species.Slots = (max(rules.Most, count)*5/4 + 64) &^ 31

	b := &rules.Breed
	b.Slots, b.Radius, b.Habits = uint32(species.Slots), int32(species.Body.Radius), readHabits(l, species.Body)
	readSenses(l, b)
	readPaces(l, b)
	w.readLife(l, b)
	w.readNeeds(l, b)
	w.readSociety(l, b)
	for kind, key := range [...]string{ClearWeather: "active", SunnyWeather: "active_sunny", RainyWeather: "active_rainy"} {
		if rules.Active[kind] = rules.Active[ClearWeather]; l.get(key).given() {
			rules.Active[kind] = uint8(l.get(key).bits("phase", phaseNames))
		}
	}
	rules.Sluggish = uint8(l.get("sluggish").bits("weather", weatherNames[:RainyWeather+1]))
	if count > 0 && !species.Ambient {
		w.warnOfDoom(l.name, rules)
	}
	return species, rules
}

// warnOfDoom tells of a species that is bound to die out.
func (w *warden) warnOfDoom(name string, rules ecology.Species) {
	sky, phases := cmp.Or(w.scenario.Sky, &usualSky), rules.Active[ClearWeather]|rules.Active[SunnyWeather]|rules.Active[RainyWeather]
	if !sky.Changing {
		phases = rules.Active[sky.Weather]
	}
	if sky.DayLength == 0 {
		phases &= 1 << sky.Time.Phase()
	}
	warn := func(cause string) {
		w.scenario.Warnings = append(slices.Clip(w.scenario.Warnings), fmt.Sprintf("the species %q %s", name, cause))
	}
	if phases == 0 {
		warn("is never active under this sky, so it will sleep until it starves")
	}
	if b := rules.Breed; b.Growth+b.Gestation >= b.Span[1] {
		warn("cannot breed, since its growth and gestation take all its life")
	} else if rules.Most < int(b.Litter[0]) {
		warn("cannot breed, since its most is under its least litter")
	}
}

// readBody takes the first table that names a unit type, or is named as one is.
func (w *warden) readBody(l lineage) UnitType {
	rules := w.scenario.rules
	for _, table := range l.tables {
		entry, found := rules.types.entries[fold(table.node.key)]
		value := table.get("body")
		if value.given() {
			entry.index, found = rules.types.find(value)
		} else {
			value = table.setting
		}
		if !found {
			continue
		}
		body := rules.types.types[entry.index].unitType(rules.resolve(entry.index, nil, w.judge).stats)
		if body.IsBuilding() || body.Mover == navmesh.Water {
			value.fail("an animal's body must be a unit that walks or flies; swims = true lets it into water")
		}
		return body
	}
	return UnitType{}
}

func readHabits(l lineage, body UnitType) (habits uint32) {
	for key, habit := range map[string]uint32{"ambient": twin.Ambient, "swims": twin.Swims, "burrows": twin.Burrows, "raids": twin.Raids, "scavenges": twin.Scavenges} {
		if l.get(key).isTrue() {
			habits |= habit
		}
	}
	if body.Mover == navmesh.Air {
		habits |= twin.Flies
	}
	care, _ := l.get("care").choice("care", []string{"none", "mother", "turns"})
	quarrels, _ := l.get("quarrels").choice("quarrel", []string{"none", "strangers", "males", "all", "famine"})
	return habits | [...]uint32{0, twin.MotherStays, twin.ParentsTakeTurns}[care] |
		[...]uint32{0, twin.QuarrelsWithStrangers, twin.QuarrelsWithMales, twin.QuarrelsWithAll, twin.QuarrelsInFamine}[quarrels]
}

func readSenses(l lineage, b *twin.Breed) {
	b.Sight, b.Hearing = int32(l.number("sight", 0, farthestSense, "m")), int32(l.number("hearing", 0, farthestSense, "m"))
	b.Wariness, b.Reach = int32(l.number("wariness", 0, 16*one, "m")), int32(l.number("reach", one/2, 10*one, "m"))
	b.Noise = uint32((15 * l.number("noise", 0, one, "(a share)")).in(one))
	b.Showiness = max(uint32((7 * l.number("showiness", 0, one, "(a share)")).in(one)), 1)
	field := l.number("field_of_view", one, 360*one, "degrees")
	half := footprint.Heading(field * milli(footprint.QuarterTurn) / (180 * one))
	if b.Cone = int32(half.Step(navmesh.Point{}, navmesh.Length(footprint.QuarterTurn)).X); field == 360*one {
		b.Cone *= 2 // so that rounding leaves no blind spot
	}
}

func readPaces(l lineage, b *twin.Breed) {
	value := l.get("speeds")
	speeds, _ := value.numbers("walk", "trot", "run")
	for i, speed := range speeds {
		if speed < 0 || speed > fastestAnimal || i > 0 && speed < speeds[i-1] {
			value.fail("must be from 0 to %v m/s, each no less than the one before", fastestAnimal)
			break
		}
		b.Speeds[twin.Walking+i] = int32(speed.in(TicksPerSecond))
	}
	b.Stamina = uint32(l.number("stamina", one/5, 50*one, "s").ticks() / twin.Beat)
	b.Ceiling = int32(l.number("ceiling", one, 30*one, "m"))
}

func (w *warden) readLife(l lineage, b *twin.Breed) {
	health, faults := l.get("health").bounds(one, 2000*one, "points"), w.log.total
	life, growth := l.get("life").bounds(one/10, longestLife, "days"), l.number("growth", 0, longestLife, "days")
	if growth >= life[0] && faults == w.log.total {
		l.blame("its young must be grown before its shortest life ends", "growth", "life")
	}
	b.Health, b.Span = [2]int32{int32(health[0]), int32(health[1])}, [2]int32{max(w.beats(life[0]), 1), max(w.beats(life[1]), 1)}
	b.Growth, b.AgeShift = w.beats(growth), int32(max(bits.Len32(uint32(b.Span[1]))-10, 0))
	b.Gestation, b.Incubation = w.beats(l.number("gestation", 0, longestLife, "days")), w.beats(l.number("incubation", 0, longestLife, "days"))
	b.Litter, b.Bite = l.get("litter").wholeBounds(1, 16), int32(l.number("bite", 0, 1000*one, "points"))
	const morsel, sinking = 5 * one, 2 * TicksPerSecond
	b.Morsels = int32(l.number("meat", 0, 10_000*one, "points").in(morsel))
	b.DeadTime, b.SinkTime = twin.Beat*w.beats(l.number("carcass", 0, 100*one, "days"))+sinking, sinking
}

func (w *warden) readNeeds(l lineage, b *twin.Breed) {
	day := int64(w.beats(one))
	drain := func(store, rate string) int32 {
		perDay, capacity := l.number(rate, 0, 10_000*one, "points a day"), l.whole(store, 1, 10_000)
		return int32(min(twin.Brimful*int64(perDay)/(int64(capacity)*int64(one)*day), twin.Brimful))
	}
	b.Hunger, b.Thirst = drain("food", "hunger"), drain("water", "thirst")
	b.Stomach, b.Mouthful = int32(l.silenced().whole("food", 1, 10_000)), uint32(l.whole("mouthful", 1, 100))
	// With no food or water it dies in two days, and with both it heals in two.
	b.Recovery = uint32(2 * day)
	for _, value := range l.get("diet").words() {
		name, _ := value.text()
		if plant, isPlant := w.kinds.plants.entries[fold(name)]; isPlant {
			b.Grazes |= 1 << plant.index
		} else if _, isSpecies := w.kinds.entries[fold(name)]; !isSpecies && name != "" {
			value.unknown("plant or species", name, slices.Concat(w.kinds.plants.names, w.kinds.names))
		} else if isSpecies {
			b.Hunts |= w.speciesBit(value, l)
		}
	}
}

// speciesBit is 0 for one that no herd has.
func (w *warden) speciesBit(value setting, l lineage) uint32 {
	kind, found := w.kinds.entries[fold(l.name)].index, true
	if !value.readable() || fold(value.node.text) != ownKind {
		kind, found = w.kinds.find(value)
	}
	if id := slices.Index(w.used, kind); found && id >= 0 {
		return 1 << id
	}
	return 0
}

// roomFor returns the most of a sex in a home.
func (l lineage) roomFor(sex string, room int) int {
	if most, ok := l.get(sex).whole(1, maxRoom); ok {
		return most
	}
	return room
}

func (w *warden) readSociety(l lineage, b *twin.Breed) {
	room := l.whole("room", 1, maxRoom)
	b.MostAdults, b.MostMales, b.MostFemales = uint32(room), uint32(l.roomFor("males", room)), uint32(l.roomFor("females", room))
	b.Territory = int32(l.number("territory", one, widestTerritory, "m"))
	b.Den = min(1500+b.Radius*int32(2+2*bits.Len(uint(room))), int32(widestTerritory))
	for _, value := range l.get("friends").words() {
		b.Friends |= w.speciesBit(value, l)
	}
	for _, value := range l.get("guards").words() {
		b.Guards |= w.speciesBit(value, l)
	}
	if l.get("resents").isTrue() {
		for id, kind := range w.used {
			if other := w.kinds.lineages[kind]; other.name != l.name && w.readBody(other.silenced()).Mover != navmesh.Air {
				b.Resents |= 1 << id &^ b.Friends
			}
		}
	}
}
