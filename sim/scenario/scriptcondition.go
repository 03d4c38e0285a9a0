package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxConditions = 16      // in one when
	anyEnemy      = "enemy" // unless something has that name
	conditionForm = `"contact", a condition such as { entered = "ford" }, or a list of them`
)

// testKeys are the keys that each make a condition, by Test.
var testKeys = []string{
	Contact: "contact", Entered: "entered", StrengthBelow: "strength_below", Destroyed: "destroyed", Arrived: "arrived", Finished: "finished",
	Related: "relation", Proposed: "proposal",
}

// The keys that qualify a test, and those that each may have.
var (
	qualifierKeys = []string{"of", "by", "count", "between"}
	qualifiersOf  = map[Test][]string{Contact: {"of"}, Entered: {"by", "count"}, StrengthBelow: {"of"}, Related: {"between"}, Proposed: {"between"}}
)

// String returns the test's key in a scenario.
func (t Test) String() string {
	if int(t) >= len(testKeys) {
		return "unknown"
	}
	return testKeys[t]
}

func (p *playwright) readWhen(when setting, cue Cue) (conditions []Condition) {
	if !when.readable() {
		return nil
	}
	values := []setting{when}
	if when.node.kind == unstable.Array {
		values = filledList(when, conditionForm)
	}
	if len(values) > maxConditions {
		when.fail("has %d conditions, and may have at most %d", len(values), maxConditions)
		return nil
	}
	for _, value := range values {
		conditions = append(conditions, p.readCondition(value, cue))
	}
	return conditions
}

func (p *playwright) readCondition(value setting, cue Cue) Condition {
	if value.isWord() && fold(value.node.text) == testKeys[Contact] {
		return Condition{Test: Contact, Who: p.ownParty(value, cue)}
	}
	if !value.is(unstable.Table, conditionForm) {
		return Condition{}
	}
	table, _ := value.section(slices.Concat(testKeys, qualifierKeys)...)
	test, ok := readTest(table)
	if !ok {
		return Condition{}
	}
	c, subject := Condition{Test: test}, table.get(testKeys[test])
	switch test {
	case Contact:
		c.Who = p.readWhose(table, subject, cue)
		c.Whom = p.readFoe(subject, c.Who)
	case Entered:
		zone, _ := p.zones.find(subject)
		c.Zone, c.Who, c.Count = ZoneID(zone), p.readIntruder(table.get("by"), cue), 1
		if count, ok := table.get("count").whole(1, MaxUnits); ok {
			c.Count = count
		}
		p.vetIntruders(table, c)
	case StrengthBelow:
		share, _ := subject.number(1, one, "")
		c.Who, c.Share = p.readWhose(table, subject, cue), Fraction(share)
	case Destroyed:
		c.Who = p.readParty(subject, OfArmy, OfNation)
	case Arrived:
		c.Who = p.readParty(subject, OfArmy)
	case Finished:
		id, _ := p.orders.find(subject)
		c.Cue = CueID(id)
	case Related, Proposed:
		p.readTie(table, &c)
	}
	return c
}

// readTest finds the one test that a condition has, and refuses the keys that do not go with it.
func readTest(table section) (Test, bool) {
	first := slices.IndexFunc(testKeys, func(key string) bool { return table.get(key).given() })
	if first < 0 {
		if !slices.ContainsFunc(table.node.items, func(item *node) bool { return !slices.Contains(qualifierKeys, fold(item.key)) }) {
			table.fail("needs one of %s", strings.Join(testKeys, ", "))
		}
		return 0, false
	}
	for _, key := range testKeys[first+1:] {
		if value := table.get(key); value.readable() {
			value.fail("a condition has %s or %s, not both; for either, write a list of two conditions", testKeys[first], key)
		}
	}
	for _, key := range qualifierKeys {
		if !slices.Contains(qualifiersOf[Test(first)], key) {
			refuseKeys(table, testKeys[first], key)
		}
	}
	return Test(first), true
}

// readWhose reads the key of, which stands for those who get the order unless it is given.
func (p *playwright) readWhose(table section, subject setting, cue Cue) Party {
	if of := table.get("of"); of.given() || !subject.readable() {
		return p.readParty(of, OfArmy, OfGroup, OfNation)
	}
	return p.ownParty(subject, cue)
}

func (p *playwright) ownParty(at setting, cue Cue) Party {
	party := cue.party()
	switch {
	case cue.Entry:
		at.fail(`an army that waits is not on the field, so say whose, as in { contact = "enemy", of = "vanguard" }`)
	case party.Kind == Anyone:
		at.fail(`an obstacle has no army, so say whose, as in { contact = "enemy", of = "vanguard" }`)
	}
	return party
}

// party returns those whom a cue concerns. An obstacle's concerns anyone.
func (c Cue) party() Party {
	switch order := c.Order; {
	case order.Action == Block || order.Action == Clear:
		return Party{}
	case order.Action.IsNational():
		return Party{OfNation, int(order.Nation)}
	case order.Group != 0:
		return Party{OfGroup, int(order.Group)}
	}
	return Party{OfArmy, int(c.Order.Army)}
}

// readFoe reads whom a party is to meet. Only enemies come to blows, so any enemy is anyone.
func (p *playwright) readFoe(value setting, ours Party) Party {
	if p.meansAnyEnemy(value) {
		return Party{}
	}
	theirs := p.readParty(value, OfArmy, OfGroup, OfNation)
	a, knownA := p.nationOf(ours)
	b, knownB := p.nationOf(theirs)
	if nations := p.scenario.Nations; knownA && knownB && p.log.total == 0 && !p.scenario.mayFight(a, b) {
		value.fail(`must be an enemy of nation %q; for the contact of a friend, write { contact = "enemy", of = %q }`, nations[a].Name, excerpt(value.node.text))
	}
	return theirs
}

func (p *playwright) readIntruder(by setting, cue Cue) Party {
	if by.given() && !p.meansAnyEnemy(by) {
		return p.readParty(by, OfArmy, OfGroup, OfNation)
	}
	nation, sided := p.nationOf(cue.party())
	if sided && p.log.total == 0 && !p.scenario.mayHaveEnemy(nation) {
		p.log.add(cue.Source, "waits for an enemy to enter a zone, and nation %q is at war with none; name an army or a nation with by", p.scenario.Nations[nation].Name)
	}
	if sided {
		return Party{EnemiesOf, int(nation)}
	}
	if by.given() && cue.party().Kind == Anyone {
		by.fail("an obstacle has no enemy; name an army or a nation")
	}
	return Party{}
}

// vetIntruders refuses a building, which is never in a zone, and warns of a count that they cannot make up.
func (p *playwright) vetIntruders(table section, c Condition) {
	s, count := p.scenario, table.get("count")
	if p.log.total > 0 {
		return
	}
	if c.Who.Kind == OfArmy && s.Armies[c.Who.ID].Site != nil {
		table.get("by").fail("is a building, and only units enter zones")
		return
	}
	if c.Count == 1 || c.Who.Kind == OfGroup {
		return
	}
	units := 0
	for id, army := range s.Armies {
		if army.Site == nil && (c.Who.Kind == Anyone || c.Who == Party{OfArmy, id} || c.Who == Party{OfNation, int(army.Nation)} ||
			c.Who.Kind == EnemiesOf && s.mayFight(NationID(c.Who.ID), army.Nation)) {
			if army.Levy { // any number may be trained
				return
			}
			units += army.Count
		}
	}
	if units < c.Count && len(s.Warnings) < maxFaultsPerFile {
		s.Warnings = append(s.Warnings, Fault{count.source(), fmt.Sprintf("can never be met, since those who could enter number %d", units)}.Error())
	}
}

func (p *playwright) meansAnyEnemy(value setting) bool {
	if !value.isWord() || fold(value.node.text) != anyEnemy {
		return false
	}
	_, named := p.findParty(anyEnemy, OfArmy, OfGroup, OfNation)
	return !named
}

func (p *playwright) directoryOf(kind PartyKind) *directory {
	switch kind {
	case OfArmy:
		return p.names
	case OfGroup:
		return p.directory
	}
	return p.nations
}

// findParty looks a name up among each of some kinds in turn.
func (p *playwright) findParty(name string, kinds ...PartyKind) (Party, bool) {
	for _, kind := range kinds {
		if entry, found := p.directoryOf(kind).entries[fold(name)]; found && kind == OfGroup {
			return Party{kind, entry.index + 1}, true
		} else if found {
			return Party{kind, entry.index}, true
		}
	}
	return Party{}, false
}

func (p *playwright) readParty(value setting, kinds ...PartyKind) Party {
	name, ok := value.text()
	party, found := p.findParty(name, kinds...)
	if found || !ok {
		return party
	}
	var names []string
	nouns := []string{"army", "building"}
	for _, kind := range kinds {
		d := p.directoryOf(kind)
		if names = append(names, d.names...); d.partial {
			return party
		}
		if kind != OfArmy {
			nouns = append(nouns, d.noun)
		}
	}
	last := len(nouns) - 1
	value.unknown(strings.Join(nouns[:last], ", ")+" or "+nouns[last], name, names)
	return party
}

func (p *playwright) nationOf(party Party) (NationID, bool) {
	army := ArmyID(party.ID)
	switch party.Kind {
	case OfNation:
		return NationID(party.ID), party.ID < len(p.scenario.Nations)
	case OfGroup:
		army = p.members[party.ID-1]
	case Anyone:
		army = noArmy
	}
	if army == noArmy || int(army) >= len(p.scenario.Armies) || p.unsound[army] {
		return 0, false
	}
	return p.scenario.Armies[army].Nation, true
}
