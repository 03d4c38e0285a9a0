package scenario

import "github.com/pelletier/go-toml/v2/unstable"

// Fraction is a chance or a share, in thousandths.
type Fraction int32

// Unity is the whole of something.
const Unity Fraction = 1000

// Spirit is a type's morale, and what tactics do for it.
type Spirit struct {
	// What a blow of its own gains, as shares of its damage.
	Flank, Rear Fraction
	Charge      Fraction // for each metre a second of closing speed, above a walk
	Height      Fraction // for each metre that it stands above its target

	Morale Points // the strain at which it routs; with none it never does
	// The strain of each cause, at its worst.
	Losses       Points // as many have fallen nearby as are left
	ArmyLosses   Points // its whole army is dead
	Encirclement Points
	Panic        Points // all friends nearby rout, and no enemy does
	Burning      Points
	Recovery     Points   // a second, in safety among friends
	Rally        Fraction // of its morale: the strain below which it rallies
}

const (
	largestBonus = 10 * one
	mostMorale   = 1000 * one
)

var spiritFields = []unitField{
	{"bonus.flank", "", 0, largestBonus, false, func(t *UnitType, v milli) { t.Spirit.Flank = Fraction(v) }},
	{"bonus.rear", "", 0, largestBonus, false, func(t *UnitType, v milli) { t.Spirit.Rear = Fraction(v) }},
	{"bonus.charge", "for each m/s", 0, largestBonus, false, func(t *UnitType, v milli) { t.Spirit.Charge = Fraction(v) }},
	{"bonus.height", "for each m", 0, largestBonus, false, func(t *UnitType, v milli) { t.Spirit.Height = Fraction(v) }},
	{"morale", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Morale = Points(v) }},
	{"fear.losses", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Losses = Points(v) }},
	{"fear.army_losses", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.ArmyLosses = Points(v) }},
	{"fear.encirclement", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Encirclement = Points(v) }},
	{"fear.panic", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Panic = Points(v) }},
	{"fear.burning", "points", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Burning = Points(v) }},
	{"fear.recovery", "points/s", 0, mostMorale, false, func(t *UnitType, v milli) { t.Spirit.Recovery = Points(v) }},
	{"fear.rally", "", 0, one, false, func(t *UnitType, v milli) { t.Spirit.Rally = Fraction(v) }},
}

// Tactics says which bonuses a battle leaves out, and whether its units never rout. Its zero value has them all.
type Tactics struct{ NoFlank, NoRear, NoCharge, NoHeight, NoMorale bool }

// readTactics reads true, false, or a table in which all that is left out is on.
func readTactics(value setting) Tactics {
	off := func(flag setting) bool {
		return flag.is(unstable.Bool, "true or false, without quotes") && flag.node.text == "false"
	}
	if !value.readable() || value.node.kind != unstable.Table && !value.node.headed {
		none := off(value)
		return Tactics{NoFlank: none, NoRear: none, NoCharge: none, NoHeight: none, NoMorale: none}
	}
	table, ok := value.section("flank", "rear", "charge", "height", "morale")
	if !ok {
		return Tactics{}
	}
	return Tactics{
		NoFlank: off(table.get("flank")), NoRear: off(table.get("rear")), NoCharge: off(table.get("charge")),
		NoHeight: off(table.get("height")), NoMorale: off(table.get("morale")),
	}
}
