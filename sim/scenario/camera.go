package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Viewpoint is where a camera looks, and from where.
type Viewpoint struct {
	Target   navmesh.Point // the point of the ground in the middle of the picture
	Distance float64       // metres from there to the eye
	Bearing  float64       // the way that it looks, in degrees clockwise from north
	Pitch    float64       // degrees below the horizon, above 0 and up to 90
	Field    float64       // degrees from the top of the picture to the bottom; 0 for 40
}
