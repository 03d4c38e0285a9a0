package prefs

// The actions of running the game.
const (
	Pause, Step, Faster, Slower Action = "pause", "step", "faster", "slower"
	Diplomacy, Scores           Action = "diplomacy", "scores"
	Help, Profiler, Screenshot  Action = "help", "profiler", "screenshot"
	QuickSave, FullScreen       Action = "quick_save", "full_screen"
)

var running = Chapter{Title: "The game", Bindings: []Binding{
	{Pause, "Pause", Always, []Chord{"Space", "Pause"}},
	{Step, "One tick", Always, []Chord{"."}},
	{Faster, "Faster", Always, []Chord{"+", "="}},
	{Slower, "Slower", Always, []Chord{"-", "_"}},
	{Diplomacy, "Diplomacy", Always, []Chord{"Tab"}},
	{Scores, "Scores", Always, []Chord{"N"}},
	{QuickSave, "Save", Always, []Chord{"F5"}},
	{Help, "The keys", Always, []Chord{"F1", "?"}},
	{Profiler, "Profiler", Always, []Chord{"F3"}},
	{Screenshot, "Screenshot", Always, []Chord{"F12"}},
	{FullScreen, "Full screen", Always, []Chord{"F11", "Alt+Enter"}},
}}
