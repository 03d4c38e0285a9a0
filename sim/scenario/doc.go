// Package scenario reads and checks scenario files, and holds the built-in ones.
//
// [Load] reads a file or a built-in scenario, and [Parse] reads text. Neither needs a device. An
// error is of type [Faults], and lists all that is wrong, by file and line. The format is in
// docs/scenarios.md.
//
// A [Scenario] is for reading. To vary one, use [Scenario.With], which checks the change and lets the
// battle be saved. Only its Name, Seed, Ticks and Cameras may simply be set.
//
// An [Order] is what a running world is told. It names an army or a nation by its place in the
// scenario's Armies or Nations.
//
// The simulation's quantities are integers. A [Tick] is a twentieth of a second, lengths are in
// millimetres, and [Points], [Amount] and [Fraction] count thousandths.
package scenario
