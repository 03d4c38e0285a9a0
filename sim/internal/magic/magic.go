// Package magic casts skills: it flies their spells, and runs the effects that those leave on units.
package magic

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const fewestBlocks = 4096

// Magic is the system.
type Magic struct {
	world    system.World
	arcana   twin.Arcana
	sides    [][2]uint32 // as uploaded
	biddings *biddings
	scanner  *scan.Scanner
	chart    *gpu.Buffer

	launches, seekers, smiters, ailing *pass.Roll
	chant, divine, ponder, scry        *gpu.Program
	soar, smite, wane, launch          *gpu.Program
	notice, ail, suffer                *gpu.Program
}

// lasting are the buffers that last from one tick to the next.
var lasting = []string{
	"skills", "talents", "adepts", "chants", "auras", "boosts", "effects", "spells", "authorships", "spellDues", "skillTallies", "biddings", "biddenTargets",
}

// MostUnits returns how many have room for their effects in one buffer. A scenario with no skills has no such limit.
func MostUnits(magic *scenario.Magic, buffer int) int {
	if magic == nil {
		return math.MaxInt
	}
	return buffer / (magic.MaxEffects * twin.SizeOfEffect)
}

// New adds it to a world whose scenario has skills, and in which units can be hurt.
func New(w system.World) *Magic {
	set, slots, magic := w.Set, w.Store.Slots, w.Scenario.Magic
	runs, blocks := (magic.MaxSpells+twin.RunPlaces-1)/twin.RunPlaces, 1<<bits.Len(uint(max(slots/8, fewestBlocks)-1))
	places := runs * twin.RunPlaces
	m := &Magic{world: w, sides: make([][2]uint32, len(w.Scenario.Nations)), arcana: twin.Arcana{
		Places: uint32(magic.MaxSpells), Runs: uint32(runs), FirstWant: uint32(slots), DoseWords: uint32(len(magic.Skills)+31) / 32,
		Effects: uint32(magic.MaxEffects), BlockMask: uint32(blocks - 1),
	}}
	set.Table("arcana", gpu.BytesOf(&m.arcana))
	set.Table("skills", gpu.Bytes(skillsOf(magic.Skills)))
	set.Table("sides", gpu.Bytes(m.sides))
	set.Table("talents", nil)
	pass.Renew(set, "boosts", make([]byte, slots*twin.SizeOfBoost))
	for _, b := range []struct {
		name string
		size int
	}{
		{"adepts", slots * twin.SizeOfAdept}, {"chants", slots * twin.SizeOfChant}, {"auras", slots * twin.SizeOfAura},
		{"doses", slots * twin.SizeOfDose}, {"doseBits", 4 * slots * int(m.arcana.DoseWords)}, {"effects", slots * magic.MaxEffects * twin.SizeOfEffect},
		{"spells", places * twin.SizeOfSpell}, {"authorships", places * twin.SizeOfAuthorship}, {"spellDues", 4 * places},
		{"skillTallies", len(magic.Skills) * twin.SizeOfSkillTally},
	} {
		pass.Zeroed(set, b.name, b.size)
	}
	m.addScratch(slots, places, blocks)
	m.biddings = newBiddings(w)
	m.addPasses()
	w.Staff.DelegateCasts(m.biddings.give)
	return m
}

// addScratch adds what lasts only within a tick.
func (m *Magic) addScratch(slots, places, blocks int) {
	set := m.world.Set
	m.chart = set.Buffer("needChart", 16*blocks)
	m.scanner = scan.Named(set, m.counts(), "spellCounts", "spellStarts", "spellSums")
	set.Buffer("spellRuns", int(m.arcana.Runs)*twin.SizeOfSpellRun)
	set.Buffer("launches", 8*(slots+places))
	set.Buffer("spellSeekers", 4*(m.world.Store.InTurn(twin.SearchPeriod)+places))
	set.Buffer("smiters", 4*places)
	set.Buffer("outcomes", 8*places)
	set.Buffer("reckonings", slots*twin.SizeOfReckoning)
	set.Buffer("bodyNeeds", 4*slots)
	pass.Lend(set, "bodyNeeds", "ailing")
}

func (m *Magic) addPasses() {
	set := m.world.Set
	m.launches, m.seekers = pass.NewRoll(set, "launchRoll"), pass.NewRoll(set, "seekerRoll")
	m.smiters, m.ailing = pass.NewRoll(set, "smiterRoll"), pass.NewRoll(set, "ailingRoll")
	m.chant, m.scry, m.launch = m.launches.Pass("chant"), m.launches.Pass("scry"), m.launches.Pass("launch")
	m.ponder, m.wane = m.seekers.Pass("ponder"), m.seekers.Pass("wane")
	m.soar, m.smite, m.divine = m.smiters.Pass("soar"), pass.New(set, "smite"), pass.New(set, "divine")
	m.notice, m.ail, m.suffer = m.ailing.Pass("notice"), m.ailing.Pass("ail"), m.ailing.Pass("suffer")
}

// counts returns how many the prefix sum has: what each slot wants, what each run of the pool wants, and how much of each is vacant.
func (m *Magic) counts() int { return int(m.arcana.FirstWant + 2*m.arcana.Runs) }

// Chant lets the casters halt, turn and let go. It comes after they are steered, and before the grid is built.
func (m *Magic) Chant(tick scenario.Tick) {
	m.followRelations()
	m.biddings.follow(tick)
	m.scanner.Counts.Fill(0)
	m.launches.Fill(m.chant, m.world.Store.Slots)
}

// Work flies the spells, picks targets, launches what has been cast and runs the effects. It comes
// while the grid holds, after the last tick's wounds have been wiped.
func (m *Magic) Work() {
	store := m.world.Store
	m.chart.Fill(0)
	m.divine.Dispatch(store.Slots, nil)
	m.seekers.Fill(m.ponder, store.InTurn(twin.SearchPeriod))
	m.smiters.Fill(m.soar, int(m.arcana.Runs))
	m.smiters.Call(m.smite)
	m.smiters.Call(m.wane)
	m.seekers.Call(m.scry)
	m.scanner.Run(m.counts())
	m.launches.Call(m.launch)
	m.ailing.Fill(m.notice, store.Slots)
	m.ailing.Call(m.ail)
	m.ailing.Call(m.suffer)
}

func (m *Magic) followRelations() {
	changed := false
	for i, was := range m.sides {
		nation, court := scenario.NationID(i), m.world.Court
		m.sides[i] = [2]uint32{court.Related(nation, scenario.War), court.Related(nation, scenario.Alliance) | 1<<i}
		changed = changed || m.sides[i] != was
	}
	if changed {
		m.world.Set.Buffers["sides"].Write(0, gpu.Bytes(m.sides))
	}
}

// SetRows implements system.System.
func (m *Magic) SetRows(rows []scenario.UnitType) {
	pass.Renew(m.world.Set, "talents", gpu.Bytes(talentsOf(rows, m.world.Scenario.Magic.Sets)))
}

// Buffers implements system.System.
func (m *Magic) Buffers() (buffers []*gpu.Buffer) {
	for _, name := range lasting {
		buffers = append(buffers, m.world.Set.Buffers[name])
	}
	return buffers
}

// AppendState implements system.System.
func (m *Magic) AppendState(state []byte) []byte {
	return hashing.Ints(state, int(m.biddings.given), int(m.biddings.until))
}

// Keep implements system.System.
func (m *Magic) Keep(state *keep.State) {
	k := state.Section("magic")
	k.Value("given", &m.biddings.given)
	k.Value("until", &m.biddings.until)
	keep.Records[twin.Adept](k, "adepts")
	keep.Records[twin.Chant](k, "chants")
	keep.Records[twin.Aura](k, "auras")
	keep.Records[twin.Boost](k, "boosts")
	keep.Records[twin.Effect](k, "effects")
	keep.Records[twin.Spell](k, "spells")
	keep.Records[twin.Authorship](k, "authorships")
	keep.Records[twin.SkillTally](k, "skillTallies")
	keep.Records[twin.Bidding](k, "biddings")
	keep.Records[twin.Quarry](k, "biddenTargets")
	k.Words("spellDues")
}

// Tallies waits for the device, and returns each skill's totals.
func (m *Magic) Tallies() ([]twin.SkillTally, error) {
	tallies := make([]twin.SkillTally, len(m.world.Scenario.Magic.Skills))
	return tallies, m.world.Set.Buffers["skillTallies"].Read(0, gpu.Bytes(tallies))
}

// Warnings implements system.System.
func (m *Magic) Warnings() (warnings []string, err error) {
	tallies, err := m.Tallies()
	var spells, dropped, ousted uint64
	for _, t := range tallies {
		spells, dropped, ousted = spells+uint64(t.Spells), dropped+uint64(t.Dropped), ousted+uint64(t.Ousted)
	}
	magic := m.world.Scenario.Magic
	if dropped > 0 {
		warnings = append(warnings, fmt.Sprintf("%d of %d spells found no room among the %d in the air, and were dropped; raise max_spells", dropped, dropped+spells, magic.MaxSpells))
	}
	if ousted > 0 {
		warnings = append(warnings, fmt.Sprintf("%d effects ended early, since a unit can be under only %d at once; raise max_effects", ousted, magic.MaxEffects))
	}
	return warnings, err
}
