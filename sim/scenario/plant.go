package scenario

import (
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// PlantShape is how a plant is drawn.
type PlantShape uint8

// The shapes.
const (
	Tuft PlantShape = iota
	Bush
	Weed
)

// Plant is a kind of plant that animals eat.
type Plant struct {
	Name  string
	Shape PlantShape
	Color Color // of what is eaten: a bush's berries, or all of any other
}

// The histories of weather, in the order of a twin.Flora.
var histories = []string{"normal", twin.Rained: "rainy", twin.Shone: "sunny", twin.Rained | twin.Shone: "both"}

// readPlants returns their names.
func (w *warden) readPlants(declared, builtin setting) *directory {
	keys := []string{baseKey, "cover", "aquatic", "nourishment", "amount", "regrowth", "shape", "color"}
	names, lineages := readLineages("plant", declared, builtin, "grass", keys)
	var covered [2]int
	for i, l := range lineages {
		if i == twin.MaxPlants {
			l.tables[0].fail("a scenario may have at most %d plants, with the built-in ones", twin.MaxPlants)
			break
		}
		plant := Plant{Name: l.name}
		readEnum(l.get("shape"), &plant.Shape, "shape", []string{"tuft", "bush", "weed"})
		plant.Color, _ = readColor(l.get("color"))
		rules := ecology.Plant{Cover: int(l.number("cover", 0, one, "(a share of its ground)")) * (million / 1000), Aquatic: l.get("aquatic").isTrue()}
		rules.Flora.Nourishment[0] = int32(l.whole("nourishment", 1, 1000))
		amounts, regrowths := l.within("amount", histories), l.within("regrowth", histories)
		for history, name := range histories {
			amount, days := amounts.get(name).wholeBounds(1, twin.CropMask), regrowths.get(name).bounds(one/4, longestLife, "days")
			rules.Flora.Amounts[history] = uint32(amount[0]) | uint32(amount[1])<<16
			rules.Flora.Regrowth[history] = uint32(days[0].in(one/4)) | uint32(days[1].in(one/4))<<16
		}
		ground := &covered[0]
		if rules.Aquatic {
			ground = &covered[1]
		}
		if *ground += rules.Cover; *ground > million && *ground-rules.Cover <= million {
			blameCover(lineages[:i+1])
		}
		w.wildlife.Plants, w.rules.Plants = append(w.wildlife.Plants, plant), append(w.rules.Plants, rules)
	}
	return names
}

// blameCover blames the last of some plants that the scenario has changed.
func blameCover(plants []lineage) {
	culprit := plants[0]
	for _, l := range plants {
		if l.declared {
			culprit = l
		}
	}
	culprit.blame("the covers of the plants on land, or of those in water, come to more than 1; a new plant has its base's unless it is given one", "cover")
}
