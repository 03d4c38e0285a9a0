// Package script gives the orders that wait on events, and judges victory. It knows of the battle
// only through late reports, so it acts on the same tick on every device.
package script

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/conquest"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Script is the system.
type Script struct {
	scenario *scenario.Scenario
	court    *relations.Court
	staff    *orders.Staff
	conquest *conquest.Conquest // nil with no provinces
	now      scenario.Tick
	rivals   uint32 // a bit for each nation that is no lone wanderer

	lookout   *lookout
	restraint restraint
	forces    forces
	cues      []cue
	claims    []claim // by victory
	lull      lull
	verdict   *Verdict
	events    []Event
}

// New adds it to a world.
func New(w system.World) *Script {
	s := &Script{scenario: w.Scenario, court: w.Court, staff: w.Staff, lookout: newLookout(w), restraint: restraint{set: w.Set}, forces: newForces(w.Scenario)}
	for id, nation := range w.Scenario.Nations {
		if !nation.Lone {
			s.rivals |= 1 << id
		}
	}
	s.planCues()
	s.planClaims()
	s.lookout.post(w)
	s.judge(0, nil)
	return s
}

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (s *Script) Direct(now scenario.Tick, late *report.Report) {
	s.now = now
	s.muster(late)
	if late != nil {
		s.advanceCues(late)
	}
	s.fireCues()
	s.logArrivals()
	if s.verdict == nil {
		s.judge(now+1, late)
	}
}

// Watch ends a tick, before its report is sent.
func (s *Script) Watch() {
	s.restraint.apply(s.staff)
	s.watchCues()
	if s.verdict == nil {
		s.watchClaims()
	}
	s.lookout.look()
}

// SetRows implements system.System.
func (*Script) SetRows([]scenario.UnitType) {}

// Buffers implements system.System. Readings last only until they are sent.
func (*Script) Buffers() []*gpu.Buffer { return nil }

// Warnings implements system.System.
func (*Script) Warnings() ([]string, error) { return nil, nil }
