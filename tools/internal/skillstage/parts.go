package skillstage

// The parts of a stage's text, as formats.
const (
	header = `version = 1
ticks = %d
tactics = false

[map]
size = [%d, %d]

[[nation]]
name = "Casters"
color = "blue"

[[nation]]
name = "Targets"
color = "red"

[[relation]]
between = ["Casters", "Targets"]
state = "war"
`

	// A spell that helps flies on only to allies in need, so they have every need: an ambush wounds them, foes keep
	// them fighting, and their mana falls short of a limit that has risen. Only a unit with a skill can lack mana.
	troupe = `
[unit.caster]
base = "wizard"
missile.range = 0
search = 0
promotions = 0
blow_delay = %g
mana = 500000
mana_regen = 100000
skills = ["` + SkillName + `"]

[unit.target]
search = 0
heal = 0
promotions = 0
health = %d

[unit.foe]
base = "target"
search = 3
strength = 0.1

[unit.ally]
base = "foe"
mana = 10000
mana_regen = 0
skills = ["` + SkillName + `"]

[[technology]]
name = "ambush"
applies = ["ally"]
effects = ["heal = %d"]

[[technology]]
name = "thirst"
applies = ["ally"]
effects = ["mana = 500000"]

[[order]]
do = "switch_on"
nation = "Casters"
technology = "ambush"

[[order]]
tick = 10
do = "switch_off"
nation = "Casters"
technology = "ambush"

[[order]]
tick = 10
do = "switch_on"
nation = "Casters"
technology = "thirst"
`

	army = `
[[army]]
name = %q
nation = %q
unit = %q
count = %d
at = %v
formation = "circle"
spacing = 1.6
facing = %q
`

	camera = `
[[camera]]
name = "stage"
default = true
at = %v
distance = %.1f
pitch = %g
field = %g
`

	cast = `
[[order]]
tick = %d
army = "casters"
do = "cast"
to = %v
`
)
