package particles

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/render/internal/models"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// The ticks between the marks of a trace. Its marks span the longest life that follows it, within these.
	shortestPeriod, longestPeriod = 16, 40
	// No flame, fire or collapse scales an emitter by more, on a unit whose flame is no wider than this many metres.
	largestScale = 3.2
	mostNodes    = 16
)

// wardrobe is which emitters each look of missile and each type of unit wears. It leaves out those whose cause cannot come about.
type wardrobe struct {
	outfits             []twin.Outfit
	fittings            []uint32
	onMissiles, onUnits int // the most sprays that one of them has
	onBuildings         int
	period              int // of traces, or 0
	ruinous             bool
	lights, bolts       bool
	skills              *skillLayers
}

func newWardrobe(s *scenario.Scenario, slots int) *wardrobe {
	w := &wardrobe{skills: newSkillLayers(s, slots)}
	w.lights = w.skills.places > 0
	for look := range twin.MissileLooks {
		_, sprays := w.dress(s, func(e *scenario.Emitter) bool {
			return (e.Cause == scenario.OnFlight || e.Cause == scenario.OnStrike) && (e.Missiles&s.Particles.Missiles)>>look&1 != 0
		})
		w.onMissiles = max(w.onMissiles, sprays)
	}
	war := s.Warlike()
	for id := range s.Types {
		t := &s.Types[id]
		possible := map[scenario.EmitterCause]bool{
			scenario.OnUnit: true, scenario.OnFlame: s.Particles.Fire, scenario.OnFire: s.Particles.Fire,
			scenario.OnBlow: war, scenario.OnDeath: true, scenario.OnCollapse: t.IsBuilding(),
			scenario.OnChimney: s.Sky != nil && t.IsBuilding(), scenario.OnLamp: s.Sky != nil && models.HasRooms(t.Structure),
		}
		outfit, sprays := w.dress(s, func(e *scenario.Emitter) bool {
			return possible[e.Cause] && slices.Contains(e.Types, scenario.TypeID(id))
		})
		w.measure(s, t, outfit)
		if t.IsBuilding() {
			w.onBuildings = max(w.onBuildings, sprays*mostNodes)
		} else {
			w.onUnits = max(w.onUnits, sprays)
		}
	}
	w.lights = w.lights || slices.ContainsFunc(s.Particles.Plumes, func(p scenario.Plume) bool { return s.Particles.Emitters[p.Emitter].Light > 0 })
	return w
}

// dress adds an outfit of the emitters that fit, and returns how many those are.
func (w *wardrobe) dress(s *scenario.Scenario, fits func(*scenario.Emitter) bool) (*twin.Outfit, int) {
	outfit := twin.Outfit{First: uint32(len(w.fittings))}
	for i := range s.Particles.Emitters {
		e := &s.Particles.Emitters[i]
		if e.Alive(1) == 0 || e.Chance == 0 || !fits(e) {
			continue
		}
		w.fittings = append(w.fittings, uint32(i))
		outfit.Count++
		outfit.Causes |= 1 << e.Cause
		outfit.Longest = max(outfit.Longest, uint32(e.Life))
		w.lights, w.bolts, w.ruinous = w.lights || e.Light > 0, w.bolts || e.Shape == scenario.InBolt, w.ruinous || e.Cause == scenario.OnCollapse
		if e.Cause == scenario.OnUnit || e.Cause == scenario.OnFire {
			w.period = min(max(w.period, int(e.Life)/(twin.TraceMarks-1)+1, shortestPeriod), longestPeriod)
		}
	}
	w.outfits = append(w.outfits, outfit)
	return &w.outfits[len(w.outfits)-1], int(outfit.Count)
}

// measure bounds what an outfit can show on a type of unit.
func (w *wardrobe) measure(s *scenario.Scenario, t *scenario.UnitType, outfit *twin.Outfit) {
	for _, index := range w.fittings[outfit.First:] {
		e, scale := &s.Particles.Emitters[index], 1.0
		if e.Cause == scenario.OnFlame || e.Cause == scenario.OnFire || e.Cause == scenario.OnCollapse || e.Cause == scenario.OnLamp {
			scale = max(largestScale, 2*t.Radius.Metres())
		}
		_, reach := boundsOf(e, strongestWind(s))
		reach = math.Max(reach, e.Light)*scale + t.Radius.Metres() + t.Height.Metres() + t.Speed.Metres()*seconds(e.Life)
		size := float32(slices.Max(e.Sizes) * scale)
		outfit.Reach, outfit.Size = max(outfit.Reach, float32(reach)), max(outfit.Size, size)
		if e.Cause == scenario.OnBlow {
			outfit.BlowSize = max(outfit.BlowSize, size)
		}
	}
}

// sprays returns the most that a frame can have.
func (w *wardrobe) sprays(s *scenario.Scenario, slots int) int {
	most := len(s.Particles.Plumes) + w.onMissiles*(s.MaxMissiles+rockPlaces(s)) + w.onUnits*slots + w.skills.sprays()
	if s.Economy != nil {
		return most + w.onBuildings*s.Economy.MaxBuildings
	}
	for _, army := range s.Armies {
		if s.Types[army.Type].IsBuilding() {
			most += w.onBuildings * army.Count
		}
	}
	return most
}
