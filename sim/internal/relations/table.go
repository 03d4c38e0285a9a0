package relations

import "github.com/myriad-sim/myriad/sim/scenario"

// cell is what comes of one nation's move towards another.
type cell struct {
	to      scenario.Relation // as the mover then sees the other
	asks    bool              // only once the other accepts
	refusal string            // when it is not empty, the move is forbidden
}

const (
	notMet       = "the two have not met"
	notAtWar     = "the two are not at war"
	notAllied    = "the two are not allies"
	notEnslaved  = "it is not that nation's slave"
	atWarAlready = "the two are at war already"
)

// switches has every move that a nation can make, by how it stands to the other.
var switches = map[scenario.Action][scenario.Alliance + 1]cell{
	scenario.DeclareWar: {
		scenario.Undiscovered: {refusal: notMet},
		scenario.Peace:        {to: scenario.War},
		scenario.War:          {refusal: atWarAlready},
		scenario.Slavery:      {refusal: "a slave must leave slavery before it declares war on its master"},
		scenario.Mastery:      {to: scenario.War},
		scenario.Alliance:     {to: scenario.War},
	},
	scenario.OfferAlliance: {
		scenario.Undiscovered: {refusal: notMet},
		scenario.Peace:        {refusal: "an alliance is made only to end a war, and " + notAtWar},
		scenario.War:          {to: scenario.Alliance, asks: true},
		scenario.Slavery:      {refusal: "a slave cannot be its master's ally"},
		scenario.Mastery:      {refusal: "a master cannot be its slave's ally"},
		scenario.Alliance:     {refusal: "the two are allies already"},
	},
	scenario.BegMercy: {
		scenario.Undiscovered: {refusal: notMet},
		scenario.Peace:        {refusal: notAtWar},
		scenario.War:          {to: scenario.Slavery, asks: true},
		scenario.Slavery:      {refusal: "it is that nation's slave already"},
		scenario.Mastery:      {refusal: notAtWar},
		scenario.Alliance:     {refusal: notAtWar},
	},
	scenario.LeaveSlavery: {
		scenario.Undiscovered: {refusal: notMet},
		scenario.Peace:        {refusal: notEnslaved},
		scenario.War:          {refusal: notEnslaved},
		scenario.Slavery:      {to: scenario.Peace},
		scenario.Mastery:      {refusal: "it is the master, and only a slave can leave slavery"},
		scenario.Alliance:     {refusal: notEnslaved},
	},
	scenario.LeaveAlliance: {
		scenario.Undiscovered: {refusal: notMet},
		scenario.Peace:        {refusal: notAllied},
		scenario.War:          {refusal: notAllied},
		scenario.Slavery:      {refusal: notAllied},
		scenario.Mastery:      {refusal: notAllied},
		scenario.Alliance:     {to: scenario.Peace},
	},
}
