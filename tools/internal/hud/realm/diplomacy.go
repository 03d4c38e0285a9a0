package realm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const diplomacyWidth = 680

var note = ui.Style{Size: ui.Small, Color: ui.Quiet}

// others returns those that the window lists: all that the player has met, with wizards, or for one who watches every nation.
func (p *part) others() (nations []scenario.NationID) {
	if !p.Playing() {
		return p.known()
	}
	for i := range p.Scenario().Nations {
		if id := scenario.NationID(i); id != p.Nation && p.Knows(id) {
			nations = append(nations, id)
		}
	}
	return nations
}

func (p *part) layDiplomacy() {
	u, nations := p.UI, p.others()
	if len(nations) == 0 {
		room := p.window(440, 140, "Diplomacy")
		u.Paragraph(&room, "You have met no other nation yet.", ui.Style{})
		if p.unmet() != "" {
			u.Paragraph(&room, p.unmet()+" Send units out to explore: nations meet when their units come near each other.", note)
		}
		return
	}
	if asking := p.asking(); !slices.Contains(nations, p.chosen) {
		if p.chosen = nations[0]; asking != nil {
			p.chosen = asking[0].From
		}
	}
	room := p.window(diplomacyWidth, 400, "Diplomacy")
	list := room.Left(230)
	room.Left(ui.Gap)
	u.Text(list.Bottom(18), p.unmet(), note)
	u.Rows(list, &p.list, len(nations), ui.RowHeight+4, func(i int, row ui.Rect) { p.layEntry(row, nations[i]) })

	p.layNation(room.Top(ui.RowHeight), p.chosen, ui.Style{Size: ui.Large})
	u.Text(room.Top(16), p.strengthOf(p.chosen), note)
	if p.Playing() {
		p.layTerms(&room, p.chosen)
	}
	if ties := p.tiesOf(p.chosen); ties != "" {
		u.Paragraph(&room, ties, note)
	}
	p.layReports(room)
}

func (p *part) layEntry(row ui.Rect, nation scenario.NationID) {
	if p.UI.Button(row, ui.Button{On: nation == p.chosen}).Clicked {
		p.chosen, p.reports = nation, ui.Scroll{}
	}
	if row = row.Pad(ui.Margin, 0); p.Playing() {
		b := bonds[p.World.Relation(p.Nation, nation)]
		if slices.ContainsFunc(p.asking(), func(offer sim.Proposal) bool { return offer.From == nation }) {
			b.name, b.color = "Proposes", ui.Gold
		}
		p.UI.Text(row.Right(60), b.name, ui.Style{Size: ui.Small, Color: b.color, Align: ui.ToRight})
	}
	p.layNation(row, nation, ui.Style{})
}

func (p *part) strengthOf(nation scenario.NationID) string {
	if int(nation) >= len(p.standings) {
		return "A wizard who wanders alone"
	}
	n := p.standings[nation]
	text := console.Counted(n.Soldiers, "soldier", "soldiers")
	if p.Scenario().Economy != nil {
		text += fmt.Sprintf(", %s, score %s", console.Counted(n.Buildings, "building", "buildings"), console.Tenths(float64(n.Score)/1000))
	}
	return text
}

// tiesOf tells how a nation stands to the others that the player knows.
func (p *part) tiesOf(nation scenario.NationID) string {
	var sentences []string
	for _, tie := range []struct {
		relation scenario.Relation
		words    string
	}{{scenario.War, "At war with"}, {scenario.Alliance, "Ally of"}, {scenario.Mastery, "Master of"}, {scenario.Slavery, "Slave of"}} {
		var names []string
		for _, other := range p.known() {
			if other != nation && (!p.Playing() || other != p.Nation) && p.World.Relation(nation, other) == tie.relation {
				names = append(names, lettering.Name(p.nameOf(other)))
			}
		}
		if most := 4; len(names) > most {
			names = append(names[:most-1], fmt.Sprintf("%d others", len(names)-most+1))
		}
		if names != nil {
			sentences = append(sentences, tie.words+" "+strings.Join(names, ", ")+".")
		}
	}
	return strings.Join(sentences, " ")
}

// layTerms shows the relation, any proposals, and the moves that are open to each side.
func (p *part) layTerms(room *ui.Rect, other scenario.NationID) {
	u, b := p.UI, bonds[p.World.Relation(p.Nation, other)]
	if u.Paragraph(room, b.name+". "+b.meaning, ui.Style{Color: b.color}); p.Scenario().Diplomacy == nil {
		u.Paragraph(room, "In this scenario, relations never change.", note)
		return
	}
	if p.Over {
		return
	}
	for _, offer := range p.World.Proposals() {
		if offer.From == other && offer.To == p.Nation {
			p.layOffer(room.Top(offerHeight), offer)
		} else if offer.From == p.Nation && offer.To == other {
			u.Text(room.Top(20), fmt.Sprintf("You %s, and await the answer for %s.", moves[offer.Action].phrase, p.timeLeft(offer)), ui.Style{Color: ui.Gold})
		}
	}
	row := room.Top(ui.RowHeight + 4)
	for _, action := range p.World.Moves(p.Nation, other) {
		if m, plain := moves[action]; plain {
			p.layMove(row.Left(u.Width(m.label, 0)+4*ui.Margin), other, action, m)
		}
	}
	var theirs []string
	for _, action := range p.World.Moves(other, p.Nation) {
		if m, plain := moves[action]; plain {
			theirs = append(theirs, m.phrase)
		}
	}
	if p.World.Relation(p.Nation, other) == scenario.Peace {
		u.Paragraph(room, "An alliance can be made only to end a war.", note)
	}
	if p.World.Relation(p.Nation, other) == scenario.War && p.aloneWith(other) {
		u.Paragraph(room, sharedVictory, note)
	}
	if theirs != nil {
		u.Paragraph(room, "It may "+strings.Join(theirs, " or ")+".", note)
	}
}

const sharedVictory = "No other nation is left, so an alliance ends the battle, and you both win."

// aloneWith reports whether a nation and the player's are the last two with units or buildings.
func (p *part) aloneWith(other scenario.NationID) bool {
	for i, n := range p.standings {
		if id := scenario.NationID(i); id != p.Nation && id != other && n.Soldiers+n.Workers+n.Buildings > 0 {
			return false
		}
	}
	return int(other) < len(p.standings)
}

// layMove locks the button until the order has had its tick, which shows that it was heard.
func (p *part) layMove(r ui.Rect, other scenario.NationID, action scenario.Action, m move) {
	b := ui.Button{Label: m.label, Hint: ui.Explained(m.label, m.meaning)}
	if due, sent := p.sent[other]; sent && p.World.Tick() <= due {
		b.Locked = "Your envoy is on the way."
	}
	if p.UI.Button(r, b).Clicked && p.Give(scenario.Order{Action: action, Other: other}) {
		p.sent[other] = p.World.Tick() + p.Delay
	}
}

// asking returns the proposals that await the player's answer.
func (p *part) asking() []sim.Proposal {
	return slices.DeleteFunc(p.World.Proposals(), func(offer sim.Proposal) bool { return !p.Playing() || p.Over || offer.To != p.Nation })
}

func (p *part) timeLeft(offer sim.Proposal) string {
	return fmt.Sprintf("%d s", (offer.Expires-p.World.Tick()+scenario.TicksPerSecond-1)/scenario.TicksPerSecond)
}

const offerHeight = 66

func (p *part) layOffer(r ui.Rect, offer sim.Proposal) {
	u, words := p.UI, offers[offer.Action]
	if offer.Action == scenario.OfferAlliance && p.aloneWith(offer.From) {
		words[1] = sharedVictory
	}
	u.Outline(r, 6, 1, ui.Gold)
	room := r.Inset(ui.Margin)
	head := room.Top(20)
	u.Text(head.Right(50), p.timeLeft(offer), ui.Style{Color: ui.Quiet, Align: ui.ToRight})
	u.Swatch(head.Left(14), p.ColorOf(offer.From))
	u.Text(head, fmt.Sprintf(words[0], p.nameOf(offer.From)), ui.Style{Color: ui.Gold})
	p.layMove(room.Cell(0, 2, 1), offer.From, scenario.Accept, move{label: "Accept", meaning: words[1]})
	p.layMove(room.Cell(1, 2, 1), offer.From, scenario.Decline, move{label: "Decline", meaning: "The war goes on."})
}

// layReports lists what has passed between the chosen nation and those that the player knows, newest first.
func (p *part) layReports(room ui.Rect) {
	var reports []sim.Event
	for _, e := range slices.Backward(p.dealings) {
		if (e.From == p.chosen || e.To == p.chosen) && p.isPublic(e) {
			reports = append(reports, e)
		}
	}
	if reports == nil || room.H < 2*ui.RowHeight {
		return
	}
	p.UI.Text(room.Top(20), "Reports", ui.Style{Color: ui.Gold})
	p.UI.Rows(room, &p.reports, len(reports), 16, func(i int, row ui.Rect) {
		p.UI.Text(row.Left(48), lettering.Clock(float64(reports[i].Tick)), note)
		p.UI.Text(row, battle.EventOf(p.Scenario(), reports[i]).String(), ui.Style{Size: ui.Small})
	})
}

// isPublic reports whether the player hears of a dealing: its own, and changes between nations that it knows.
func (p *part) isPublic(e sim.Event) bool {
	return !p.Playing() || e.From == p.Nation || e.To == p.Nation || e.Kind == sim.RelationChanged && p.Knows(e.From) && p.Knows(e.To)
}
