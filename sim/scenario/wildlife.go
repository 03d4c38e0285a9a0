package scenario

import (
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// SpeciesID indexes a Wildlife's Species.
type SpeciesID int

// Wildlife is a scenario's animals and plants. Their rules are compiled, and only With can change them.
type Wildlife struct {
	Area    navmesh.Rect // that they keep to
	Day     Tick         // by which they age and grow: the sky's, unless its clock is stopped
	Species []Species    // those that a herd has, in order of first use
	Plants  []Plant

	AreaSource  Source
	HerdSources []Source

	ecologyRules
}

type ecologyRules = ecology.Holder

// Species is a kind of animal.
type Species struct {
	Name    string
	Body    UnitType // which gives it its look, its radius and its mover
	Ambient bool     // it has no needs, and neither ages nor breeds
	Count   int      // at the start
	Slots   int      // for its animals, eggs and carcasses
}

const (
	maxSpecies = 16
	maxHerds   = 4096
	maxAnimals = 2_000_000
	maxHomes   = 1 << twin.HomeBits
	maxPatches = 1 << 22
	patchSide  = navmesh.Length(1) << twin.PatchBits
	million    = 1_000_000
)

var wildlifeKeys = []string{"wildlife", "herd", "species", "plant", "tree"}

// warden reads all that a scenario says of its wildlife.
type warden struct {
	*muster
	wildlife *Wildlife
	rules    *ecology.Rules
	kinds    *bestiary
	used     []int // of kinds, by SpeciesID
	counts   []int // at the start, by SpeciesID
}

// readWildlife returns nil for a scenario with no [wildlife] and no herd. It checks any species all the same.
func (m *muster) readWildlife(top section, builtins *catalogues) *Wildlife {
	if !slices.ContainsFunc(wildlifeKeys, func(key string) bool { return top.get(key).given() }) {
		return nil
	}
	w := &warden{muster: m, wildlife: &Wildlife{Area: navmesh.Rect{Max: m.ground.extent()}, Day: usualSky.DayLength}, rules: &ecology.Rules{}}
	if sky := m.scenario.Sky; sky != nil && sky.DayLength > 0 {
		w.wildlife.Day = sky.DayLength
	}
	inhabited := top.get("wildlife").given() || top.get("herd").given()
	w.readHabitat(top.get("wildlife"), inhabited)
	top.log.terse = true
	defer func() { top.log.terse = false }()
	own := builtins.nature(top.log)
	plants := w.readPlants(top.get("plant"), own.get("plant"))
	w.kinds = readBestiary(top, own, plants)
	w.readHerds(top.get("herd"))
	w.compileSpecies()
	if !inhabited {
		return nil
	}
	if m.scenario.Sky == nil {
		m.scenario.Sky = new(usualSky)
	}
	w.wildlife.ecologyRules = ecology.Hold(w.rules)
	return w.wildlife
}

func (w *warden) readHabitat(value setting, inhabited bool) {
	const usualWaterholes, hectare = 2 * one, 100 * 100 * million
	holes := usualWaterholes
	w.wildlife.AreaSource = w.scenario.MapSource
	if table, ok := value.section("area", "waterholes"); ok {
		if area, ok := w.ground.readRectangle(table.get("area")); ok {
			w.wildlife.Area, w.wildlife.AreaSource = area, table.get("area").source()
		}
		if number, ok := table.get("waterholes").number(0, 100*one, "a hectare"); ok {
			holes = number
		}
	}
	w.rules.Waterholes = int(int64(holes) * int64(patchSide) * int64(patchSide) * (million / 1000) / hectare)
	area := w.wildlife.Area
	columns, rows := int((area.Max.X-area.Min.X)/patchSide)+1, int((area.Max.Y-area.Min.Y)/patchSide)+1
	if inhabited && w.ground.Size.X > 0 && columns*rows > maxPatches {
		w.log.add(w.wildlife.AreaSource, "wildlife can have at most 70 square kilometres; give it a smaller wildlife.area")
	}
}

// beats returns those in so many days.
func (w *warden) beats(days milli) int32 {
	return int32((int64(days)*int64(w.wildlife.Day) + int64(one)*twin.Beat/2) / (int64(one) * twin.Beat))
}

func (w *warden) readHerds(list setting) {
	homes, total := 0, 0
	for _, value := range atMost(list.tables(), maxHerds, "herds") {
		table, ok := value.section("species", "count", "homes", "at", "radius", "spread", "sex", "age", "food", "water", "health")
		if !ok {
			continue
		}
		count, _ := table.need("count").whole(0, maxAnimals)
		kind, found := w.kinds.find(table.need("species"))
		if !found {
			continue
		}
		id := slices.Index(w.used, kind)
		if id < 0 && len(w.used) == maxSpecies {
			table.get("species").fail("the herds may have at most %d species", maxSpecies)
			continue
		} else if id < 0 {
			id, w.used, w.counts = len(w.used), append(w.used, kind), append(w.counts, 0)
		}
		herd := w.readHerd(table, w.kinds.lineages[kind], count)
		herd.Species, w.counts[id] = id, w.counts[id]+count
		if total <= maxAnimals && homes <= maxHomes && (total+count > maxAnimals || homes+herd.Homes > maxHomes) {
			table.get("count").fail("brings the herds to %d animals and %d homes, and a scenario may have %d and %d", total+count, homes+herd.Homes, maxAnimals, maxHomes)
		}
		total, homes = total+count, homes+herd.Homes
		at := table.source()
		at.Value = ""
		w.rules.Herds, w.wildlife.HerdSources = append(w.rules.Herds, herd), append(w.wildlife.HerdSources, at)
	}
}

func (w *warden) readHerd(table section, kind lineage, count int) ecology.Herd {
	kind = kind.silenced()
	room, territory := kind.whole("room", 1, maxRoom), kind.number("territory", one, widestTerritory, "m").length()
	herd := ecology.Herd{Count: count, Area: w.wildlife.Area, Spread: territory / 2, Age: -1}
	if sex, ok := table.get("sex").choice("sex", []string{"both", twin.Male: "male", twin.Female: "female"}); ok {
		herd.Sex = uint32(sex)
	}
	males, females := kind.roomFor("males", room), kind.roomFor("females", room)
	room = min(room, [...]int{2 * min(males, females), twin.Male: males, twin.Female: females}[herd.Sex])
	herd.Homes = max((count+room-1)/room, 1)
	if homes, ok := table.get("homes").whole(1, maxHomes); ok {
		herd.Homes = homes
	}
	if spread, ok := table.get("spread").number(0, milli(navmesh.MaxSide), "m"); ok {
		herd.Spread = spread.length()
	}
	radius, sized := table.get("radius").number(0, milli(navmesh.MaxSide), "m")
	if !sized {
		radius = milli(min(float64(territory)*math.Sqrt(float64(herd.Homes)), float64(navmesh.MaxSide)))
	}
	if at := table.get("at"); at.given() {
		faults := w.log.total
		centre, whole, r := w.ground.readPlace(at), w.wildlife.Area, radius.length()
		if faults == w.log.total && (centre.X < whole.Min.X || centre.Y < whole.Min.Y || centre.X > whole.Max.X || centre.Y > whole.Max.Y) {
			at.fail("is outside wildlife.area")
		}
		r = min(r, max(centre.X-whole.Min.X, whole.Max.X-centre.X)+max(centre.Y-whole.Min.Y, whole.Max.Y-centre.Y))
		herd.Area, herd.Centred = navmesh.Rect{Min: navmesh.Point{X: centre.X - r, Y: centre.Y - r}, Max: navmesh.Point{X: centre.X + r, Y: centre.Y + r}}, true
	} else if sized {
		table.missing("at", "a radius is measured from it")
	}
	if age, ok := table.get("age").number(0, longestLife, "days"); ok {
		if life := kind.get("life").bounds(one/10, longestLife, "days"); age >= life[1] && life[1] > one/10 {
			w.scenario.Warnings = append(slices.Clip(w.scenario.Warnings), fmt.Sprintf("a herd of the species %q is past its life of %v days, so it will die at once", kind.name, life[1]))
		}
		herd.Age = w.beats(age)
	}
	share := func(key string, least, fallback milli) int {
		if number, ok := table.get(key).number(least, one, "(a share)"); ok {
			return int(number)
		}
		return int(fallback)
	}
	herd.Food, herd.Water, herd.Health = share("food", 0, -1), share("water", 0, -1), share("health", 1, one)
	return herd
}

// compileSpecies also checks those that the scenario declares and no herd has.
func (w *warden) compileSpecies() {
	slots := 0
	for id, kind := range w.used {
		species, rules := w.readSpecies(w.kinds.lineages[kind], w.counts[id])
		rules.Breed.FirstSlot, slots = uint32(slots), slots+species.Slots
		w.wildlife.Species, w.rules.Species = append(w.wildlife.Species, species), append(w.rules.Species, rules)
		w.rules.Add(w.kinds.readMind(w.kinds.lineages[kind]))
	}
	if slots >= twin.AnimalMask {
		w.log.add(w.wildlife.HerdSources[0], "the species need room for %d animals, eggs and carcasses, and may have %d; lower their most", slots, twin.AnimalMask-1)
	}
	for kind, lineage := range w.kinds.lineages {
		if lineage.declared && !slices.Contains(w.used, kind) {
			w.readSpecies(lineage, 0)
			w.kinds.readMind(lineage)
		}
	}
	w.kinds.checkTrees()
	for id := range w.rules.Species {
		breed := &w.rules.Species[id].Breed
		for other, hunter := range w.rules.Species {
			breed.Fears |= hunter.Breed.Hunts >> id & 1 << other
			if hunter.Breed.Hunts&breed.Guards != 0 && other != id {
				breed.Foes |= 1 << other
			}
		}
	}
}
