package scenario

import "math"

// MaxParticles is the largest pool that a scenario may ask for.
const MaxParticles = 4_000_000

const maxPlumes = 16_384

// The pool has this much room unless max_particles says otherwise, and that of the plumes besides.
const (
	spareParticles      = 16_384
	particlesPerUnit    = 2
	particlesPerMissile = 8
	particlesPerHouse   = 256
	particlesPerSpell   = 64
	usualParticles      = 262_144 // at most
)

var plumeKeys = []string{"emitter", "at", "height", "scale", "tick", "until"}

// readParticles reads max_particles, the emitters and the plumes.
func (m *muster) readParticles(top section) (p Particles) {
	builtins := m.scenario.rules.builtins.emitters
	if m.scenario.Sky != nil {
		builtins, _ = m.scenario.rules.builtins.emittersUnderSky() // a test shows that it has no fault
	}
	emitters := readEmitters(top.get("emitter"), builtins, m.scenario.rules.types)
	for _, draft := range emitters.drafts {
		draft.Types = m.typesNamed(draft.units)
		p.Emitters = append(p.Emitters, draft.Emitter)
	}
	for _, value := range atMost(top.get("plume").tables(), maxPlumes, "plumes") {
		if table, ok := value.section(plumeKeys...); ok {
			p.Plumes = append(p.Plumes, m.readPlume(table, emitters))
		}
	}
	m.foreseeCauses(&p)
	var given bool
	if p.Max, given = top.get("max_particles").whole(0, MaxParticles); !given {
		p.Max = m.roomForParticles(p)
	}
	return p
}

// typesNamed returns the scenario's types that have one of the names or tags, or all for nil.
func (m *muster) typesNamed(names []string) (ids []TypeID) {
	for id, t := range m.scenario.Types {
		if names == nil || m.scenario.rules.types.typeNamed(t.Name).isAmong(names) {
			ids = append(ids, TypeID(id))
		}
	}
	return ids
}

func (m *muster) readPlume(table section, emitters *emitterList) Plume {
	plume := Plume{At: m.ground.readPlace(table.need("at")), Scale: 1, Timed: table.get("tick").given()}
	table.get("height").float(&plume.Height, 0, 10_000, "m")
	table.get("scale").float(&plume.Scale, 0.01, 100, "times")
	plume.Tick, _ = table.get("tick").tick(0)
	until := table.get("until")
	plume.Until, _ = until.tick(math.MaxInt32)
	if plume.Until <= plume.Tick {
		until.fail("must be later than the plume's tick, %d", plume.Tick)
	}
	name := table.need("emitter")
	index, found := emitters.find(name)
	if !found {
		return plume
	}
	plume.Emitter = index
	switch e := emitters.drafts[index]; {
	case e.Shape == InBolt:
		name.fail("a bolt runs from a shooter to its hit, and a plume has neither")
	case e.Burst > 0 && until.readable():
		until.fail("its emitter is a burst, which goes off once, at the plume's tick")
	case e.PerMetre > 0 && e.Rate == 0 || e.LeastSpeed > 0:
		name.fail("it emits only as it moves, and a plume stands still; choose one with a rate or a burst, and no least_speed")
	}
	return plume
}

func (m *muster) roomForParticles(p Particles) int {
	s := m.scenario
	room := spareParticles + particlesPerUnit*s.MaxUnits + particlesPerMissile*s.MaxMissiles
	houses := 0
	for _, army := range s.Armies {
		if army.Site != nil {
			houses += army.Count
		}
	}
	if s.Economy != nil {
		houses = s.Economy.MaxBuildings
	}
	if s.Magic != nil {
		room += particlesPerSpell * s.Magic.MaxSpells
	}
	room = min(room+particlesPerHouse*houses, usualParticles)
	for _, plume := range p.Plumes {
		room += int(math.Ceil(p.Emitters[plume.Emitter].Alive(0)))
	}
	return min(room, MaxParticles)
}
