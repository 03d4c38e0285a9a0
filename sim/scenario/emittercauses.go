package scenario

import "slices"

// foreseeCauses notes what the battle may come to shoot, and whether it may come to burn, at any
// level and under any technology. So drawing can leave the rest out from its first frame.
func (m *muster) foreseeCauses(p *Particles) {
	const fragment = Lightning + 1
	s := m.scenario
	for _, t := range s.Types {
		ignites, fragments := t.Weapon.Ignite > 0 || t.Fuel.Torch > 0, t.Weapon.Fragments > 0
		p.Missiles |= 1 << t.Weapon.Look
		for _, e := range s.rules.effectsThatMayChange(t.Name) {
			switch e.Field {
			case missileLookKey:
				if look, err := e.Formula.Value(nil); err == nil {
					p.Missiles |= 1 << MissileLook(look)
				}
			case missileFragmentsKey:
				fragments = true
			case missileIgniteKey, torchKey:
				ignites = true
			}
		}
		if p.Fire = p.Fire || ignites; fragments {
			p.Missiles |= 1 << fragment
		}
	}
	if s.MaxMissiles == 0 {
		p.Missiles = 0
	}
	if s.Rockfall > 0 { // a rock lands as a stone does
		p.Missiles |= 1 << Stone
	}
}

// effectsThatMayChange returns a type's expressions that read other fields, and those of the technologies that select it.
func (b *rulebook) effectsThatMayChange(name string) (effects []*effect) {
	unit := b.types.typeNamed(name)
	for _, e := range unit.effects {
		if e.Formula != nil && len(e.Formula.References()) > 0 {
			effects = append(effects, e)
		}
	}
	for _, t := range b.technologies.list {
		if t.selects(unit) {
			effects = append(effects, t.effects...)
		}
	}
	return slices.DeleteFunc(effects, func(e *effect) bool { return e.Formula == nil })
}
