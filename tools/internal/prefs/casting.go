package prefs

import "fmt"

const skillKeys = "YUOPKL"

// Skills is how many of a selection's skills have keys.
const Skills = len(skillKeys)

// Skill returns the action that takes up one of those, from 0.
func Skill(i int) Action { return Action(fmt.Sprint("skill_", i+1)) }

var casting = Chapter{Title: "Skills", Bindings: skillBindings(), Gestures: [][2]string{
	{"Cast the chosen skill", "Click, or drag a vector"},
	{"Cast it again", "Shift"},
}}

func skillBindings() (bindings []Binding) {
	for i, key := range skillKeys {
		bindings = append(bindings, Binding{Skill(i), fmt.Sprint("Skill ", i+1), WithTroops, []Chord{Chord(key)}})
	}
	return bindings
}
