// Package units holds the state of every unit on the device, and hands out slots.
package units

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Bytes a unit takes: in its widest buffer, and about what it takes in all in a melee.
const (
	WidestRecord = 16
	BytesEach    = 256
)

// recruitsAtOnce bounds the staging memory of a large army.
const recruitsAtOnce = 1 << 16

// Range is a run of slots.
type Range struct{ First, Slots int }

// Join returns the shortest range that holds both.
func (r Range) Join(other Range) Range {
	if r.Slots == 0 {
		return other
	}
	if other.Slots == 0 {
		return r
	}
	first := min(r.First, other.First)
	return Range{First: first, Slots: max(r.First+r.Slots, other.First+other.Slots) - first}
}

// Store is the units' state, a buffer to a record.
type Store struct {
	Slots                                                        int
	Badges, Motions, Lives, Fighters, Duties, Courses, Attackers *gpu.Buffer
	Tallies                                                      *gpu.Buffer // by army

	recruits     *gpu.Buffer
	scanner      *scan.Scanner
	mark, enlist pass.With[twin.EnlistParams]
}

// New adds the buffers of that many vacant slots to a set that holds the kinds and nations.
func New(set *gpu.Set, slots, armies int, scanner *scan.Scanner) *Store {
	lives := set.Buffer("lives", slots*4)
	vacant := int32(twin.Vacant)
	lives.Fill(uint32(vacant))
	pass.Zeroed(set, "boosts", twin.SizeOfBoost) // one for all, unless there are skills
	return &Store{
		Slots:     slots,
		Badges:    pass.Zeroed(set, "badges", slots*twin.SizeOfBadge),
		Motions:   pass.Zeroed(set, "motions", slots*twin.SizeOfMotion),
		Lives:     lives,
		Fighters:  pass.Zeroed(set, "fighters", slots*twin.SizeOfFighter),
		Duties:    pass.Zeroed(set, "duties", slots*twin.SizeOfDuty),
		Courses:   pass.Zeroed(set, "courses", slots*twin.SizeOfCourse),
		Attackers: pass.Zeroed(set, "attackers", slots*4),
		Tallies:   pass.Zeroed(set, "tallies", armies*twin.SizeOfTally),
		recruits:  set.Buffer("recruits", min(slots, recruitsAtOnce)*twin.SizeOfRecruit),
		scanner:   scanner,
		mark:      pass.Taking[twin.EnlistParams](pass.New(set, "mark")),
		enlist:    pass.Taking[twin.EnlistParams](pass.New(set, "enlist")),
	}
}

// State returns the buffers that last from one tick to the next.
func (s *Store) State() []*gpu.Buffer {
	return []*gpu.Buffer{s.Badges, s.Motions, s.Lives, s.Fighters, s.Duties, s.Courses, s.Attackers, s.Tallies}
}

// Enlist puts count units in the lowest vacant slots of a range. When those run out, the last are dropped.
func (s *Store) Enlist(within Range, count int, recruit func(i int) twin.Recruit) {
	count = min(count, within.Slots)
	batch := make([]twin.Recruit, min(count, recruitsAtOnce))
	for done := 0; done < count; done += len(batch) {
		batch = batch[:min(len(batch), count-done)]
		for i := range batch {
			batch[i] = recruit(done + i)
		}
		s.recruits.Write(0, gpu.Bytes(batch))
		params := twin.EnlistParams{First: uint32(within.First), Slots: uint32(within.Slots), Count: uint32(len(batch))}
		s.mark.Run(within.Slots, params)
		s.scanner.Run(within.Slots)
		s.enlist.Run(within.Slots, params)
	}
}

// InTurn returns the invocations of a pass that takes the slots in turns.
func (s *Store) InTurn(period int) int {
	round := period * twin.TurnBlock
	return (s.Slots + round - 1) / round * twin.TurnBlock
}
