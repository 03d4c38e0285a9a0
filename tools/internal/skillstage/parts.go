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

[unit.caster_base]
base = "wizard"
missile.range = 0
search = 0
promotions = 0
blow_delay = 0.4
mana = 500000
mana_regen = 100000

[unit.foe]
search = 3
strength = 0.1
health = 1000000
heal = 0
promotions = 0

# A spell that helps flies on only to allies in need, so they have every need: an ambush wounds them, foes keep
# them fighting, and their mana falls short of a limit that has risen. Only a unit with a skill can lack mana.
[unit.ally_base]
base = "foe"
tags = ["needy"]
mana = 10000
mana_regen = 0

[[technology]]
name = "ambush"
applies = ["needy"]
effects = ["heal = -min($health, 10000)"]

[[technology]]
name = "thirst"
applies = ["needy"]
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

	troupe = `
[unit.caster%[1]s]
base = "caster_base"
skills = ["` + skillName + `%[1]s"]

[unit.target%[1]s]
base = "foe"
search = 0
health = %[2]d

[unit.ally%[1]s]
base = "ally_base"
health = %[2]d
skills = ["` + skillName + `%[1]s"]
`

	army = `
[[army]]
name = %q
nation = %q
unit = %q
count = %d
at = %v
formation = "circle"
spacing = %g
facing = %q
`

	camera = `
[[camera]]
name = "stage"
default = true
at = [%v, %v]
distance = %.1f
pitch = %g
field = %g
`

	cast = `
[[order]]
tick = %d
army = "casters%s"
do = "cast"
to = %v
`
)
