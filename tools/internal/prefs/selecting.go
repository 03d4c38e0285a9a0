package prefs

// The actions of selecting.
const (
	SelectArmy Action = "select_army"
)

var selecting = Chapter{Title: "Selecting", Bindings: []Binding{
	{SelectArmy, "Select all your soldiers", Always, []Chord{"Ctrl+A"}},
}}
