package hud

// Groups is what the player's side remembers of the groups that its selections have become.
type Groups struct{}
