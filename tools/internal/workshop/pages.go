package workshop

import (
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
)

const amountPrefix, hueKey = "amount.", "look.hue"

// pages share out the parameters. One that none of them names is on the last whose prefix it has.
var pages = []struct {
	title, hint, prefix string
	keys                []string
}{
	{title: "Casting", hint: "How it is aimed, how it flies and what it costs"},
	{"Effects", "Whom it touches, and which of their stats it changes", amountPrefix, []string{statsKey, "scope", "targets", "duration", "iterations"}},
	{title: "Colour", hint: "What the three parts of its look share", prefix: "look."},
	{title: "Start", hint: "Its look where it is cast", prefix: "look.start."},
	{title: "Trail", hint: "Its look on its way", prefix: "look.trail."},
	{title: "End", hint: "Its look where it lands", prefix: "look.end."},
}

func pageOf(key string) int {
	for i, page := range slices.Backward(pages) {
		if strings.HasPrefix(key, page.prefix) || slices.Contains(page.keys, key) {
			return i
		}
	}
	return 0
}

func labelOf(key string) string { return icons.Title(key[strings.LastIndex(key, ".")+1:]) }

// meanings are by key or, for the three parts of the look, by its last word. A parameter can do without one.
var meanings = map[string]string{
	"targeting":  "Single follows a unit, area lands on a place, and vector touches those along its way.",
	"trail":      "The shape of its way. A circular one laps its caster three times.",
	"scope":      "Whom one spell touches. It raises the stats of allies, and lowers those of enemies.",
	"targets":    "How many are some.",
	"centred":    "The area lies round the caster.",
	"auto":       "In a battle, casters use it with no order.",
	"range":      "How far it flies.",
	"area":       "The radius within which it touches units.",
	"width":      "Of the strip that a vector sweeps.",
	"height":     "To which it rises.",
	"speed":      "Of its flight.",
	"sway":       "How far a sinusoidal trail swings to each side.",
	"waves":      "Of a sinusoidal trail.",
	"splits":     "The spells that one cast launches.",
	"spread":     "The angle between two splits.",
	"recasts":    "The times that a spell which has touched anybody flies on to another.",
	"duration":   "How long its effect lasts.",
	"iterations": "The times that it changes health and mana, spread over its duration.",
	"cost":       "Of one cast. On this stage, casters never lack mana.",
	"cooldown":   "Between two casts. This stage ignores it.",
	statsKey:     "Which stats it changes. All but health and mana return when it ends.",

	hueKey:            "Its main colour, round the wheel from red.",
	"look.shift":      "From that hue to its accent's.",
	"look.reversed":   "The shift goes the other way round the wheel.",
	"look.saturation": "From white to the full colour.",
	"look.motif":      "The picture that its parts share, unless they have their own.",

	".shown":     "Whether it has this part at all.",
	".sprite":    "The picture of its particles.",
	".shape":     "How they are laid out and thrown.",
	".life":      "How long each lasts.",
	".size":      "Of each, at its birth.",
	".growth":    "The times that size at its death.",
	".speed":     "The times the speed that the shape has.",
	".force":     "Upwards; below 0 they fall.",
	".noise":     "How far they wander.",
	".streaks":   "They point the way that they go, and do not spin.",
	".glow":      "How much they shine.",
	".accent":    "How far towards the accent their colours begin.",
	".spin":      "The fastest that they turn.",
	".count":     "Of particles.",
	".mark":      "A picture that lies on the ground.",
	".per_metre": "Particles for each metre of its way.",
	".head":      "The picture that leads it.",
	".head_size": "Of that picture.",
	".ribbon":    "An unbroken line behind its head.",
}

func meaningOf(key string) string {
	if meaning, known := meanings[key]; known {
		return meaning
	}
	return meanings[key[max(strings.LastIndex(key, "."), 0):]]
}
