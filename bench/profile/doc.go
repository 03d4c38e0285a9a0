// Package profile tells what the frames of a gpu.Profile cost, whether the device's timers can be
// believed, and how much work a world did.
//
// Start with [CheckTimers], and give the timing that it finds to the device's StartProfile. [Costs]
// then sums that profile's frames by pass. A [Census] counts the units that were at work in them.
package profile
