// Package gpu opens a graphics device and runs shaders on it.
//
// Most programs need only [Open], whose zero [Options] choose the best device, and [Device.Close].
// They hand the device to packages sim, render and bench. It needs no display, and with no GPU it is
// a software driver. [Devices] lists what there is to choose from.
//
// To run shaders of your own, make their buffers and programs in a [Set]. To draw, make a [Target].
// [Device.StartProfile] times all that a device is given.
//
// A Device, and all that it creates, belongs to the goroutine that opened it.
// Commands are queued and return nothing; the first failure is kept for [Device.Err],
// and the commands after it do nothing.
//
// The package uses cgo. On Linux, the build tag egl spares a program from linking libGL and libX11.
package gpu
