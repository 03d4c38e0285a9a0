package slots

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// Camera has the keys of a scenario's [[camera]].
type Camera struct {
	At       [2]float64 `toml:"at"`
	Distance float64    `toml:"distance"`
	Bearing  float64    `toml:"bearing"`
	Pitch    float64    `toml:"pitch"`
	Field    float64    `toml:"field"`
}

// CameraAt returns the one that has a viewpoint.
func CameraAt(v scenario.Viewpoint) *Camera {
	return &Camera{At: metric.Metres(v.Target), Distance: v.Distance, Bearing: v.Bearing, Pitch: v.Pitch, Field: v.Field}
}

// Viewpoint is nil for a nil camera. A note may have been edited, so it may be an impossible one.
func (c *Camera) Viewpoint() *scenario.Viewpoint {
	if c == nil {
		return nil
	}
	return &scenario.Viewpoint{Target: metric.Point(c.At), Distance: c.Distance, Bearing: c.Bearing, Pitch: c.Pitch, Field: c.Field}
}
