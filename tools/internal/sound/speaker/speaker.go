// Package speaker plays scenes on the machine's sound device, and keeps quiet about having none.
package speaker

import "github.com/myriad-sim/myriad/tools/internal/sound"

// Speaker never makes its caller wait.
type Speaker interface {
	// SetVolume takes a share from 0 to 1. The device is not opened before the first that is above 0.
	SetVolume(float64)
	// Playing reports whether a scene would be heard, and so is worth making.
	Playing() bool
	Play(sound.Scene)
}

// None is no device.
type None struct{}

func (None) SetVolume(float64) {}
func (None) Playing() bool     { return false }
func (None) Play(sound.Scene)  {}
