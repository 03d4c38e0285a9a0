package relations

import "github.com/myriad-sim/myriad/sim/scenario"

// Moves returns those of one nation towards another that would be carried out now.
func (c *Court) Moves(nation, other scenario.NationID) (open []scenario.Action) {
	for action := scenario.DeclareWar; action.IsDiplomatic(); action++ {
		if c.refusal(scenario.Order{Nation: nation, Other: other, Action: action}) == "" {
			open = append(open, action)
		}
	}
	return open
}
