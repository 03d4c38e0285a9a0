package scenario

import (
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxVictories    = 256
	shortestVictory = one
)

func (p *playwright) readVictories(list setting) (victories []Victory) {
	for _, value := range atMost(list.tables(), maxVictories, "terms of victory") {
		if table, ok := value.section("nation", "zone", "destroyed", "provinces", "time"); ok {
			victories = append(victories, p.readVictory(table))
		}
	}
	return victories
}

func (p *playwright) readVictory(table section) Victory {
	v := Victory{Nation: AnyNation}
	if nation, found := p.nations.find(table.get("nation")); found {
		if v.Nation = NationID(nation); p.scenario.Nations[nation].Lone {
			table.get("nation").fail("is a wizard, who cannot win")
		}
	}
	switch zone, destroyed := table.get("zone"), table.get("destroyed"); {
	case table.get("provinces").given():
		p.readTerritory(table, &v)
	case destroyed.given():
		refuseKeys(table, "destroyed; for either, write a second [[victory]]", "zone", "time")
		v.Terms, v.Targets = ByDestruction, p.readTargets(destroyed)
		p.needVictor(destroyed, v)
	case zone.given():
		id, _ := p.zones.find(zone)
		v.Terms, v.Zone, v.Time = ByZone, ZoneID(id), p.readTime(table, "say for how many seconds the zone must be held")
	default:
		v.Terms, v.Time = ByTime, p.readTime(table, "a victory needs zone and time, or destroyed, or provinces, or time alone")
	}
	return v
}

// needVictor refuses a destruction that would give nobody the victory.
func (p *playwright) needVictor(destroyed setting, v Victory) {
	if p.log.total > 0 || v.Nation != AnyNation {
		return
	}
	if owner := p.scenario.Armies[v.Targets[0]].Nation; !p.scenario.mayHaveEnemy(owner) {
		destroyed.fail("belongs to nation %q, which is at war with none; say who wins with nation", p.scenario.Nations[owner].Name)
	}
}

func (p *playwright) readTime(table section, advice string) Tick {
	value := table.get("time")
	if !value.given() {
		table.missing("time", advice)
	}
	seconds, _ := value.number(shortestVictory, longestWait, "s")
	if s := p.scenario; seconds.ticks() > s.Ticks {
		cause := fmt.Sprintf("takes %d ticks, and the scenario's ticks are %d; raise ticks, here or with --ticks", seconds.ticks(), s.Ticks)
		s.Warnings = append(s.Warnings, Fault{value.source(), cause}.Error())
	}
	return seconds.ticks()
}

func (p *playwright) readTargets(value setting) (targets []ArmyID) {
	names := []setting{value}
	if value.readable() && value.node.kind != unstable.String {
		names = filledList(value, `the name of a building or an army, or a list such as ["keep", "guard"]`)
	}
	for _, name := range atMost(names, MaxArmies, "armies and buildings") {
		targets = append(targets, ArmyID(p.readParty(name, OfArmy).ID))
	}
	return targets
}
