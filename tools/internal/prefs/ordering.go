package prefs

// The actions of ordering.
const (
	Attack Action = "attack"
	Stop   Action = "stop"
	Hold   Action = "hold"
)

var ordering = Chapter{Title: "Orders", Bindings: []Binding{
	{Attack, "Attack on the way to a place", WithTroops, []Chord{"A"}},
	{Stop, "Stop", WithTroops, []Chord{"S"}},
	{Hold, "Hold the ground", WithTroops, []Chord{"H"}},
}}
