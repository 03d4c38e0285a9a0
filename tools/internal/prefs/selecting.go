package prefs

// The actions of selecting.
const (
	SelectArmy Action = "select_army"
)

var selecting = Chapter{Title: "Selecting", Bindings: []Binding{
	{SelectArmy, "Select all your soldiers", Always, []Chord{"Ctrl+A"}},
}, Gestures: [][2]string{
	{"Select a unit, or its formation", "Click"},
	{"Select one unit of a formation", "Alt+click"},
	{"Select all in a box", "Drag"},
	{"Add to the selection, or drop", "Shift+click or drag"},
	{"Select all of a type in view", "Double click, Ctrl+click"},
	{"Select nothing", "Click the ground"},
	{"Set a control group", "Ctrl+0 to 9"},
	{"Add to a control group", "Shift+0 to 9"},
	{"Select one; twice, look at it", "0 to 9"},
}}
