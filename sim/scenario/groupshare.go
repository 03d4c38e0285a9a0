package scenario

import "github.com/myriad-sim/myriad/sim/internal/compiled"

// GroupRange is the groups from First to Last, both included. It is empty if Last is the lower.
type GroupRange struct{ First, Last GroupID }

// Len returns how many groups it has.
func (r GroupRange) Len() int { return int(r.Last-r.First) + 1 }

// Has reports whether a group is one of them.
func (r GroupRange) Has(id GroupID) bool { return id >= r.First && id <= r.Last }

// GroupsOf returns the groups that are a nation's own, for its player or its computer leader to form.
// They are 24, but that a wizard has none, and that a nation which is not Led has fewer where the
// scenario's orders name hundreds.
func (s *Scenario) GroupsOf(nation NationID) GroupRange {
	own := s.Nations[nation]
	if own.Lone {
		return GroupRange{1, 0}
	}
	before := 0 // of its kind
	for _, other := range s.Nations[:nation] {
		if other.Led == own.Led && !other.Lone {
			before++
		}
	}
	if own.Led {
		last := GroupID(MaxGroups - before*compiled.GroupsOfLeader)
		return GroupRange{last - compiled.GroupsOfLeader + 1, last}
	}
	_, share := s.groupsOfUnled()
	first := GroupID(len(s.Groups) + before*share + 1)
	return GroupRange{first, first + GroupID(share) - 1}
}

// SpareGroups returns those that are no nation's own and have no name. Formations that are trained for no group take them.
func (s *Scenario) SpareGroups() GroupRange {
	nations, share := s.groupsOfUnled()
	return GroupRange{GroupID(len(s.Groups) + nations*share + 1), GroupID(s.groupsBelowLeaders())}
}

// groupsOfUnled returns how many nations start with no leader, and how many groups each has. At least a quarter are left spare.
func (s *Scenario) groupsOfUnled() (nations, share int) {
	for _, nation := range s.Nations {
		if !nation.Led && !nation.Lone {
			nations++
		}
	}
	return nations, min((s.groupsBelowLeaders()-len(s.Groups))*3/4/max(nations, 1), compiled.GroupsOfLeader)
}

// groupsBelowLeaders returns how many are left once the nations that start with leaders have theirs.
func (s *Scenario) groupsBelowLeaders() int {
	left := MaxGroups
	for _, nation := range s.Nations {
		if nation.Led {
			left -= compiled.GroupsOfLeader
		}
	}
	return left
}
