package realm

import (
	"image/color"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// bond is how a relation looks to the nation that stands in it.
type bond struct {
	name, meaning string
	color         color.NRGBA
}

var bonds = map[scenario.Relation]bond{
	scenario.Undiscovered: {"Not met", "You have not met.", ui.Faint},
	scenario.Peace:        {"Peace", "Your units leave each other alone.", ui.Quiet},
	scenario.War:          {"War", "Your units fight on sight.", ui.Bad},
	scenario.Alliance:     {"Ally", "Its enemies are yours, and yours are its.", ui.Good},
	scenario.Slavery:      {"Master", "You are its slave, and pay it half of all that you collect.", ui.Gold},
	scenario.Mastery:      {"Slave", "It is your slave, and pays you half of all that it collects.", ui.Gold},
}

// move is a diplomatic order: its button, what it means, and what it is called when another could give it.
type move struct{ label, meaning, phrase string }

var moves = map[scenario.Action]move{
	scenario.DeclareWar:    {"Declare war", "Takes effect at once. The allies of both sides join in.", "declare war"},
	scenario.OfferAlliance: {"Offer alliance", "If it accepts, the war ends and you share your enemies.", "offer alliance"},
	scenario.BegMercy:      {"Beg for mercy", "If it accepts, the war ends and you pay it half of all that you collect.", "beg for mercy"},
	scenario.LeaveAlliance: {"Leave the alliance", "You are then at peace.", "leave the alliance"},
	scenario.LeaveSlavery:  {"Leave slavery", "You stop paying, and are at peace unless it declares war.", "leave slavery"},
}

// offers are proposals as their receiver reads them: a headline that takes the sender, and what accepting means.
var offers = map[scenario.Action][2]string{
	scenario.OfferAlliance: {"%s offers alliance", "The war ends, and you share your enemies."},
	scenario.BegMercy:      {"%s begs for mercy", "The war ends, and it pays you half of all that it collects."},
}
