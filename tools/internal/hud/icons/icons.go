// Package icons has the pictures by which the interface shows types of unit, buildings and resources.
package icons

import (
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

var (
	ofUnits = map[string]ui.Icon{
		"swordsman": sword, "knight": helm, "horseman": horse, "archer": bow, "arsonist": torch, "catapult": catapult,
		"ballista": ballista, "wizard": hat, "worker": Pick, "pedestrian": walker,
		"hare": hare, "viper": viper, "fox": fox, "vulture": vulture, "rhinoceros": rhinoceros, "bear": bear, "horse": wildHorse, "raven": raven,
	}
	ofBuildings = map[string]ui.Icon{
		"castle": castle, "barracks": barracks, "sawmill": saw, "farm": wheat, "laboratory": flask, "mine": cart,
		"factory": factory, "stables": horseshoe, "mill": windmill, "fence": palisade, "tower": tower,
	}
	ofResources = [...]ui.Icon{scenario.Iron: ingots, scenario.Gold: coin, scenario.Lumber: logs, scenario.Population: people}
	// A scenario's own take these in turn, since they may all have one colour.
	ofOthers = [...]ui.Icon{gem, sack, bricks, drop}
)

// Of returns the icon of a type: that of the built-in one that it is based on, or else one for what it can do.
func Of(t *scenario.UnitType) ui.Icon {
	known := ofUnits
	if t.IsBuilding() {
		known = ofBuildings
	}
	for _, base := range t.Trade.Bases {
		if icon, found := known[base]; found {
			return icon
		}
	}
	switch shoots := t.Weapon.Range > 0; {
	case t.IsBuilding() && shoots:
		return tower
	case t.IsBuilding():
		return house
	case t.IsWorker():
		return Pick
	case shoots:
		return bow
	case t.Strength > 0:
		return sword
	}
	return walker
}

// Named returns the icon of a built-in type, or a walker for any other name.
func Named(name string) ui.Icon {
	if icon, found := ofBuildings[name]; found {
		return icon
	}
	return Of(&scenario.UnitType{Trade: scenario.Trade{Bases: []string{name}}})
}

// OfResource returns the icon of one of an economy's, and its colour, made light enough for a dark panel.
func OfResource(e *scenario.Economy, id scenario.ResourceID) (ui.Icon, color.NRGBA) {
	const least = 215
	c := e.Resources[id].Color
	lift := least - min(max(c.R, c.G, c.B), least)
	tint := color.NRGBA{c.R + lift, c.G + lift, c.B + lift, 255}
	if int(id) < len(ofResources) {
		return ofResources[id], tint
	}
	return ofOthers[(int(id)-len(ofResources))%len(ofOthers)], tint
}

// Title returns a name as a label has it: with a capital, and spaces for underscores.
func Title(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return ""
	}
	return strings.ReplaceAll(string(unicode.ToUpper(first))+name[size:], "_", " ")
}
