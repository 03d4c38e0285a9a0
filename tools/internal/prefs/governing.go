package prefs

import "fmt"

// The actions of governing a town.
const (
	Build         Action = "build"
	Train         Action = "train"
	Research      Action = "research"
	IdleWorkers   Action = "idle_workers"
	Workers       Action = "workers"
	Repair        Action = "repair"
	CancelWork    Action = "cancel_work"
	Demolish      Action = "demolish"
	TurnSiteLeft  Action = "turn_site_left"
	TurnSiteRight Action = "turn_site_right"
)

// menuKeys lie on a keyboard as the buttons do in a menu.
const menuKeys = "TYUOPGHJKL"

// MenuItem returns the action that presses one of the buttons that have those keys, from 0.
func MenuItem(i int) Action { return Action(fmt.Sprint("menu_item_", i+1)) }

var governing = Chapter{
	Title: "The town",
	Bindings: append([]Binding{
		{Build, "The build menu", Always, []Chord{"B"}},
		{Train, "The training menu", WithoutThem, []Chord{"Ctrl+T"}},
		{Research, "The research menu", WithoutThem, []Chord{"Ctrl+R"}},
		{IdleWorkers, "Select the idle workers", Always, []Chord{"I"}},
		{Workers, "Stocks and workers", Always, []Chord{"Ctrl+I"}},
		{Repair, "Repair", WithTown, []Chord{"Ctrl+P"}},
		{CancelWork, "Cancel a building's work", WithTown, []Chord{"Ctrl+X"}},
		{Demolish, "Demolish", WithTown, []Chord{"Del"}},
		{TurnSiteLeft, "Turn a new building left", Always, []Chord{"<"}},
		{TurnSiteRight, "Turn a new building right", Always, []Chord{">"}},
	}, menuBindings()...),
	Gestures: [][2]string{
		{"Turn a new building", "Drag, or Ctrl+wheel"},
		{"Build several", "Shift+click"},
		{"Build a line of fences", "Drag"},
		{"Train five times as many", "Shift+click"},
		{"Set a rally point", "Right click"},
	},
}

func menuBindings() (bindings []Binding) {
	for i, key := range menuKeys {
		bindings = append(bindings, Binding{MenuItem(i), fmt.Sprint("Item ", i+1, " of a menu"), WithoutThem, []Chord{Chord(key)}})
	}
	return bindings
}
