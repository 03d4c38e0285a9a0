package scenario

import (
	"math"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

const largestScale = 100 * one

var (
	// scaledTables lay out the battle, and sizelessTables hold its rules. Any other has things of a
	// fixed size, such as buildings, which would no longer fit the rest.
	scaledTables   = []string{"map", "paint", "obstacle", "zone", "army", "order", "victory", "camera", "plume", "wildlife", "herd"}
	sizelessTables = []string{"terrain", "unit", "technology", "trigger", "tactics", "nation", "relation", "diplomacy", "emitter", "sky", "species", "plant", "tree", skillKey, rangesKey}
	// Speeds stay as they are, so a time shrinks as a length does.
	measureKeys      = []string{"size", "walls", "rectangle", "polygon", "line", "width", "at", "radius", "to", "from", "via", "frontage", "distance", "delay", "time", "area"}
	wholeMeasureKeys = []string{"ranks", "tick", "until"}
	// unscalableKeys bring in measures from elsewhere, or name units by their ids.
	unscalableKeys = []string{"file", "heightmap", "generate", "roster", "units", "target_unit"}
)

// scaler makes a battle larger or smaller in the same shape, and at the same density.
type scaler struct {
	scale           setting
	counts, lengths float64 // IEEE 754 fixes a root and a product, so every machine agrees
}

// applyScale rewrites the numbers of a document by its scale, before they are read.
func applyScale(top section) {
	value := top.get("scale")
	scale, ok := value.number(1, largestScale, "")
	if !ok || scale == one {
		return
	}
	share := float64(scale) / float64(one)
	s := scaler{value, share, math.Sqrt(share)}
	for _, item := range top.node.items {
		if key := fold(item.key); slices.Contains(scaledTables, key) {
			s.resize(item, key)
		} else if slices.Contains(tableKeys, key) && !slices.Contains(sizelessTables, key) {
			s.refuse(item)
		}
	}
}

func (s scaler) refuse(item *node) {
	s.scale.fail("cannot be applied to a scenario with %s, as on line %d", fold(item.key), item.line)
}

// resize takes the items of a list to be under the list's own key.
func (s scaler) resize(n *node, key string) {
	switch {
	case slices.Contains(unscalableKeys, key):
		s.refuse(n)
	case n.kind == unstable.Table:
		for _, item := range n.items {
			s.resize(item, fold(item.key))
		}
	case n.kind == unstable.Array:
		for _, item := range n.items {
			s.resize(item, key)
		}
	case key == "count" || key == "homes":
		n.multiply(s.counts, one)
	case slices.Contains(wholeMeasureKeys, key):
		n.multiply(s.lengths, one)
	case slices.Contains(measureKeys, key):
		n.multiply(s.lengths, 1)
	}
}

// multiply rounds to a whole number of steps, and never to none. It leaves what is no such number to
// its reader, and keeps the text as written for messages.
func (n *node) multiply(factor float64, step milli) {
	number, cause := n.decimal()
	if cause != "" || number.value <= 0 || step > 1 && (number.rounded || number.value%step != 0) {
		return
	}
	steps := min(max(math.Round(float64(number.value/step)*factor), 1), float64(huge/step))
	n.kind, n.text = unstable.Float, (milli(steps) * step).String()
}
