package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// Diplomacy is the terms on which relations change during a battle.
type Diplomacy struct {
	Discovery navmesh.Length // nations meet when units of theirs are this near
	Expiry    Tick           // a proposal waits this long for its answer
}

const (
	defaultDiscovery, leastDiscovery, mostDiscovery = 60 * one, 5 * one, 2000 * one
	defaultExpiry, leastExpiry                      = 30 * one, 1 * one
)

// diplomaticVerbs are the values of do for the actions from DeclareWar on.
var diplomaticVerbs = []string{"declare_war", "offer_alliance", "beg_mercy", "accept", "decline", "leave_alliance", "leave_slavery"}

// A proposal goes by the relation that it asks for.
var (
	proposalNames     = []string{"alliance", "mercy"}
	proposedRelations = []Relation{Alliance, Slavery}
)

// IsDiplomatic reports whether an action is one nation's move towards another.
func (a Action) IsDiplomatic() bool { return a >= DeclareWar && a <= LeaveSlavery }

// Warlike reports whether any nations are at war, or could come to be.
func (s *Scenario) Warlike() bool { return s.Diplomacy != nil || s.hasRelation(War) }

func (s *Scenario) hasRelation(relation Relation) bool {
	for id, nation := range s.Nations {
		for other, theirs := range nation.Relations {
			if theirs == relation && other != id {
				return true
			}
		}
	}
	return false
}

func (s *Scenario) hasLeader() bool {
	return slices.ContainsFunc(s.Nations, func(n Nation) bool { return n.Led })
}

// mayFight reports whether two nations are at war, or could come to be.
func (s *Scenario) mayFight(a, b NationID) bool {
	return s.Nations[a].Relations[b] == War || s.Diplomacy != nil && a != b
}

func (s *Scenario) mayHaveEnemy(nation NationID) bool {
	return slices.Contains(s.Nations[nation].Relations, War) || s.Diplomacy != nil && len(s.Nations) > 1
}

// readDiplomacy returns nil if no relation can change, so that a peaceful crowd is spared the passes of combat.
func (s *Scenario) readDiplomacy(top section) *Diplomacy {
	value := top.get("diplomacy")
	ordered := hasOrderAmong(top, diplomaticVerbs) || len(s.Nations) > 1 && s.hasLeader()
	if !value.given() && !ordered && !s.hasRelation(Undiscovered) && (!s.hasRelation(Alliance) || !s.hasRelation(War)) {
		return nil
	}
	discovery, expiry := defaultDiscovery, defaultExpiry
	if table, ok := value.section("discovery", "expiry"); ok {
		if metres, ok := table.get("discovery").number(leastDiscovery, mostDiscovery, "m"); ok {
			discovery = metres
		}
		if seconds, ok := table.get("expiry").number(leastExpiry, longestWait, "s"); ok {
			expiry = seconds
		}
	}
	return &Diplomacy{Discovery: navmesh.Length(discovery), Expiry: expiry.ticks()}
}

func (r *roll) readDiplomatic(table section, order *Order) {
	nation, found := r.nations.find(table.need("nation"))
	other, foundOther := r.nations.find(table.need("other"))
	if order.Nation, order.Other = NationID(nation), NationID(other); found && foundOther && nation == other {
		table.get("other").fail("must be another nation than the one that gives the order")
	}
}

// readTie reads a condition on how two nations stand, or on what one has proposed.
func (p *playwright) readTie(table section, c *Condition) {
	if c.Test == Related {
		state, _ := table.get("relation").choice("state", relationNames)
		c.Relation = Relation(state)
	} else {
		proposal, _ := table.get("proposal").choice("proposal", proposalNames)
		c.Relation = proposedRelations[proposal]
	}
	a, b, _ := readPair(table.need("between"), p.nations)
	c.Who, c.Whom = Party{OfNation, a}, Party{OfNation, b}
}

func (s *Scenario) checkDiplomatic(order Order) error {
	if s.Diplomacy == nil {
		return errors.New("this scenario's relations are fixed; give it a [diplomacy] table")
	}
	if err := errors.Join(s.checkNation("nation", order.Nation), s.checkNation("other nation", order.Other)); err != nil {
		return err
	}
	if order.Nation == order.Other {
		return fmt.Errorf("order's other nation %d: it is the one that gives the order", order.Other)
	}
	return nil
}
