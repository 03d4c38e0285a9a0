package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
)

// Limits of a formation.
const (
	MaxSpacing  = 100 * navmesh.Metre
	maxMaskSide = 4096 // pixels
)

// formationKeys are the keys of an army or an order that describe its formation.
var formationKeys = []string{"formation", "facing", "frontage", "ranks", "spacing"}

// shapeNames are the names of the shapes from Loose on.
var shapeNames = []string{"loose", "rectangle", "circle", "bicircle", "crescent", "triangle"}

// The points of the compass, clockwise from north, in full and in short.
var (
	compassWords   = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
	compassLetters = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
)

func (m *muster) readFormation(table section) Formation {
	var f Formation
	f.Shape, f.Mask = m.readShape(table.get("formation"))
	f.Facing = readFacing(table.get("facing"))
	frontage, _ := table.get("frontage").number(1, milli(navmesh.MaxSide), "m")
	spacing, _ := table.get("spacing").number(1, milli(MaxSpacing), "m")
	f.Frontage, f.Spacing = navmesh.Length(frontage), navmesh.Length(spacing)
	f.Ranks, _ = table.get("ranks").whole(1, MaxUnits)
	if f.Shape == Loose {
		refuseKeys(table, `formation = "loose"`, "facing", "frontage", "ranks", "spacing")
	} else if table.get("frontage").readable() && table.get("ranks").readable() {
		table.get("ranks").fail("a formation has frontage or ranks, not both")
	}
	return f
}

// readShape takes a word for the name of a shape, and anything with a dot or a slash for a path.
func (m *muster) readShape(value setting) (Shape, *Mask) {
	word, ok := value.text()
	if !ok {
		return Unchanged, nil
	}
	if strings.ContainsAny(word, `./\`) {
		return Masked, m.readFormationMask(value)
	}
	if index, ok := value.choice("formation", shapeNames); ok {
		return Loose + Shape(index), nil
	}
	return Unchanged, nil
}

func readFacing(value setting) *Bearing {
	if value.isWord() {
		return readCompassPoint(value)
	}
	degrees, ok := value.number(-360*one, 360*one, "degrees")
	if !ok {
		return nil
	}
	return new(Bearing((degrees + 360*one).in(one) % 360))
}

func readCompassPoint(value setting) *Bearing {
	word := strings.NewReplacer("-", "", "_", "", " ", "").Replace(fold(value.node.text))
	point := max(slices.Index(compassWords, word), slices.Index(compassLetters, word))
	if point < 0 {
		value.unknown("point of the compass", word, compassWords)
		return nil
	}
	return new(Bearing(45 * point))
}

func (f Formation) check() error {
	switch {
	case f.Shape > Masked:
		return fmt.Errorf("shape %d is unknown", f.Shape)
	case f.Facing != nil && (*f.Facing < 0 || *f.Facing >= 360):
		return fmt.Errorf("facing %d is not from 0 to 359", *f.Facing)
	case f.Frontage < 0 || f.Frontage > navmesh.MaxSide:
		return fmt.Errorf("frontage %v is not from 0 to %v m", f.Frontage, navmesh.MaxSide)
	case f.Ranks < 0 || f.Ranks > MaxUnits:
		return fmt.Errorf("ranks %d is not from 0 to %d", f.Ranks, MaxUnits)
	case f.Spacing < 0 || f.Spacing > MaxSpacing:
		return fmt.Errorf("spacing %v is not from 0 to %v m", f.Spacing, MaxSpacing)
	case f.Frontage > 0 && f.Ranks > 0:
		return errors.New("it has frontage or ranks, not both")
	case f.Shape == Masked:
		return f.Mask.check()
	}
	return nil
}
