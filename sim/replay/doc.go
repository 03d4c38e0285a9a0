// Package replay records a battle as its orders, hashes and camera, with a save every so often, and plays it again.
//
// [Record] starts a [Recorder], which must be told of each order that the world accepts and each tick
// that it runs. [Load] reads the file, and [Replay.Open] gives a [Player] that fights the battle again.
// If that comes out otherwise, the error is a [Mismatch].
package replay
