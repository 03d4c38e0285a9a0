// Package bench runs fixed work on a device, times it, and checks that the device got it right.
//
// [Prepare] checks some [Settings], which name [Scenes] of the suite or scenarios of your own.
// [Benchmark.Run] then runs them on the device of each [Rig]. Package report holds and compares
// what it returns.
package bench
