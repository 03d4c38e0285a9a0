package scenario

import (
	"errors"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// Viewpoint is where a camera looks, and from where.
type Viewpoint struct {
	Target   navmesh.Point // the point of the ground in the middle of the picture
	Distance float64       // metres from there to the eye
	Bearing  float64       // the way that it looks, in degrees clockwise from north
	Pitch    float64       // degrees below the horizon, above 0 and up to 90
	Field    float64       // degrees from the top of the picture to the bottom; 0 for 40
}

// CameraKind is what decides where a camera looks.
type CameraKind uint8

// The kinds.
const (
	AutoCamera      CameraKind = iota // it frames the action
	AboveCamera                       // it looks straight down on the whole battle
	KeyedCamera                       // it passes through its Keys; with one, it is fixed
	FollowingCamera                   // the same, but its target is Army
)

// Camera is a way to watch a battle. It has no effect on the battle, or on its hash.
type Camera struct {
	Name    string
	Kind    CameraKind
	Default bool
	// Keys are by tick. Those of a FollowingCamera have no Target, and may all have a Distance
	// of 0, to fit the army.
	Keys []CameraKey
	Army ArmyID
}

// CameraKey is where a camera is at one tick.
type CameraKey struct {
	Tick Tick
	Viewpoint
}

// standardCameras are those that every scenario has.
var standardCameras = []Camera{{Name: "auto", Kind: AutoCamera}, {Name: "above", Kind: AboveCamera}}

// CameraNamed returns one of the scenario's cameras, or "auto" or "above". With no name it returns
// the default one, which is "auto" unless the scenario says otherwise.
func (s *Scenario) CameraNamed(name string) (*Camera, error) {
	var names []string
	for _, camera := range slices.Concat(s.Cameras, standardCameras) {
		if fold(camera.Name) == fold(name) || name == "" && (camera.Default || camera.Kind == AutoCamera) {
			return &camera, nil
		}
		names = append(names, camera.Name)
	}
	advice := choices(names)
	if likely := likeliest(name, names); likely != "" {
		advice += didYouMean(likely)
	}
	return nil, errors.New("unknown camera" + advice)
}
