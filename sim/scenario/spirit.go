package scenario

// Spirit is a type's morale, and what tactics do for it.
type Spirit struct{}

var spiritFields = []unitField{}

// Tactics says which bonuses count in a battle.
type Tactics struct{}

func readTactics(setting) Tactics { return Tactics{} }
