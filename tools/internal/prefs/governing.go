package prefs

// The actions of governing a town.
const (
	Build Action = "build"
)

var governing = Chapter{Title: "The town", Bindings: []Binding{
	{Build, "Build", Always, []Chord{"B"}},
}}
