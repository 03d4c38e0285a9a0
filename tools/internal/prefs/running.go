package prefs

// The actions of running the game.
const (
	Pause, Step, SpeedUp, SlowDown Action = "pause", "step", "faster", "slower"
	Diplomacy, Scores              Action = "diplomacy", "scores"
	Menu, Help, Console            Action = "menu", "help", "console"
	QuickSave, QuickLoad           Action = "quick_save", "quick_load"
	Profiler, Screenshot           Action = "profiler", "screenshot"
	FullScreen, Mute               Action = "full_screen", "mute"

	TickBack, SkipBack, SkipOn, LeapBack, LeapOn Action = "tick_back", "skip_back", "skip_on", "leap_back", "leap_on"
)

var running = Chapter{Title: "The game", Bindings: []Binding{
	{Menu, "Menu", Always, []Chord{"F10"}},
	{Pause, "Pause", Always, []Chord{"Space", "Pause"}},
	{Step, "One tick", Always, []Chord{"."}},
	{SpeedUp, "Faster", Always, []Chord{"+", "="}},
	{SlowDown, "Slower", Always, []Chord{"-", "_"}},
	{Diplomacy, "Diplomacy", Always, []Chord{"Tab"}},
	{Scores, "Scores", Always, []Chord{"N"}},
	{QuickSave, "Quick save", Always, []Chord{"F5"}},
	{QuickLoad, "Quick load", Always, []Chord{"F9"}},
	{Console, "The log", Always, []Chord{"`"}},
	{Help, "The keys", Always, []Chord{"F1", "?"}},
	{Profiler, "Profiler", Always, []Chord{"F3"}},
	{Screenshot, "Screenshot", Always, []Chord{"F12"}},
	{Mute, "Sound off or on", Always, []Chord{"Ctrl+M"}},
	{FullScreen, "Full screen", Always, []Chord{"F11", "Alt+Enter"}},
}, Gestures: [][2]string{
	{"Cancel, or else open the menu", "Esc"},
}}

var replaying = Chapter{Title: "In a replay", Bindings: []Binding{
	{TickBack, "Back one tick", InReplay, []Chord{","}},
	{SkipBack, "Back 10 seconds", InReplay, []Chord{"["}},
	{SkipOn, "On 10 seconds", InReplay, []Chord{"]"}},
	{LeapBack, "Back a minute", InReplay, []Chord{"{"}},
	{LeapOn, "On a minute", InReplay, []Chord{"}"}},
}, Gestures: [][2]string{
	{"Go to a time", "click or drag the bar"},
	{"Go to a tenth of it", "0 to 9"},
}}
