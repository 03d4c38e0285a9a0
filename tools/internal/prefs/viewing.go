package prefs

// The actions of viewing.
const (
	PanUp, PanDown, PanLeft, PanRight         Action = "pan_up", "pan_down", "pan_left", "pan_right"
	RoamUp, RoamDown, RoamLeft, RoamRight     Action = "roam_up", "roam_down", "roam_left", "roam_right"
	TurnLeft, TurnRight, TiltUp, TiltDown     Action = "turn_left", "turn_right", "tilt_up", "tilt_down"
	ZoomIn, ZoomOut, BackToCamera, NextCamera Action = "zoom_in", "zoom_out", "back_to_camera", "next_camera"
	Follow, FullMap                           Action = "follow", "full_map"
)

var viewing = Chapter{Title: "The camera", Bindings: []Binding{
	{PanUp, "Pan up", Always, []Chord{"Up"}},
	{PanDown, "Pan down", Always, []Chord{"Down"}},
	{PanLeft, "Pan left", Always, []Chord{"Left"}},
	{PanRight, "Pan right", Always, []Chord{"Right"}},
	{RoamUp, "Pan up, with no troops selected", WithoutThem, []Chord{"W"}},
	{RoamDown, "Pan down, likewise", WithoutThem, []Chord{"S"}},
	{RoamLeft, "Pan left, likewise", WithoutThem, []Chord{"A"}},
	{RoamRight, "Pan right, likewise", WithoutThem, []Chord{"D"}},
	{TurnLeft, "Turn left", Always, []Chord{"Q"}},
	{TurnRight, "Turn right", Always, []Chord{"E"}},
	{TiltUp, "Tilt up", Always, []Chord{"R"}},
	{TiltDown, "Tilt down", Always, []Chord{"F"}},
	{ZoomIn, "Zoom in", Always, []Chord{"Z", "Page Up"}},
	{ZoomOut, "Zoom out", Always, []Chord{"X", "Page Down"}},
	{BackToCamera, "Back to the camera", Always, []Chord{"Home", "Backspace"}},
	{NextCamera, "Next camera", Always, []Chord{"C"}},
	{Follow, "Follow the selection", Always, []Chord{"V"}},
	{FullMap, "Full map", Always, []Chord{"M"}},
}, Gestures: [][2]string{
	{"Pan", "Middle drag, or rest at an edge"},
	{"Turn and tilt", "Alt+middle drag"},
	{"The same, with no troops", "Right drag"},
	{"Zoom", "Wheel"},
	{"Look at a place", "Click or drag on a map"},
	{"Send troops there", "Right click on a map"},
}}
