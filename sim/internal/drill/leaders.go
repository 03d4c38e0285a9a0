package drill

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Leaders marches a point at the centre of each formation, which its units' places follow.
type Leaders struct {
	leaders, lags *gpu.Buffer
	lead          pass.With[twin.LeadParams]
	appointed     []bool // by group, up to the last that has a leader
}

// NewLeaders adds leaders for that many groups to a set that holds the ground, the fields and the groups.
func NewLeaders(set *gpu.Set, groups int) *Leaders {
	l := &Leaders{
		leaders: set.Table("leaders", make([]byte, twin.SizeOfLeader*(groups+1))),
		lags:    set.Table("lags", make([]byte, twin.SizeOfLag*groups)),
	}
	l.lead = pass.Taking[twin.LeadParams](pass.New(set, "lead"))
	return l
}

// Appoint gives a group a leader, or with the zero Leader takes it away.
func (l *Leaders) Appoint(group int, leader twin.Leader) {
	if leader.Flags == 0 && (group >= len(l.appointed) || !l.appointed[group]) {
		return
	}
	l.appointed = append(l.appointed, make([]bool, max(group+1-len(l.appointed), 0))...)
	l.appointed[group] = leader.Flags != 0
	for len(l.appointed) > 0 && !l.appointed[len(l.appointed)-1] {
		l.appointed = l.appointed[:len(l.appointed)-1]
	}
	l.leaders.Write(group*twin.SizeOfLeader, gpu.BytesOf(&leader))
	l.lags.Write(group*twin.SizeOfLag, gpu.BytesOf(&twin.Lag{}))
}

// Any reports whether a group has a leader.
func (l *Leaders) Any() bool { return len(l.appointed) > 0 }

// March moves the leaders by a tick.
func (l *Leaders) March() {
	l.lead.Run(len(l.appointed), twin.LeadParams{Groups: uint32(len(l.appointed))})
}

// State returns the buffers that last from one tick to the next.
func (l *Leaders) State() []*gpu.Buffer { return []*gpu.Buffer{l.leaders, l.lags} }

// HeadingOf returns a direction's heading, within a quarter of a degree, as steer.comp works it out.
func HeadingOf(direction navmesh.Point) uint32 {
	const eighth = 1 << 13
	x, y := int(max(direction.X, -direction.X)), int(max(direction.Y, -direction.Y))
	tangent := min(x, y) * eighth / max(x, y, 1)
	angle := tangent + tangent*(eighth-tangent)/eighth*89/256
	if y > x {
		angle = 2*eighth - angle
	}
	if direction.X < 0 {
		angle = 4*eighth - angle
	}
	if direction.Y < 0 {
		angle = -angle
	}
	return uint32(uint16(angle))
}
