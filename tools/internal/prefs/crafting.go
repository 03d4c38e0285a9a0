package prefs

// The actions of the workshop.
const (
	NextSkill, PreviousSkill        Action = "next_skill", "previous_skill"
	UndoSkill, SaveSkill, CopySkill Action = "undo_skill", "save_skill", "copy_skill"
)

var crafting = Chapter{Title: "The workshop", Bindings: []Binding{
	{NextSkill, "Roll the next seed", InWorkshop, []Chord{"N"}},
	{PreviousSkill, "Roll the one before", InWorkshop, []Chord{"B"}},
	{UndoSkill, "Undo an edit", InWorkshop, []Chord{"Ctrl+Z"}},
	{SaveSkill, "Save the skill", InWorkshop, []Chord{"Ctrl+S"}},
	{CopySkill, "Copy the skill", InWorkshop, []Chord{"Ctrl+C"}},
}}
