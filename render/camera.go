package render

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/camera"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Camera looks straight down, with north at the top.
type Camera struct {
	// View is the ground to show. A picture of another shape shows more on two sides.
	View navmesh.Rect
}

// Overview returns a camera on the whole map or, if the armies, their goals and their orders
// cover only a small part of it, on that part.
func Overview(s *scenario.Scenario) Camera { return Camera{View: camera.Frame(s)} }
