package scenario

import "strings"

// Each list of words has spaces between them.

// hueWords go round the wheel from red, 30 degrees apart.
var hueWords = [...]string{
	"Crimson Scarlet Ruby Garnet Sanguine", "Amber Copper Ember Tawny Russet", "Golden Gilded Saffron Topaz Sallow",
	"Citrine Mossy Olive Lime Vernal", "Emerald Verdant Malachite Sylvan Green", "Jade Viridian Beryl Verdigris Mint",
	"Turquoise Glacial Teal Tidal Opal", "Azure Cerulean Skyborn Wintry Cobalt", "Sapphire Indigo Midnight Lapis Abyssal",
	"Violet Amethyst Twilight Dusky Purple", "Orchid Magenta Mauve Fey Lilac", "Rosy Coral Carmine Cerise Claret",
}

const paleWords = "Pale Ashen Silver Ivory Ghostly"

// motifWords start a compound, such as Starfall. They are by the name of a look's motif.
var motifWords = map[string]string{
	"glow": "Wisp Glim", "puff": "Mist Cloud", "flame": "Fire Pyre Flame", "spark": "Spark Cinder", "chip": "Flint Stone", "beam": "Ray Light",
	"star": "Star Nova", "glint": "Glint Gleam", "sun": "Sun Dawn", "ring": "Halo Ring", "bubble": "Foam Pearl", "rune": "Rune Glyph",
	"sigil": "Sigil Spell", "seal": "Oath Seal", "web": "Web Silk", "shard": "Shard Glass", "gem": "Gem Jewel", "leaf": "Leaf Briar",
	"blossom": "Petal Bloom", "snowflake": "Frost Snow Rime", "bolt": "Thunder Storm", "swirl": "Wind Gale", "crescent": "Moon Night",
	"heart": "Heart Soul", "drop": "Dew Rain Tear", "feather": "Plume Raven", "skull": "Bone Grave", "eye": "Dream Seer", "cross": "Saint Vow",
	"triangle": "Prism Thorn", "hexagon": "Hive Honey", "gear": "Cog Iron", "butterfly": "Moth Wing", "note": "Song Chime", "claw": "Claw Fang",
	"sword": "Blade Steel",
}

// statWords say what a skill does, by Stat: first as it harms, and then as it helps.
var statWords = [...][2]struct{ doing, thing string }{
	Health:    {{"Searing Rending Biting Scourging Cruel", "Ruin Agony Wounds Torment Woe"}, {"Mending Healing Soothing Tender Kindly", "Mercy Renewal Solace Life Healing"}},
	Mana:      {{"Thirsting Leeching Draining Parching", "Thirst Drought Silence Hunger"}, {"Brimming Welling Flowing Lavish", "Plenty Bounty Wonder Abundance"}},
	Might:     {{"Withering Wasting Blighting Sapping", "Decay Blight Frailty Famine"}, {"Mighty Hearty Towering Stalwart", "Giants Vigour Titans Oaks"}},
	Agility:   {{"Leaden Binding Numbing Clinging", "Sloth Fetters Torpor Mire"}, {"Quickening Fleet Nimble Hastening", "Haste Swiftness Hares Swallows"}},
	Intellect: {{"Maddening Baffling Addling Dazing", "Folly Oblivion Stupor Doubt"}, {"Lucid Knowing Inspiring Sage", "Insight Wisdom Clarity Sages"}},
	Strength:  {{"Blunting Humbling Daunting Wearying", "Weakness Dread Despair Rust"}, {"Raging Rousing Valiant Whetting", "Fury Valour Wrath Lions"}},
	Defence:   {{"Sundering Piercing Baring Corroding", "Breaches Peril Undoing Tatters"}, {"Warding Shielding Steadfast Guardian", "Refuge Bastions Shelter Vigil"}},
}

// A form's words stand alone, and its endings finish a compound.
type formWords struct{ words, endings string }

var (
	burstForm = formWords{"Nova Corona Pulse Aura Circle Crown", "burst crown flare pulse"}
	// forms are by Targeting and Trail.
	forms = [...][3]formWords{
		SingleTarget: {
			{"Dart Arrow Bolt Needle Kiss Touch", "dart bolt shot touch"},
			{"Serpent Wisp Eel Ribbon Whisper Adder", "wisp lash snake whisper"},
			{"Falcon Gyre Orbit Hawk Spiral Courier", "gyre hawk coil orbit"},
		},
		AreaTarget: {
			{"Comet Volley Meteor Shower Downpour Hail", "fall shower hail drop"},
			{"Flurry Squall Swarm Drift Cascade Flock", "drift squall swarm flurry"},
			{"Maelstrom Cyclone Vortex Whirl Tempest Eddy", "whirl spiral eddy funnel"},
		},
		VectorTarget: {
			{"Lance Spear Ray Furrow Gust Charge", "lance spear streak path"},
			{"Wave River Tide Ripple Current Meander", "wave tide stream weave"},
			{"Wheel Carousel Scythe Dance Wreath Reel", "wheel dance wreath sweep"},
		},
	}
)

// The halves of the names of those who are said to have made a skill.
const (
	makerStarts = "Al Bren Cor Dun El Fen Gal Hes Ith Jor Kel Lys Mor Ner Os Per Quil Ros Syl Tam Ul Ver Wyn Ys"
	makerEnds   = "wick dra ric eth mund ia wen dor ith an o ara"
)

// generatedTitle returns a name that follows from the skill's seed, from what it does and from how it looks.
func (s *Skill) generatedTitle() string {
	lot := func(key string, count int) int { return int(drawn(s.Seed, titleKey+"."+key, int64(count))) }
	pick := func(key, list string) string {
		words := strings.Fields(list)
		return words[lot(key, len(words))]
	}
	form, hues, side := forms[s.Targeting][s.Trail], hueWords[(int(s.Look.Hue)+15)/30%len(hueWords)], 0
	if s.RoundCaster() {
		form = burstForm
	}
	if s.Look.saturation < 0.3 {
		hues = paleWords
	}
	if s.Scope.Helps() {
		side = 1
	}
	// Health is what a player notices, and comes first if it is changed at all.
	stat := s.Changes[0].Stat
	if stat != Health {
		stat = s.Changes[lot("stat", len(s.Changes))].Stat
	}
	doing, thing := pick("doing", statWords[stat][side].doing), pick("thing", statWords[stat][side].thing)
	hue, noun, compound := pick("hue", hues), pick("noun", form.words), pick("noun", form.words)
	if starts := motifWords[s.Look.Motif.String()]; starts != "" && s.Look.Shows() {
		if start, end := pick("start", starts), pick("end", form.endings); joins(start, end) {
			compound = start + end
		}
	}
	maker := pick("maker.start", makerStarts) + pick("maker.end", makerEnds) + "'s"
	patterns := [...][]string{
		{doing, compound}, {doing, hue, noun}, {hue, noun, "of", thing}, {compound, "of", thing}, {hue, compound, "of", thing}, {maker, doing, noun},
	}
	return strings.Join(patterns[lot("pattern", len(patterns))], " ")
}

// joins refuses a compound that would be misread, such as Hearthawk or Spellance.
func joins(start, end string) bool {
	seam := start[len(start)-1:] + end[:1]
	return !strings.EqualFold(start, end) && seam[0] != seam[1] && seam != "th" && seam != "sh"
}
