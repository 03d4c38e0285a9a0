package scenario

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// What a test adds to it begins on line 4.
const court = "version = 1\nmap.size = [50, 50]\nnation = [{ name = 'Red' }, { name = 'Blue' }, { name = 'Green' }]\n"

func TestOnlyAScenarioWhoseRelationsCanChangeHasDiplomacy(t *testing.T) {
	const war, alliance = "{ between = ['Red', 'Blue'], state = 'war' }", "{ between = ['Red', 'Green'], state = 'alliance' }"
	usual := &Diplomacy{Discovery: 60 * navmesh.Metre, Expiry: 600}
	for added, want := range map[string]*Diplomacy{
		"":                              nil,
		"relation = [" + war + "]":      nil,
		"relation = [" + alliance + "]": nil,
		"relation = [" + war + ", " + alliance + "]":                         usual,
		"relation = [{ between = ['Red', 'Blue'], state = 'undiscovered' }]": usual,
		"order = [{ do = 'Declare_War', nation = 'Red', other = 'Blue' }]":   usual,
		"[diplomacy]": usual,
		"diplomacy = { discovery = 7.5, expiry = 2 }": {Discovery: 7500, Expiry: 40},
	} {
		wantEqual(t, parsed(t, court+added).Diplomacy, want)
	}
}

func TestEachDiplomaticVerbIsItsOwnAction(t *testing.T) {
	for verb, action := range map[string]Action{
		"declare_war": DeclareWar, "offer_alliance": OfferAlliance, "beg_mercy": BegMercy, "accept": Accept,
		"decline": Decline, "leave_alliance": LeaveAlliance, "leave_slavery": LeaveSlavery,
	} {
		s := parsed(t, court+"order = [{ tick = 9, do = '"+verb+"', nation = 'Green', other = 'Blue' }]")
		wantEqual(t, s.Orders, []Order{{Tick: 9, Action: action, Nation: 2, Other: 1}})
		wantEqual(t, action.Verb(), verb)
	}
}

func TestWrongDiplomacyIsRefused(t *testing.T) {
	const war = "order = [{ do = 'declare_war', nation = 'Red', "
	for added, fault := range map[string]string{
		"diplomacy.discovery = 1":                        "diplomacy.discovery = 1: must be from 5 to",
		"diplomacy.expiry = 0":                           "diplomacy.expiry = 0: must be from 1 to",
		"diplomacy.expire = 9":                           `diplomacy.expire = 9: unknown key; did you mean "expiry"?`,
		"diplomacy = true":                               "diplomacy = true: must be a table",
		war + "other = 'Blu' }]":                         `order.other = 'Blu': unknown nation; did you mean "Blue"?`,
		war + "other = 'red' }]":                         "order.other = 'red': must be another nation",
		war + "tick = 1 }]":                              "order.other: is missing",
		war + "other = 'Blue', to = [1, 1] }]":           `order.to = [1, 1]: does not go with do = "declare_war"`,
		war + "other = 'Blue', when.relation = 'war' }]": "order.when.between: is missing",
		war + "other = 'Blue', when = { proposal = 'peace', between = ['Red', 'Blue'] } }]": "order.when.proposal = 'peace': unknown proposal",
	} {
		wantRefused(t, court+added, "s.toml:4: "+fault)
	}
}

func TestASubmittedDiplomaticOrderNamesTwoNations(t *testing.T) {
	s := parsed(t, court+"[diplomacy]")
	for other, want := range map[NationID]string{0: "the one that gives", 3: "other nation 3: no such nation", -1: "no such nation"} {
		if err := s.CheckOrder(Order{Action: BegMercy, Other: other}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d gives %v", other, err)
		}
	}
}
