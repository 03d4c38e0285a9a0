package prefs

// The actions of ordering.
const (
	Attack     Action = "attack"
	Stop       Action = "stop"
	Hold       Action = "hold"
	Withdraw   Action = "withdraw"
	ReturnLoad Action = "return_load"
	Group      Action = "group"
	Formation  Action = "formation"
	Journey    Action = "journey"
	SetOut     Action = "set_out"
)

var ordering = Chapter{Title: "Orders", Bindings: []Binding{
	{Attack, "Attack on the way to a place", WithTroops, []Chord{"A"}},
	{Stop, "Stop", WithTroops, []Chord{"S"}},
	{Hold, "Hold the ground", WithTroops, []Chord{"H"}},
	{Withdraw, "Withdraw", WithTroops, []Chord{"W"}},
	{ReturnLoad, "Return load", WithTroops, []Chord{"D"}},
	{Group, "Group or ungroup", WithTroops, []Chord{"G"}},
	{Formation, "Choose a formation", WithTroops, []Chord{"T"}},
	{Journey, "Plan a journey", WithTroops, []Chord{"J"}},
	{SetOut, "Set out on the journey", WithTroops, []Chord{"Enter"}},
}, Gestures: [][2]string{
	{"Move, attack or gather", "Right click"},
	{"Form a line", "Right drag"},
	{"Queue an order", "Shift"},
}}
