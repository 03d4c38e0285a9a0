package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Fuel is how a type burns.
type Fuel struct {
	Flammability Fraction       // the chance that a spark catches
	Growth       Tick           // for a flame to grow from nothing to its full size
	Damage       Points         // a second, from a node at its full size
	BurnOut      Fraction       // the chance in a second that a node begins to die
	Spread       Fraction       // sparks that a grown node of a building throws in a second
	Leap         navmesh.Length // the widest gap that they cross to another building
	Torch        Fraction       // the chance that its own blow ignites
}

const torchKey = "fire.torch"

var fuelFields = []unitField{
	{"fire.flammability", "", 0, one, false, func(t *UnitType, v milli) { t.Fuel.Flammability = Fraction(v) }},
	{"fire.growth", "s", tickTime, longestTime, false, func(t *UnitType, v milli) { t.Fuel.Growth = v.ticks() }},
	{"fire.damage", "points/s", 0, 10_000 * one, false, func(t *UnitType, v milli) { t.Fuel.Damage = Points(v) }},
	{"fire.burn_out", "a second", 0, one, false, func(t *UnitType, v milli) { t.Fuel.BurnOut = Fraction(v) }},
	{"fire.spread", "sparks/s", 0, 4 * one, false, func(t *UnitType, v milli) { t.Fuel.Spread = Fraction(v) }},
	{"fire.leap", "m", 0, 10 * one, false, func(t *UnitType, v milli) { t.Fuel.Leap = v.length() }},
	{torchKey, "", 0, one, false, func(t *UnitType, v milli) { t.Fuel.Torch = Fraction(v) }},
}
