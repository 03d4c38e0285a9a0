// Package records counts the simulation's records in a world's buffers. Only shaders read them, so render has no twins of them.
package records

import "github.com/myriad-sim/myriad/gpu"

// A test holds these against the structs in economy/records.glsl and wildlife/records.glsl.
const lodeBytes, hauntBytes = 16, 32

// Lodes counts an economy's trees and deposits. The record that pads an empty buffer is a spent deposit.
func Lodes(buffers gpu.Buffers) int { return buffers["lodes"].Size() / lodeBytes }

// Haunts counts the homes in the wildlife's own buffers.
func Haunts(buffers gpu.Buffers) int { return buffers["haunts"].Size() / hauntBytes }
