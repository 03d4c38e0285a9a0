package play

import "github.com/myriad-sim/myriad/tools/internal/window"

// command is what a key does once, when it goes down.
type command int

const (
	nothing command = iota
	togglePause
	singleStep
	faster
	slower
	followCamera
	nextCamera
	screenshot
	saveBattle
	toggleHelp
	toggleNations
	toggleProfiler
	toggleFullScreen
	escape
	quit
)

func (c command) setsPace() bool { return c >= togglePause && c <= slower }

var pressed = map[window.Key]command{
	window.Space: togglePause, window.Home: followCamera, window.Backspace: followCamera,
	"F1": toggleHelp, "F3": toggleProfiler, "F5": saveBattle, "F11": toggleFullScreen, "F12": screenshot, window.Escape: escape,
}

// typed commands go by their character, wherever the keyboard's layout has it.
var typed = map[window.Key]command{
	".": singleStep, "+": faster, "=": faster, "-": slower, "_": slower,
	"c": nextCamera, "C": nextCamera, "h": toggleHelp, "H": toggleHelp, "?": toggleHelp,
	"n": toggleNations, "N": toggleNations,
}

func commandOf(e window.Event) command {
	switch {
	case e.Kind == window.Closed:
		return quit
	case e.Kind == window.Typed && (!e.Repeat || typed[e.Key] == singleStep):
		return typed[e.Key]
	case e.Kind != window.Pressed || e.Repeat || e.Chord:
		return nothing
	case e.Alt && e.Key == window.Enter:
		return toggleFullScreen
	case e.Alt: // the desktop's
		return nothing
	}
	return pressed[e.Key]
}

// manual is the help: what the player wants, and how.
var manual = [][2]string{
	{"Pan", "W A S D, the arrows, or drag"},
	{"Turn", "Q and E, or drag with the right or middle button"},
	{"Tilt", "R and F, or the same drag"},
	{"Zoom", "the wheel, Z and X, or Page Up and Page Down"},
	{"Back to the camera", "Home or Backspace"},
	{"Next camera", "C"},
	{"Pause", "Space"},
	{"One tick", ". (full stop)"},
	{"Faster, slower", "+ and -"},
	{"Stocks and relations", "N"},
	{"Profiler", "F3"},
	{"Screenshot", "F12"},
	{"Save", "F5"},
	{"Full screen", "F11 or Alt+Enter"},
	{"Help", "F1 or H"},
	{"Leave full screen, or quit", "Esc"},
}

// replayManual is what a replay adds to it.
var replayManual = [][2]string{
	{"Back, on", "[ and ] for 10 seconds, { and } for a minute"},
	{"One tick back", ", (comma)"},
	{"Go to a time", "click or drag the bar, or 0 to 9 for its tenths"},
}
