// Package sim runs a battle on a device. Every unit lives there; Go gives orders and reads reports.
// The same scenario and orders give the same state, bit for bit, on every device.
//
// [Open] puts a scenario on a device, as a [World]. [World.Step] runs one tick, a twentieth of a
// second, and [World.Submit] queues an order, which is the only way to change the battle.
//
// There are two ways to read it. [World.Report], [World.News] and their like tell what Go knew a few
// ticks ago, and cost next to nothing. [World.Result], [World.Units], [World.Hash] and the others
// that say so wait for the device, and are exact.
//
// [World.Save] writes the whole battle, and [ReadSave] and [Save.Open] take it up again. Package
// replay records one, and package render draws one.
//
// A world belongs to the goroutine that opened its device. The ids of nations, armies and provinces
// that its methods are given must be those of its scenario.
package sim
