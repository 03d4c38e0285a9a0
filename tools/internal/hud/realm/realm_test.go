package realm

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const neighbours = `version = 1
map.size = [400, 200]
max_units = 50
economy = {}
nation = [{ name = "Ærø" }, { name = "Σπάρτη" }, { name = "Новгород" }]
relation = [{ between = ["Ærø", "Новгород"], state = "undiscovered" }, { between = ["Σπάρτη", "Новгород"], state = "war" }]
building = [{ nation = "Ærø", unit = "castle", at = [30, 30] }]
army = [{ name = "a", nation = "Ærø", unit = "swordsman", count = 3, at = [30, 150] }, { name = "b", nation = "Σπάρτη", unit = "knight", count = 4, at = [60, 30] },
        { name = "c", nation = "Новгород", unit = "swordsman", count = 5, at = [380, 180] }]
`

type bar struct{ *hud.Game }

func (b bar) Lay() { b.UI.Panel(b.Places().Bar) }

func open(t *testing.T, text string) *hudtest.Player {
	return hudtest.Open(t, text, func(g *hud.Game) hud.Part { return bar{g} }, New)
}

func wantShown(t *testing.T, p *hudtest.Player, shown bool, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(p.Screen(), text) != shown {
			t.Errorf("%q shown: want %v, of %s", text, shown, p.Screen())
		}
	}
}

// otherMoves gives an order as another human player would.
func otherMoves(t *testing.T, p *hudtest.Player, action scenario.Action) {
	t.Helper()
	if err := p.World.Submit(scenario.Order{Tick: p.World.Tick(), Signed: true, Nation: 1, Action: action}); err != nil {
		t.Fatal(err)
	}
	p.Run(1)
}

func TestAPlayerDeclaresWarProposesAndAnswers(t *testing.T) {
	p := open(t, neighbours)
	p.Delay = 3
	p.Tap(window.Tab)
	wantShown(t, p, true, "Σπάρτη", "Peace", "It may declare war.", "1 nation is yet to be discovered.")
	wantShown(t, p, false, "Новгород", "Offer alliance")
	p.DoubleClick(p.Find("Declare war"))
	if wantShown(t, p, true, "Your envoy is on the way."); len(p.Given) != 1 {
		t.Fatalf("two clicks gave %+v", p.Given)
	}
	p.Run(4)
	p.Press("Beg for mercy")
	p.Run(4)
	wantShown(t, p, true, "You beg for mercy, and await the answer for 30 s.", "Ærø declares war on Σπάρτη")
	otherMoves(t, p, scenario.Decline)
	otherMoves(t, p, scenario.OfferAlliance)
	wantShown(t, p, true, "Σπάρτη shows no mercy to Ærø", "Proposes", "Accept")
	p.Picture("diplomacy")
	p.WantWhole()

	p.Tap(window.Escape)
	p.Picture("offer")
	p.Press("Accept")
	if p.Run(4); p.World.Relation(0, 1) != scenario.Alliance {
		t.Fatalf("they stand in %v", p.World.Relation(0, 1))
	}
	wantShown(t, p, true, "become allies", "joins its ally")
	p.Press("Diplomacy")
	wantShown(t, p, true, "Новгород", "Leave the alliance")
}

func TestNotificationsLeadToTheirPlaceAndCanBeSwitchedOff(t *testing.T) {
	p := open(t, neighbours)
	p.Run(21)
	otherMoves(t, p, scenario.DeclareWar)
	if err := p.World.Submit(scenario.Order{Tick: p.World.Tick(), Army: 1, Action: scenario.AttackUnit, TargetUnit: p.World.Town(0)[0].ID}); err != nil {
		t.Fatal(err)
	}
	for i := 0; i < 30 && !strings.Contains(p.Screen(), "under attack"); i++ {
		p.Run(40)
	}
	p.Give(scenario.Order{Action: scenario.OfferAlliance, Other: 2})
	p.Run(1)
	p.Picture("news")
	if p.Press("Your castle is under attack"); p.Pilot.Camera().Target.DistanceTo(p.World.Town(0)[0].At) > 100 && !p.Pilot.Moving() {
		t.Errorf("the camera is at %v", p.Pilot.Camera().Target)
	}
	p.Prefs.Notifications = false
	p.Frame()
	wantShown(t, p, false, "under attack", "declares war")
	wantShown(t, p, true, "Cannot offer alliance: the two have not met")
}

func TestScoresHaveOnlyWhatThePlayerKnowsAndFitManyNations(t *testing.T) {
	p := open(t, neighbours)
	p.Tap("N")
	wantShown(t, p, true, "Σπάρτη", "Buildings")
	wantShown(t, p, false, "Новгород", "gold")
	p.Send = nil
	p.Picture("scores")
	wantShown(t, p, true, "Новгород", "gold")

	var text strings.Builder
	text.WriteString("version = 1\nmap.size = [400, 200]\n")
	for i := range scenario.MaxNations {
		fmt.Fprintf(&text, "[[nation]]\nname = 'Nation %d'\n[[army]]\nname = 'a%[1]d'\nnation = 'Nation %[1]d'\nunit = 'swordsman'\ncount = 2\nat = [%d, 50]\n", i, 10+10*i)
	}
	p = open(t, text.String())
	p.Prefs.Scale = 1.5
	p.Resize(image.Pt(1280, 720))
	for _, key := range []window.Key{"N", window.Tab} {
		p.Tap(key)
		p.Picture("many-" + string(key))
		p.WantWhole()
	}
	wantShown(t, p, true, " more", "relations never change")
}

func TestAnOfferSaysThatItWouldEndTheBattleAndGoesWhenThatIsOver(t *testing.T) {
	p := open(t, `version = 1
map.size = [400, 40]
diplomacy = {}
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [20, 20] }, { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [380, 20] }]
`)
	otherMoves(t, p, scenario.OfferAlliance)
	p.Tap(window.Tab)
	wantShown(t, p, true, "Accept", "No other nation is left")
	p.Over = true
	for range 2 { // with the window shut, and open
		p.Tap(window.Tab)
		wantShown(t, p, false, "Accept", "Beg for mercy")
	}
}
