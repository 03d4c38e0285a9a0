package script

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// longestLull is how long a battle is kept open for an awaited army while nothing at all happens.
const longestLull = 10 * scenario.TicksPerSecond

const nobody scenario.NationID = -1

// Verdict is how a battle was decided.
type Verdict struct {
	Tick   scenario.Tick
	Winner scenario.NationID // negative for nobody
	Terms  scenario.Victory
}

// claim is the progress towards one of the scenario's victories.
type claim struct {
	scenario.Victory `keep:"-"`
	watch            watchID         `keep:"-"`
	held             []scenario.Tick `keep:"fixed"` // by nation: for how long it has had the zone, or the provinces
	void             bool            // its targets fell when their nation had no enemy
}

// lull is the state of a battle that only awaited armies keep open.
type lull struct {
	watch watchID `keep:"-"`
	begun bool
	ticks scenario.Tick // for which the field has been still
}

// Decided reports whether the reports read so far have brought a verdict, which then stays.
func (s *Script) Decided() bool { return s.verdict != nil }

func (s *Script) planClaims() {
	for _, v := range s.scenario.Script.Victories {
		c := claim{Victory: v, watch: noWatch}
		if v.Terms == scenario.ByZone {
			c.watch, c.held = s.lookout.planIn(v.Zone, twin.Occupying, scenario.Party{}), make([]scenario.Tick, len(s.scenario.Nations))
		}
		if v.Terms == scenario.ByProvinces {
			c.held = make([]scenario.Tick, len(s.scenario.Nations))
		}
		s.claims = append(s.claims, c)
	}
	s.lull.watch = noWatch
	if slices.ContainsFunc(s.cues, func(c cue) bool { return c.Entry }) {
		s.lull.watch = s.lookout.planOver(twin.Astir, scenario.Party{})
	}
}

func (s *Script) watchClaims() {
	for _, c := range s.claims {
		s.lookout.ask(c.watch)
	}
	if s.lull.begun {
		s.lookout.ask(s.lull.watch)
	}
}

// judge decides the battle, if it can, as of the end of so many ticks.
func (s *Script) judge(ticks scenario.Tick, late *report.Report) {
	s.countForces() // cues may have called armies, or given them up
	for i := 0; late != nil && i < len(s.claims); i++ {
		if winner, won := s.press(&s.claims[i], ticks); won {
			s.verdict = &Verdict{ticks, winner, s.claims[i].Victory}
			return
		}
	}
	if winner, alone := s.lastStanding(); alone && !s.awaitsRival(winner, late) {
		s.verdict = &Verdict{ticks, winner, scenario.Victory{Terms: scenario.LastStanding, Nation: scenario.AnyNation}}
	}
}

func (s *Script) press(c *claim, ticks scenario.Tick) (winner scenario.NationID, won bool) {
	entitled := nationsIn(s.court, scenario.Party{})
	if c.Nation != scenario.AnyNation {
		entitled = 1 << c.Nation
	}
	if c.Territory != nil {
		return s.pressTerritory(c, entitled, ticks)
	}
	switch c.Terms {
	case scenario.ByZone:
		winner = s.strongest(s.holdersOf(c) & entitled)
		return winner, winner != nobody
	case scenario.ByDestruction:
		for _, id := range c.Targets {
			if !s.isDestroyed(scenario.Party{Kind: scenario.OfArmy, ID: int(id)}) {
				return nobody, false
			}
		}
		if c.Nation != scenario.AnyNation {
			return c.Nation, true
		}
		owner := s.scenario.Armies[c.Targets[0]].Nation
		enemies := s.court.Related(owner, scenario.War)
		winner, c.void = s.strongest(enemies), c.void || enemies == 0
		return winner, winner != nobody && !c.void
	}
	if ticks != c.Time {
		return nobody, false
	}
	winner = s.unrivalled(entitled)
	return winner, winner != nobody || c.Nation == scenario.AnyNation
}

// holdersOf moves a zone's clocks on, and returns the nations that have now had it for long enough.
// A nation has it while it or an ally stands there, and nobody else.
func (s *Script) holdersOf(c *claim) (nations uint32) {
	present := s.lookout.read(c.watch).Nations & s.rivals
	for i := range c.held {
		if c.held[i]++; present == 0 || present&^s.court.Related(scenario.NationID(i), scenario.Alliance) != 0 {
			c.held[i] = 0
		}
		if c.held[i] >= c.Time {
			nations |= 1 << i
		}
	}
	return nations
}

// fighters is the units that keep a nation in the battle.
func (f force) fighters() int { return f.steady + f.due }

func (f force) contends() bool { return f.fighters()+f.buildings > 0 }

func (f force) outnumbers(g force) bool {
	return f.fighters() > g.fighters() || f.fighters() == g.fighters() && f.buildings > g.buildings
}

// strongest returns the first of some nations that has the most, or nobody if none is in the battle.
func (s *Script) strongest(nations uint32) scenario.NationID {
	leader, most := nobody, force{}
	for i, f := range s.forces.nations {
		if (nations&s.rivals)>>i&1 != 0 && f.outnumbers(most) {
			leader, most = scenario.NationID(i), f
		}
	}
	return leader
}

// unrivalled returns the strongest of some nations, or nobody if that is level with one of them that is not its ally.
func (s *Script) unrivalled(nations uint32) scenario.NationID {
	leader := s.strongest(nations)
	if leader == nobody {
		return nobody
	}
	rival := s.strongest(nations &^ s.court.Related(leader, scenario.Alliance))
	if rival != nobody && !s.forces.nations[leader].outnumbers(s.forces.nations[rival]) {
		return nobody
	}
	return leader
}

// lastStanding reports whether at most one of several nations or alliances is in the battle.
func (s *Script) lastStanding() (leader scenario.NationID, alone bool) {
	var left uint32
	for i, f := range s.forces.nations {
		if f.contends() {
			left |= 1 << i
		}
	}
	left, alone = left&s.rivals, bits.OnesCount32(s.rivals) > 1
	for i := range s.scenario.Nations {
		alone = alone && (left>>i&1 == 0 || left&^s.court.Related(scenario.NationID(i), scenario.Alliance) == 0)
	}
	if alone = alone && !s.awaitsQuarrel(left); !alone {
		s.lull.begun, s.lull.ticks = false, 0
	}
	return s.strongest(left), alone
}

// awaitsQuarrel reports whether an order whose tick is set would part two of some allies.
func (s *Script) awaitsQuarrel(allies uint32) bool {
	if s.scenario.Diplomacy == nil {
		return false
	}
	parts := func(o scenario.Order) bool {
		return (o.Action == scenario.DeclareWar || o.Action == scenario.LeaveAlliance) && allies>>o.Nation&(allies>>o.Other)&1 != 0
	}
	return s.staff.HasQueued(parts) || slices.ContainsFunc(s.cues, func(c cue) bool { return c.stage == due && parts(c.Order) })
}

// awaitsRival reports whether an army may yet come to dispute the field with its last holder. No rule
// can tell of every condition that it will never be met, so it also gives up once the field is still.
func (s *Script) awaitsRival(holder scenario.NationID, late *report.Report) bool {
	var friends uint32
	if holder != nobody {
		friends = s.court.Related(holder, scenario.Alliance)
	}
	if s.forces.of(s.rivals&^friends).awaited == 0 {
		return false
	}
	if s.lull.begun = true; late == nil {
		return true
	}
	pending := func(c cue) bool { return c.stage == due || c.stage == waiting && c.Order.Tick >= late.Tick }
	r := s.lookout.read(s.lull.watch)
	if s.lull.ticks++; r.Taken == 0 || r.Nations&s.rivals != 0 || s.staff.Busy() || slices.ContainsFunc(s.cues, pending) {
		s.lull.ticks = 0
	}
	return s.lull.ticks < longestLull
}
