package relations

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// TestMain fixes the seed of the property tests. Pass -rapid.seed=0 for a random one.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

const expiry = 100

// pair is how one nation stands to another at the start.
type pair struct {
	nation, other scenario.NationID
	relation      scenario.Relation
}

func courtOf(nations int, pairs ...pair) *Court {
	s := &scenario.Scenario{Diplomacy: &scenario.Diplomacy{Expiry: expiry}}
	for i := range nations {
		s.Nations = append(s.Nations, scenario.Nation{Relations: make([]scenario.Relation, nations)})
		s.Nations[i].Relations[i] = scenario.Alliance
	}
	for _, p := range pairs {
		s.Nations[p.nation].Relations[p.other], s.Nations[p.other].Relations[p.nation] = p.relation, p.relation.Converse()
	}
	return New(s)
}

func (c *Court) do(nation scenario.NationID, action scenario.Action, other scenario.NationID) Event {
	c.Give(scenario.Order{Action: action, Nation: nation, Other: other})
	return c.events[len(c.events)-1]
}

var moves = []scenario.Action{scenario.DeclareWar, scenario.OfferAlliance, scenario.BegMercy, scenario.LeaveSlavery, scenario.LeaveAlliance, scenario.Accept, scenario.Decline}

func TestEveryCellOfTheTable(t *testing.T) {
	// By move: the new relation, after ? if it must be accepted; or after ! a part of the reason for the refusal.
	table := map[scenario.Relation][]string{
		scenario.Undiscovered: {"!not met", "!not met", "!not met", "!not met", "!not met", "!no proposal", "!no proposal"},
		scenario.Peace:        {"war", "!only to end a war", "!not at war", "!not that nation's slave", "!not allies", "!no proposal", "!no proposal"},
		scenario.War:          {"!at war already", "?alliance", "?slavery", "!not that nation's slave", "!not allies", "!no proposal", "!no proposal"},
		scenario.Slavery:      {"!must leave slavery", "!master's ally", "!slave already", "peace", "!not allies", "!no proposal", "!no proposal"},
		scenario.Mastery:      {"war", "!slave's ally", "!not at war", "!only a slave", "!not allies", "!no proposal", "!no proposal"},
		scenario.Alliance:     {"war", "!allies already", "!not at war", "!not that nation's slave", "peace", "!no proposal", "!no proposal"},
	}
	for start, row := range table {
		for i, want := range row {
			t.Run(fmt.Sprint(start, "/", moves[i].Verb()), func(t *testing.T) {
				c := courtOf(2, pair{0, 1, start})
				e := c.do(0, moves[i], 1)
				switch want[0] {
				case '!':
					if e.Kind != Refused || !strings.Contains(e.Reason, want[1:]) {
						t.Errorf("got %+v", e)
					}
					want = start.String()
				case '?':
					if want = want[1:]; e.Kind != Proposed || c.Between(0, 1) != start {
						t.Errorf("before the answer: %+v, %v", e, c.Between(0, 1))
					}
					e = c.do(1, scenario.Accept, 0)
					fallthrough
				default:
					if e.Kind != Change || e.From != 0 || e.To != 1 || e.Relation.String() != want || e.Action != moves[i] {
						t.Errorf("got %+v", e)
					}
				}
				if mine, theirs := c.Between(0, 1), c.Between(1, 0); mine.String() != want || theirs != mine.Converse() {
					t.Errorf("it ends in %v, and for the other in %v", mine, theirs)
				}
			})
		}
		c := courtOf(2, pair{0, 1, start})
		if c.Discover(0, 1); (c.Between(0, 1) != start) != (start == scenario.Undiscovered) || start == scenario.Undiscovered && c.Between(1, 0) != scenario.Peace {
			t.Errorf("a meeting turns %v into %v", start, c.Between(0, 1))
		}
	}
}

func TestAProposalCanBeAnsweredUntilItExpires(t *testing.T) {
	for wait, want := range map[scenario.Tick]scenario.Relation{expiry - 1: scenario.Slavery, expiry: scenario.War} {
		c := courtOf(2, pair{0, 1, scenario.War})
		c.Reach(7)
		c.do(0, scenario.BegMercy, 1)
		c.Reach(7 + wait)
		c.do(1, scenario.Accept, 0)
		expired := slices.ContainsFunc(c.events, func(e Event) bool { return e.Kind == Expired && e.Tick == 7+expiry })
		if c.Between(0, 1) != want || expired != (want == scenario.War) {
			t.Errorf("after %d ticks: %v, %+v", wait, c.Between(0, 1), c.events)
		}
	}
}

func TestANationHasOneProposalOpenWithAnother(t *testing.T) {
	c := courtOf(2, pair{0, 1, scenario.War})
	c.do(0, scenario.OfferAlliance, 1)
	if e := c.do(0, scenario.OfferAlliance, 1); e.Kind != Refused {
		t.Errorf("the same again gives %+v", e)
	}
	if e := c.do(0, scenario.Accept, 1); e.Kind != Refused {
		t.Errorf("accepting its own gives %+v", e)
	}
	if c.do(0, scenario.BegMercy, 1); len(c.proposals) != 1 || c.proposals[0].Action != scenario.BegMercy {
		t.Errorf("another leaves %+v", c.proposals)
	}
	if e := c.do(1, scenario.Decline, 0); e.Kind != Declined || e.Action != scenario.BegMercy || len(c.proposals) != 0 || c.Between(0, 1) != scenario.War {
		t.Errorf("declining gives %+v, and leaves %+v", e, c.proposals)
	}
}

func TestOffersOfAllianceThatCrossAreAccepted(t *testing.T) {
	for move, want := range map[scenario.Action]scenario.Relation{scenario.OfferAlliance: scenario.Alliance, scenario.BegMercy: scenario.War} {
		c := courtOf(2, pair{0, 1, scenario.War})
		c.do(0, move, 1)
		if c.do(1, move, 0); c.Between(0, 1) != want {
			t.Errorf("%s both ways ends in %v", move.Verb(), c.Between(0, 1))
		}
	}
}

func TestAnAllysEnemiesBecomeOnesOwn(t *testing.T) {
	// 0, 1 and 2 are a chain of allies, and so are 3 and 4. Nobody is 5's.
	c := courtOf(6, pair{0, 1, scenario.Alliance}, pair{1, 2, scenario.Alliance}, pair{3, 4, scenario.Alliance}, pair{2, 4, scenario.Undiscovered})
	c.do(0, scenario.DeclareWar, 3)
	for nation, want := range []uint32{0b11000, 0b11000, 0b11000, 0b111, 0b111, 0} {
		if got := c.Related(scenario.NationID(nation), scenario.War); got != want {
			t.Errorf("nation %d is at war with %06b", nation, got)
		}
	}
	if e := c.events[1]; e.Cause != ByAlliance || e.From != 1 || e.To != 3 || e.Ally != 0 {
		t.Errorf("the first to follow is %+v", e)
	}
}

func TestAnEnemysAllySlaveOrMasterStaysOutOfAnAllysWar(t *testing.T) {
	for tie, leave := range map[scenario.Relation]scenario.Order{
		scenario.Alliance: {Action: scenario.LeaveAlliance, Nation: 0, Other: 2},
		scenario.Slavery:  {Action: scenario.LeaveSlavery, Nation: 0, Other: 2},
		scenario.Mastery:  {Action: scenario.LeaveSlavery, Nation: 2, Other: 0},
	} {
		c := courtOf(3, pair{0, 1, scenario.Alliance}, pair{1, 2, scenario.War}, pair{0, 2, tie})
		if c.Between(0, 2) != tie {
			t.Errorf("%v became %v", tie, c.Between(0, 2))
		}
		if c.Give(leave); c.Between(0, 2) != scenario.War {
			t.Errorf("the end of %v leaves %v", tie, c.Between(0, 2))
		}
	}
}

func TestBothSidesAlwaysAgreeAndTheLogTellsAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		nations := rapid.IntRange(2, 5).Draw(t, "nations")
		var pairs []pair
		told := map[[2]scenario.NationID]scenario.Relation{}
		tell := func(a, b scenario.NationID, r scenario.Relation) {
			told[[2]scenario.NationID{a, b}], told[[2]scenario.NationID{b, a}] = r, r.Converse()
		}
		for a := range scenario.NationID(nations) {
			for b := range a {
				pairs = append(pairs, pair{a, b, scenario.Relation(rapid.IntRange(0, int(scenario.Alliance)).Draw(t, "start"))})
				tell(a, b, pairs[len(pairs)-1].relation)
			}
		}
		c, read := courtOf(nations, pairs...), 0
		for range 200 {
			p := rapid.SampledFrom(pairs).Draw(t, "pair")
			if rapid.Bool().Draw(t, "reversed") {
				p.nation, p.other = p.other, p.nation
			}
			c.Reach(c.now + scenario.Tick(rapid.IntRange(0, expiry/10).Draw(t, "wait")))
			if move := rapid.IntRange(0, len(moves)).Draw(t, "move"); move < len(moves) {
				c.do(p.nation, moves[move], p.other)
			} else {
				c.Discover(p.nation, p.other)
			}
			for ; read < len(c.events); read++ {
				if e := c.events[read]; e.Kind == Change {
					tell(e.From, e.To, e.Relation)
				}
			}
			for two, relation := range told {
				if c.Between(two[0], two[1]) != relation {
					t.Fatalf("%v stand in %v, and by the log in %v", two, c.Between(two[0], two[1]), relation)
				}
				if aloof := c.Related(two[0], scenario.Peace) | c.Related(two[0], scenario.Undiscovered); relation == scenario.Alliance && aloof&c.Related(two[1], scenario.War) != 0 {
					t.Fatalf("%d keeps out of a war of its ally %d", two[0], two[1])
				}
			}
			for _, p := range c.proposals {
				if c.Between(p.From, p.To) != scenario.War || p.Expires <= c.now {
					t.Fatalf("%+v is open in %v at %d", p, c.Between(p.From, p.To), c.now)
				}
			}
		}
	})
}
