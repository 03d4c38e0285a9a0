package scenario

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// scripted is duel with an order that has a name, and a zone. What a test adds begins on line 35.
const scripted = duel + `name = "charge"
[[zone]]
name = "ford"
at = [100, 60]
radius = 10
[[order]]
`

const (
	westStops  = "army = 'west'\ndo = 'stop'\n"
	lateArmy   = "[[army]]\nname = 'relief'\nnation = 'Red'\nunit = 'knight'\ncount = 5\nat = [9, 9]\n"
	lateFence  = "[[obstacle]]\nrectangle = [1, 1, 2, 2]\n"
	lateTerms  = "[[victory]]\n"
	westsOrder = scripted + westStops
)

func TestConditionsAreAboutThoseWhoGetTheOrderUnlessTheySay(t *testing.T) {
	west, east, blue := Party{OfArmy, 0}, Party{OfArmy, 1}, Party{OfNation, 1}
	for when, want := range map[string][]Condition{
		`"Contact"`:                                    {{Test: Contact, Who: west}},
		`{ contact = "east" }`:                         {{Test: Contact, Who: west, Whom: east}},
		`{ contact = "enemy", of = "Blue" }`:           {{Test: Contact, Who: blue}},
		`{ entered = "ford" }`:                         {{Test: Entered, Who: Party{EnemiesOf, 0}, Count: 1}},
		`{ entered = "ford", by = "west", count = 9 }`: {{Test: Entered, Who: west, Count: 9}},
		`{ strength_below = 0.25 }`:                    {{Test: StrengthBelow, Who: west, Share: 250}},
		`[{ destroyed = "Blue" }, { arrived = "east" }, { finished = "charge" }]`: {{Test: Destroyed, Who: blue}, {Test: Arrived, Who: east}, {Test: Finished}},
	} {
		s := parsed(t, westsOrder+"delay = 1.5\ntick = 7\nwhen = "+when)
		wantEqual(t, s.Script.Cues[1:], []Cue{{Order: Order{Tick: 7}, When: want, Delay: 30}})
		wantEqual(t, len(s.Orders), 1)
	}
}

func TestWrongScriptIsRefused(t *testing.T) {
	for added, fault := range map[string]string{
		"name = 'Charge'":                                  "37: order.name = 'Charge': another order has this name, on line 29",
		"delay = 5":                                        "37: order.delay = 5: needs when",
		"when = 'contact'\ndelay = -1":                     "38: order.delay = -1: must be from 0 to",
		"when = 'soon'":                                    `37: order.when = 'soon': must be "contact", a condition`,
		"when = []":                                        "37: order.when = []: is empty",
		"when = {}":                                        "37: order.when: needs one of contact, entered",
		"when = { finshed = 'charge' }":                    `37: order.when.finshed = 'charge': unknown key; did you mean "finished"?`,
		"when = { finished = 'charg' }":                    `37: order.when.finished = 'charg': unknown order; did you mean "charge"?`,
		"when = { entered = 'fort' }":                      `37: order.when.entered = 'fort': unknown zone; did you mean "ford"?`,
		"when = { entered = 'ford', by = 'Blu' }":          `37: order.when.by = 'Blu': unknown army, building, group or nation; did you mean "Blue"?`,
		"when = { entered = 'ford', of = 'east' }":         "37: order.when.of = 'east': does not go with entered",
		"when = { entered = 'ford', destroyed = 'east' }":  "37: order.when.destroyed = 'east': a condition has entered or destroyed, not both",
		"when = { strength_below = 50 }":                   "37: order.when.strength_below = 50: must be from 0.001 to 1",
		"when = { contact = 'Red' }":                       `37: order.when.contact = 'Red': must be an enemy of nation "Red"`,
		"name = 'a'\nwhen = { finished = 'a' }":            `38: order.when: is part of a cycle, so it can never be met: order "a" waits on order "a"`,
		"nation = 'Red'":                                   `37: order.nation = 'Red': does not go with do = "stop"`,
		lateArmy + "when = 'contact'":                      "43: army.when = 'contact': an army that waits is not on the field",
		lateArmy + "delay = 1":                             "43: army.delay = 1: needs when",
		lateFence + "when = 'contact'":                     "39: obstacle.when = 'contact': an obstacle has no army",
		lateFence + "when = { arrived = 'east' }\nuntil=9": "40: obstacle.until = 9: must be a condition too",
		"[[zone]]\nname = 'z'\nat = [1, 1]":                "37: zone.radius: is missing",
		lateTerms:                                          "37: victory.time: is missing; a victory needs",
		lateTerms + "zone = 'ford'":                        "37: victory.time: is missing; say for how many seconds",
		lateTerms + "destroyed = 'east'\ntime = 5":         "39: victory.time = 5: does not go with destroyed",
		lateTerms + "destroyed = ['east', 'wets']":         `38: victory.destroyed = 'wets': unknown army or building; did you mean "west"?`,
		lateArmy + "when = { destroyed = 'east' }\n[[order]]\ndo = 'group'\ngroup = 'g'\narmies = ['relief']": `47: order.armies = 'relief': army "relief" waits to enter`,
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, westsOrder+added, "s.toml:"+fault) })
	}
}

func TestACycleThroughAnArmyIsRefusedUnlessItHasAWayIn(t *testing.T) {
	const loop = scripted + "name = 'rally'\narmy = 'relief'\ndo = 'stop'\nwhen = 'contact'\n" + lateArmy
	wantRefused(t, loop+"when = { finished = 'rally' }",
		`s.toml:45: army.when: is part of a cycle, so it can never be met: army "relief" waits on order "rally", which waits on army "relief"`)
	s := parsed(t, loop+"when = [{ finished = 'rally' }, { finished = 'charge' }]")
	if s.Armies[2].Tick != Awaited || !s.Script.Cues[0].Entry {
		t.Errorf("got %+v and %+v", s.Armies[2], s.Script.Cues[0])
	}
}

func TestARoundZoneIsRound(t *testing.T) {
	outline, centre := parsed(t, westsOrder).Script.Zones[0].Outline, millimetres(100_000, 60_000)
	for i, p := range outline {
		q := outline[(i+1)%len(outline)]
		if corner, side := p.DistanceTo(centre), (navmesh.Point{X: (p.X + q.X) / 2, Y: (p.Y + q.Y) / 2}).DistanceTo(centre); corner > 10_001 || side < 9979 {
			t.Errorf("corner %d is %v m out, and its side %v m", i, corner, side)
		}
	}
}

func TestTermsLongerThanTheRunAreAWarning(t *testing.T) {
	if s := parsed(t, westsOrder+lateTerms+"time = 401"); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], "raise ticks") {
		t.Errorf("warnings are %q", s.Warnings)
	}
}

func TestWhatCanNeverComeAboutIsTold(t *testing.T) {
	const keep = "\n[[nation]]\nname = 'Green'\n[[building]]\nname = 'keep'\nnation = 'Green'\nunit = 'farm'\nat = [20, 20]"
	wantRefused(t, westsOrder+"when = { entered = 'ford', by = 'keep' }"+keep, "s.toml:37: order.when.by = 'keep': is a building")
	wantRefused(t, westsOrder+lateTerms+"destroyed = 'keep'"+keep, `s.toml:38: victory.destroyed = 'keep': belongs to nation "Green", which is at war with none`)
	parsed(t, westsOrder+lateTerms+"destroyed = 'keep'\nnation = 'Red'"+keep)
	for count, warnings := range map[string]int{"10": 0, "11": 1, "123, by = 'west'": 0, "124, by = 'Red'": 1} {
		if s := parsed(t, westsOrder+"when = { entered = 'ford', count = "+count+" }"); len(s.Warnings) != warnings {
			t.Errorf("a count of %s has the warnings %q", count, s.Warnings)
		}
	}
}

func TestThoseYetToBeTrainedMayMakeUpACount(t *testing.T) {
	const castle = "\n[economy]\n[[building]]\nnation = 'Red'\nunit = 'castle'\nat = [20, 20]"
	wantEqual(t, parsed(t, westsOrder+"when = { entered = 'ford', count = 124, by = 'Red' }"+castle).Warnings, nil)
}

func TestSwitchesAreCheckedFromAFileAndFromGo(t *testing.T) {
	const drill = "\n[[technology]]\nname = 'Drill'\napplies = ['knight']\neffects = ['health += 1']"
	s := parsed(t, scripted+"do = 'switch_off'\nnation = 'Blue'\ntechnology = 'drill'"+drill)
	wantEqual(t, s.Orders[1], Order{Action: SwitchOff, Nation: 1, Technology: "Drill"})
	wantRefused(t, scripted+"do = 'switch_on'\nnation = 'Blue'\ntechnology = 'dril'"+drill, `s.toml:37: order.technology = 'dril': unknown technology; did you mean "Drill"?`)
	for cause, order := range map[string]Order{
		"nation 2: no such":  {Action: SwitchOn, Nation: 2, Technology: "drill"},
		"unknown technology": {Action: SwitchOn, Technology: "magic"},
		"off the map":        {Action: Withdraw, To: millimetres(-1, 0)},
		"army 5: no such":    {Action: Hold, Army: 5},
	} {
		if err := s.CheckOrder(order); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
