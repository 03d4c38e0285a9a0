package scenario

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/internal/formula"
	"github.com/myriad-sim/myriad/sim/internal/layers"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// trigger is something that a unit does, by itself, when an event befalls it.
type trigger struct {
	name    string // folded, as it is in a list of abilities
	at      Source
	builtin bool // or it replaces a built-in one
	event   int
	applies []string // the types that have it without listing it
	grant   *effect  // adds it to their abilities
	amounts [amountCount]*effect
	// The technologies that it gives the unit, and the unit's victim, or noTechnology.
	gives, inflicts int
}

const (
	noTechnology = -1
	victimPrefix = "victim."
	maxTriggers  = 30 // each has a bit among a wound's marks
)

var eventNames = []string{
	twin.OnKill: "kill", twin.OnHit: "hit", twin.OnHurt: "hurt",
	twin.OnHealth: "health", twin.OnExperience: "experience", twin.OnPromotion: "promotion",
}

// The amounts of a trigger.
const (
	belowAmount = iota
	reachesAmount
	chanceAmount
	experienceAmount
	takesAmount
	healAmount
	levelsAmount
	amountCount
)

// amountRule is the range of an amount, and where it makes sense.
type amountRule struct {
	unitField
	events   []int // nil for all
	required bool  // in those
	ofVictim bool  // it may read the victim's fields
}

const mostPoints = 1_000_000 * one

var victimEvents = []int{twin.OnKill, twin.OnHit}

var amountRules = [amountCount]amountRule{
	belowAmount:      {unitField: unitField{key: "below", unit: "of its health", least: 1, most: one}, events: []int{twin.OnHealth}, required: true},
	reachesAmount:    {unitField: unitField{key: "reaches", unit: "points", least: 1, most: mostThreshold}, events: []int{twin.OnExperience}, required: true},
	chanceAmount:     {unitField: unitField{key: "chance", unit: "(always)", most: one}},
	experienceAmount: {unitField: unitField{key: "experience", unit: "points", most: mostPoints}, ofVictim: true},
	takesAmount:      {unitField: unitField{key: "takes", unit: "of the victim's experience", most: one}, events: victimEvents},
	healAmount:       {unitField: unitField{key: "heal", unit: "points", most: mostPoints}, ofVictim: true},
	levelsAmount: {unitField: unitField{key: "levels", most: maxPromotions * one, whole: true},
		events: []int{twin.OnKill, twin.OnHit, twin.OnHurt, twin.OnHealth, twin.OnExperience}},
}

// triggers are the built-in ones, and then a scenario's.
type triggers struct {
	*directory
	list []trigger
}

func readTriggers(list setting, builtins []trigger, types *catalogue, technologies *technologies) *triggers {
	all := &triggers{directory: newDirectory("trigger")}
	for i, t := range builtins {
		all.add(t.name, i, 0)
	}
	all.list = slices.Clone(builtins)
	own := newDirectory("trigger")
	for _, value := range own.declarations(list, maxTriggers-len(builtins), "triggers") {
		t, ok := readTrigger(value, own, types, technologies)
		entry, replaces := all.entries[t.name]
		switch {
		case !ok:
			own.partial = true
		case replaces:
			t.builtin = all.list[entry.index].builtin
			all.list[entry.index] = t
		default:
			all.add(t.name, len(all.list), t.at.Line)
			all.list = append(all.list, t)
		}
	}
	all.partial = own.partial
	return all
}

func readTrigger(value setting, names *directory, types *catalogue, technologies *technologies) (trigger, bool) {
	keys := []string{"name", "on", "applies", "gives", "inflicts"}
	for _, rule := range amountRules {
		keys = append(keys, rule.key)
	}
	table, ok := value.section(keys...)
	if !ok {
		return trigger{}, false
	}
	name := table.need("name")
	t := trigger{name: fold(names.declare(name, len(names.names)))}
	if t.name == "" {
		return t, false
	}
	if t.at = name.source(); slices.Contains(abilityNames(), t.name) {
		name.fail("an ability has this name")
	} else if strings.Contains(t.name, ",") {
		name.fail("may not have a comma, which divides the names in a list")
	}
	if applies := table.get("applies"); applies.given() {
		t.applies = readApplies(applies, types, "list the trigger among a type's abilities")
		t.grant = &effect{Effect: layers.Effect{Field: abilitiesKey, Names: []string{t.name}, Operator: '+'},
			text: abilitiesKey + " += [" + t.name + "]", layer: "trigger " + t.name, at: applies.source()}
	}
	if t.event, ok = table.need("on").choice("event", eventNames); ok {
		t.readDeeds(table, technologies)
	}
	return t, ok
}

// readDeeds reads the keys whose sense depends on the event.
func (t *trigger) readDeeds(table section, technologies *technologies) {
	for i, rule := range amountRules {
		value := table.get(rule.key)
		if rule.required && slices.Contains(rule.events, t.event) {
			table.need(rule.key)
		}
		if t.allows(value, rule.events) {
			t.amounts[i] = t.readAmount(value, rule)
		}
	}
	given := func(key string, events []int) int {
		if value := table.get(key); t.allows(value, events) {
			if index, found := technologies.find(value); found {
				return index
			}
		}
		return noTechnology
	}
	t.gives, t.inflicts = given("gives", nil), given("inflicts", []int{twin.OnHit})
	deeds := []string{"experience", "takes", "heal", "levels", "gives", "inflicts"}
	if !slices.ContainsFunc(deeds, func(key string) bool { return table.get(key).given() }) {
		table.get("name").fail("the trigger does nothing; give it one of %s", strings.Join(deeds, ", "))
	}
}

// allows tells whether a value is given, and has a place in a trigger on this event.
func (t *trigger) allows(value setting, events []int) bool {
	if !value.readable() || events == nil || slices.Contains(events, t.event) {
		return value.readable()
	}
	var names []string
	for _, event := range events {
		names = append(names, eventNames[event])
	}
	value.fail("is only for a trigger on %s, and this one is on %s", strings.Join(names, " or "), eventNames[t.event])
	return false
}

func (t *trigger) readAmount(value setting, rule amountRule) *effect {
	e := &effect{Effect: layers.Effect{Field: rule.key}, text: value.node.written(), layer: "trigger " + t.name, at: value.source()}
	if value.node.kind != unstable.String {
		number, ok := rule.read(value)
		if e.Formula = formula.Constant(formula.Milli(number)); !ok {
			return nil
		}
		return e
	}
	if e.text, e.Formula = strings.TrimSpace(value.node.text), parseFormula(value.node.text, value); e.Formula == nil {
		return nil
	}
	switch {
	case !readsVictim(e):
	case !slices.Contains(victimEvents, t.event):
		value.fail("only a kill or a hit has a victim")
		return nil
	case !rule.ofVictim:
		value.fail("only experience and heal may read the victim's fields")
		return nil
	}
	return e
}

func readsVictim(amount *effect) bool {
	return amount != nil && slices.ContainsFunc(amount.Formula.References(), func(r formula.Reference) bool {
		return strings.HasPrefix(r.Field, victimPrefix)
	})
}

// reads calls visit with each field that an amount reads, of the unit or of its victim.
func (all *triggers) reads(visit func(amount *effect, field string, ofVictim bool)) {
	for _, t := range all.list {
		for _, amount := range t.amounts {
			if amount == nil {
				continue
			}
			for _, r := range amount.Formula.References() {
				field, ofVictim := strings.CutPrefix(r.Field, victimPrefix)
				visit(amount, field, ofVictim)
			}
		}
	}
}

// vetAmounts refuses those that read what no type has as a number.
func (b *rulebook) vetAmounts(j judge) {
	known, numeric := slices.Clone(b.builtins.fields), map[string]bool{}
	for _, field := range known {
		numeric[field] = !isListField(field) && fieldWords[field] == nil
	}
	for _, e := range b.writtenEffects() {
		if _, seen := numeric[e.Field]; !seen {
			known = append(known, e.Field)
		}
		numeric[e.Field] = numeric[e.Field] || e.Names == nil && fieldWords[e.Field] == nil
	}
	b.triggers.reads(func(amount *effect, field string, ofVictim bool) {
		switch number, declared := numeric[field]; {
		case number || b.types.partial || j.log.flooded():
		case declared:
			j.blame(amount, field+" is not a number")
		case field == "experience" && ofVictim:
			j.blame(amount, "experience is no field; read victim.worth, or write takes = 1 for all that the victim has earned")
		case likeliestField(field, known) != "":
			j.blame(amount, "unknown field "+field+didYouMean(likeliestField(field, known)))
		default:
			j.blame(amount, "unknown field "+field+"; declare it in a type, such as "+field+" = 0")
		}
	})
}
