package scenario

import (
	"fmt"
	"testing"
)

// withNations returns a scenario with count nations, of which the last is called Red.
func withNations(count int) string {
	text := "version = 1\nmap.size = [9, 9]\n"
	for i := range count - 1 {
		text += fmt.Sprintf("[[nation]]\nname = 'n%d'\n", i)
	}
	return text + "[[nation]]\nname = 'Red'\n"
}

func TestDefaultColoursAvoidEachOtherAndNamedOnes(t *testing.T) {
	nations := parsed(t, withNations(MaxNations)).Nations
	wantEqual(t, nations[MaxNations-1].Color, rgb(namedColors["red"]))
	for i, a := range nations {
		for _, b := range nations[:i] {
			r, g, blue := int(a.Color.R)-int(b.Color.R), int(a.Color.G)-int(b.Color.G), int(a.Color.B)-int(b.Color.B)
			if r*r+g*g+blue*blue < 45*45 {
				t.Errorf("%s has %v and %s has %v", a.Name, a.Color, b.Name, b.Color)
			}
		}
	}
}

func TestColourIsHexOrAName(t *testing.T) {
	for text, want := range map[string]Color{"#01A2ff": {1, 0xa2, 0xff}, "01a2ff": {1, 0xa2, 0xff}, "#f80": {0xff, 0x88, 0}, "Teal": rgb(namedColors["teal"])} {
		wantEqual(t, parsed(t, withNations(1)+"color = '"+text+"'").Nations[0].Color, want)
	}
}

func TestRelationIsSeenFromBothSides(t *testing.T) {
	for state, want := range map[string][2]Relation{
		"peace": {Peace, Peace}, "undiscovered": {Undiscovered, Undiscovered}, "alliance": {Alliance, Alliance},
		"slavery": {Slavery, Mastery}, "mastery": {Mastery, Slavery},
	} {
		nations := parsed(t, edited(t, `"war"`, `"`+state+`"`)).Nations
		wantEqual(t, [2]Relation{nations[0].Relations[1], nations[1].Relations[0]}, want)
	}
	wantEqual(t, parsed(t, withNations(3)).Nations[1].Relations, []Relation{Peace, Alliance, Peace})
}

func TestWrongNationOrRelationIsRefused(t *testing.T) {
	for tables, fault := range map[string]string{
		"[[nation]]\nname = 'RED'":                  "30: nation.name = 'RED': another nation has this name, on line 6",
		"[[nation]]\nname = 'a'\ncolor = '#12345'":  `31: nation.color = '#12345': must be "#rrggbb"`,
		"[[nation]]\nname = 'a'\ncolor = 'bleu'":    `31: nation.color = 'bleu': must be "#rrggbb" or the name of a colour; did you mean "blue"?`,
		"[[relation]]\nbetween = ['Blue', 'Red']":   "30: relation.between = ['Blue', 'Red']: these nations already have a relation, on line 10",
		"[[relation]]\nbetween = ['Red', 'red']":    "30: relation.between = ['Red', 'red']: must be two different nations",
		"[[relation]]\nbetween = ['Red']":           "30: relation.between = ['Red']: must be two nations",
		"[[relation]]\nbetween = ['Red', 'Yellow']": "30: relation.between = 'Yellow': unknown nation; the choices are Red, Blue",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+tables, "s.toml:"+fault) })
	}
	wantRefused(t, withNations(MaxNations+1), "s.toml:67: nation: a scenario may have at most 32 nations, and this one has 33")
}
