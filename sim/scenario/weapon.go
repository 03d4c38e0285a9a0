package scenario

import "github.com/myriad-sim/myriad/navmesh"

// MissileLook is what a missile is drawn as.
type MissileLook uint8

// The looks.
const (
	Arrow MissileLook = iota
	FireArrow
	Stone
	Bolt
	Lightning
)

const (
	missileTable        = "missile."
	missileLookKey      = missileTable + "look"
	missilePrefersKey   = missileTable + "prefers"
	missileRangeKey     = missileTable + "range"
	missileIgniteKey    = missileTable + "ignite"
	missileFragmentsKey = missileTable + "fragments"
)

var (
	missileLookNames    = []string{Arrow: "arrow", FireArrow: "fire_arrow", Stone: "stone", Bolt: "bolt", Lightning: "lightning"}
	missilePrefersNames = []string{"units", "buildings"}
)

// Weapon is what a unit shoots, and how. It shoots by its BlowWait and BlowDelay.
type Weapon struct {
	Range, LeastRange navmesh.Length // from its centre to its target's radius; with no Range it does not shoot
	Spread            navmesh.Length // how far from the nearest enemy it may pick its target
	PrefersBuildings  bool
	Look              MissileLook
	Speed             navmesh.Length // a second
	Radius            navmesh.Length // of the missile
	Arc               Fraction       // the least that it rises over the straight line, as a share of the distance
	Error             Fraction       // the most that its aim is off at level 1, as a share of the distance
	ErrorOffset       int            // the error goes as 1 / (ErrorOffset + level)
	Damage            Points         // counted as the strength of a blow is
	BuildingScale     Fraction       // the share of it that a building takes
	FriendlyFire      Fraction       // likewise, for those who are no enemies; with none, it passes through them
	Ignite            Fraction       // the chance that it sets fire to what it hits
	Blast             navmesh.Length
	Fragments         int
	FragmentDamage    Points
	FragmentRadius    navmesh.Length
}

// Shoots reports whether units of the type have a missile.
func (t *UnitType) Shoots() bool { return t.Weapon.Range > 0 }

const (
	longestRange  = 400 * one
	mostFragments = 32 * one
)

var weaponFields = []unitField{
	{missileRangeKey, "m", 0, longestRange, false, func(t *UnitType, v milli) { t.Weapon.Range = v.length() }},
	{"missile.least_range", "m", 0, longestRange, false, func(t *UnitType, v milli) { t.Weapon.LeastRange = v.length() }},
	{"missile.spread", "m", 0, 60 * one, false, func(t *UnitType, v milli) { t.Weapon.Spread = v.length() }},
	{missilePrefersKey, "", 0, 1, false, func(t *UnitType, v milli) { t.Weapon.PrefersBuildings = v != 0 }},
	{missileLookKey, "", 0, milli(Lightning), false, func(t *UnitType, v milli) { t.Weapon.Look = MissileLook(v) }},
	{"missile.speed", "m/s", one, 1000 * one, false, func(t *UnitType, v milli) { t.Weapon.Speed = v.length() }},
	{"missile.radius", "m", 0, one, false, func(t *UnitType, v milli) { t.Weapon.Radius = v.length() }},
	{"missile.arc", "of the distance", 0, one, false, func(t *UnitType, v milli) { t.Weapon.Arc = Fraction(v) }},
	{"missile.error", "of the distance", 0, one, false, func(t *UnitType, v milli) { t.Weapon.Error = Fraction(v) }},
	{"missile.error_offset", "levels", one, 1000 * one, true, func(t *UnitType, v milli) { t.Weapon.ErrorOffset = int(v.in(one)) }},
	{"missile.damage", "points", 0, 1_000_000 * one, false, func(t *UnitType, v milli) { t.Weapon.Damage = Points(v) }},
	{"missile.building_scale", "times", 0, 1000 * one, false, func(t *UnitType, v milli) { t.Weapon.BuildingScale = Fraction(v) }},
	{"missile.friendly_fire", "of the damage", 0, one, false, func(t *UnitType, v milli) { t.Weapon.FriendlyFire = Fraction(v) }},
	{missileIgniteKey, "of the hits", 0, one, false, func(t *UnitType, v milli) { t.Weapon.Ignite = Fraction(v) }},
	{"missile.blast", "m", 0, 15 * one, false, func(t *UnitType, v milli) { t.Weapon.Blast = v.length() }},
	{missileFragmentsKey, "fragments", 0, mostFragments, true, func(t *UnitType, v milli) { t.Weapon.Fragments = int(v.in(one)) }},
	{"missile.fragment_damage", "points", 0, 1_000_000 * one, false, func(t *UnitType, v milli) { t.Weapon.FragmentDamage = Points(v) }},
	{"missile.fragment_radius", "m", 0, 30 * one, false, func(t *UnitType, v milli) { t.Weapon.FragmentRadius = v.length() }},
}
