package skillrank

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

const (
	fightTicks = 25 * scenario.TicksPerSecond
	// adeptMana is a built-in wizard's. A dearer skill is never cast.
	adeptMana  = 200
	fullHealth = 100 * scenario.Point
)

// The sides of a bout, which are its nations. Only the first has the skill.
var sideNames = [...]string{"Tried", "Plain"}

// A side has these companies, one behind another. They mingle as they meet.
var companies = [...]struct {
	unit  string
	count int
	depth float64 // metres behind the front
}{{"soldier", 12, 0}, {"adept", 8, 3.5}, {"warden", 8, 7}}

// In metres. Bouts lie beyond the longest reach of each other's spells.
const (
	frontGap = 24.0
	boutGap  = 120
)

// All strike at a third of a swordsman's rate, as do those of a deep line who take turns at its front. Nobody
// halts to cast, so a skill that does nothing leaves the battle exactly as it was. The truce lets spells land and effects end.
const rules = `version = 1
tactics = false

[map]
size = [%d, %d]

[[nation]]
name = "Tried"

[[nation]]
name = "Plain"

[[relation]]
between = ["Tried", "Plain"]
state = "war"

[unit.soldier]
tags = ["standard"]
health = 100
heal = 0
promotions = 0
blow_wait = 2.4
search = 40
patience = 6
halts_to_cast = 0

[unit.warden]
base = "soldier"
mana = 40
mana_regen = 3
skills = ["plain"]

[unit.Plain_adept]
base = "soldier"
mana = %d
mana_regen = 8

[unit.Tried_adept]
base = "Plain_adept"
skills = ["tried"]

[[technology]]
name = "truce"
applies = ["standard"]
effects = ["abilities -= [walk, strike, cast]"]
`

const truce = `
[[order]]
tick = %d
do = "switch_on"
nation = %q
technology = "truce"
`

const company = `
[[army]]
name = "%s %s %d"
nation = %[1]q
unit = %[4]q
count = %d
at = [%.1f, %d]
`

// plainBolt returns the wardens' attack, which only their mana limits. Tried by the adepts, it is the yardstick.
func plainBolt() (scenario.Skill, error) {
	var pins []scenario.Change
	for pin := range strings.FieldsSeq(`targeting=single trail=linear scope=one_enemy range=25 height=0 speed=30 splits=1 recasts=0
		stats=["health"] amount.health=20 iterations=1 cost=20 cooldown=2`) {
		key, value, _ := strings.Cut(pin, "=")
		pins = append(pins, scenario.Change{Key: key, Value: value})
	}
	ranges, err := new(scenario.Scenario).SkillRanges("random", append(pins, scenario.Change{Key: "title", Value: "Plain bolt"})...)
	if err != nil {
		return scenario.Skill{}, err
	}
	return ranges.Roll(0), nil
}

// The skills of an arena.
const (
	plainID scenario.SkillID = iota
	triedID
)

// arenaFor returns the standard battle, as many times over as it has bouts. In a control, the adepts never cast.
func arenaFor(plain, tried *scenario.Skill, bouts int, control bool) (*scenario.Scenario, error) {
	const across = 8
	var text strings.Builder
	fmt.Fprintf(&text, rules, across*boutGap, (bouts+across-1)/across*boutGap, adeptMana)
	text.WriteString(skilltext.TOML("plain", plain))
	text.WriteString(skilltext.TOML("tried", tried, scenario.Change{Key: "auto", Value: strconv.FormatBool(!control)}))
	for _, side := range sideNames {
		fmt.Fprintf(&text, truce, fightTicks, side)
	}
	for bout := range bouts {
		x, y := float64(bout%across*boutGap+boutGap/2), bout/across*boutGap+boutGap/2
		for i := range sideNames {
			side := sideNames[(i+bout)%len(sideNames)] // so that neither has the luck of one place, or of the lower ids
			for _, c := range companies {
				unit := c.unit
				if unit == "adept" {
					unit = side + "_adept"
				}
				fmt.Fprintf(&text, company, side, c.unit, bout+1, unit, c.count,
					x+float64(2*i-1)*(frontGap/2+c.depth), y)
			}
		}
	}
	return scenario.Parse("standard.toml", []byte(text.String()))
}

func boutOf(army scenario.ArmyID) int { return int(army) / (len(companies) * len(sideNames)) }

// sideWorth is that of one side of a bout at its start.
func sideWorth() (worth float64) {
	for _, c := range companies {
		worth += float64(c.count) * worthOf(fullHealth)
	}
	return worth
}

// worthOf a living unit is its health, and as much again as a whole one has for being alive: the wounded strike as hard.
func worthOf(health scenario.Points) float64 {
	return float64(min(health, fullHealth)+fullHealth) / float64(scenario.Point)
}
