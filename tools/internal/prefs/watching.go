package prefs

// The actions of watching wildlife.
const (
	Animals Action = "animals"
)

var watching = Chapter{Title: "Wildlife", Bindings: []Binding{
	{Animals, "List the animals", Always, []Chord{"F2"}},
}, Gestures: [][2]string{
	{"Follow an animal", "Click it, or its row"},
	{"Let it go", "Click the ground, or Esc"},
}}
