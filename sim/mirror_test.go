package sim

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Whoever adds state to a world must name it to a keep.Keeper, or show here that no later tick reads it.
var (
	// By type and field: where the world came from; caches, and the numbers that they give; what a tick sets before it reads it.
	transientFields = strings.Fields(`
		World.origin World.packed
		Table.active Town.razed layer.regions tilePool.digests raster.steps pagePool.entries pagePool.size places.taken
		heights.table heights.samples heights.vacant wilds.remembered
		lookout.running restraint.sent restraint.stances restraint.buffer targeting.armies Magic.sides
		Census.results solver.listParams solver.pickParams solver.busyRounds nerves.params routes.budget routes.opened works.budget
		counsel.now counsel.moves leader.estates leader.home leader.purse leader.hands leader.heads`)
	// Buffers that a tick writes before it reads them, and the cache of heights.
	scratchBuffers = strings.Fields(`
		counts starts groupSums ranks intents strides bodies bodySlots occupants partners tradeClaims hemmed hemmedRoll
		choices claims wounds nextFighters strikers strikerRoll fugitives fugitiveRoll missileList missileRoll seekers targetChart huntedArmies
		recruits idRanges places rankStarts redirections formerHealths stances watches readings standing samples
		sowings pageStarts seeds picks finishedPages tilesSolved jobless lodeClaims lots works presence heightTiles heightSamples
		sides needChart bodyNeeds spellRuns spellCounts spellStarts spellSums launches launchRoll spellSeekers seekerRoll smiters smiterRoll outcomes ailing ailingRoll reckonings`)
)

// differences compares all that two worlds hold, in Go and on their devices.
func differences(a, b battle) []string {
	m := mirror{seen: map[[2]uintptr]bool{}, found: map[string]bool{}}
	m.compare(reflect.ValueOf(a.World), reflect.ValueOf(b.World), "World")
	for name, ours := range a.set.Buffers {
		if slices.Contains(scratchBuffers, name) {
			continue
		}
		if theirs := b.set.Buffers[name]; theirs == nil || !bytes.Equal(readBuffer[byte](a, name, ours.Size()), readBuffer[byte](b, name, theirs.Size())) {
			m.found["the buffer "+name] = true
		}
	}
	return slices.Sorted(maps.Keys(m.found))
}

type mirror struct {
	seen  map[[2]uintptr]bool
	found map[string]bool
}

// compare notes the last field on the way to each difference.
func (m mirror) compare(a, b reflect.Value, field string) {
	same := true
	switch a.Kind() {
	case reflect.Pointer:
		pair := [2]uintptr{a.Pointer(), b.Pointer()}
		if pair[0] == pair[1] || m.seen[pair] || strings.HasSuffix(a.Type().Elem().PkgPath(), "/gpu") {
			return
		}
		if m.seen[pair], same = true, !a.IsNil() && !b.IsNil(); same {
			m.compare(a.Elem(), b.Elem(), field)
		}
	case reflect.Struct:
		for i := range a.NumField() {
			kind, _, _ := strings.Cut(a.Type().Name(), "[")
			if name := kind + "." + a.Type().Field(i).Name; !slices.Contains(transientFields, name) && !strings.HasPrefix(name, "With.") {
				m.compare(a.Field(i), b.Field(i), name)
			}
		}
	case reflect.Slice, reflect.Array:
		same = a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			m.compare(a.Index(i), b.Index(i), field)
		}
	case reflect.Map:
		same = a.Len() == b.Len()
		for key, value := range a.Seq2() {
			if other := b.MapIndex(key); other.IsValid() {
				m.compare(value, other, field)
			} else {
				same = false
			}
		}
	case reflect.Func:
	case reflect.Interface:
		if same = a.IsNil() == b.IsNil(); same && !a.IsNil() {
			m.compare(a.Elem(), b.Elem(), field)
		}
	default:
		same = a.Equal(b)
	}
	if !same {
		m.found["the field "+field] = true
	}
}
