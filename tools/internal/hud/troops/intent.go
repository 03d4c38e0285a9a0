package troops

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// More units than this would only jostle round one enemy, so they attack its army.
const mostOnOne = scenario.MaxTrainSize

// spot is a point of the ground, and whoever shows there.
type spot struct {
	at   navmesh.Point
	unit render.Picked // its Stats are nil for nobody
}

// intent is what a click would do.
type intent struct {
	order   scenario.Order // its To is where it is marked, whatever its action
	label   string         // for the cursor
	refusal string         // why it would do nothing
	front   *front         // of a drag
}

// look is how a kind of order is shown.
type look struct {
	icon ui.Icon
	tint color.NRGBA
}

var (
	blue     = color.NRGBA{126, 190, 255, 255}
	mint     = color.NRGBA{222, 255, 226, 255} // a true green is lost on grass
	refusing = look{barred, ui.Quiet}
)

func lookOf(action scenario.Action) look {
	switch action {
	case scenario.AttackPlace, scenario.AttackArmy, scenario.AttackUnit, scenario.AttackAll:
		return look{swords, ui.Bad}
	case scenario.Withdraw, scenario.Retire:
		return look{retreat, blue}
	case scenario.Gather:
		return look{icons.Pick, ui.Gold}
	case scenario.Deliver:
		return look{sack, ui.Gold}
	case scenario.Stop:
		return look{halt, ui.Ink}
	case scenario.Hold:
		return look{shield, blue}
	}
	return look{chevrons, mint}
}

func (i *intent) look() look {
	if i.refusal != "" {
		return refusing
	}
	return lookOf(i.order.Action)
}

var plainLabels = map[scenario.Action]string{scenario.AttackPlace: "Attack on the way", scenario.Withdraw: "Withdraw"}

// intend takes the action that bare ground would get.
func (p *part) intend(plain scenario.Action, s spot) intent {
	ground := intent{order: scenario.Order{Action: plain, To: s.at}, label: plainLabels[plain]}
	var army *scenario.Army
	if s.unit.Stats != nil {
		army = &p.Scenario().Armies[s.unit.Army]
	}
	switch {
	case plain == scenario.Withdraw:
		return ground
	case army != nil && army.Nation != p.Nation && (plain != scenario.Move || !p.isFriend(army.Nation)):
		return p.against(s.unit)
	case plain != scenario.Move:
		return ground
	}
	if chore, found := p.choreAt(s); found {
		return chore
	}
	selected := slices.ContainsFunc(p.Selection.Shares, func(share render.Share) bool { return share.Army == s.unit.Army })
	if army != nil && army.Site == nil && !army.Levy && !selected { // a levy is all of a type, wherever they are
		return intent{order: scenario.Order{Action: scenario.Follow, TargetArmy: s.unit.Army, To: s.unit.Position}, label: "Follow " + army.Name}
	}
	return ground
}

func (p *part) isFriend(nation scenario.NationID) bool {
	relation := p.World.Relation(p.Nation, nation)
	return relation == scenario.Alliance || relation == scenario.Slavery || relation == scenario.Mastery
}

func (p *part) against(unit render.Picked) intent {
	s := p.Scenario()
	army := &s.Armies[unit.Army]
	i := intent{order: scenario.Order{Action: scenario.AttackUnit, TargetUnit: unit.ID, To: unit.Position}, label: "Attack " + unit.Stats.Name}
	name := s.Nations[army.Nation].Name
	switch relation := p.World.Relation(p.Nation, army.Nation); {
	case relation == scenario.War:
	case s.Diplomacy == nil:
		i.label, i.refusal = "Not at war", fmt.Sprintf("You are not at war with %s, and relations are fixed in this battle.", name)
	case relation == scenario.Undiscovered:
		i.label, i.refusal = "Not yet met", fmt.Sprintf("You have not met %s. Go near them, and then declare war first.", name)
	default:
		i.label, i.refusal = "Declare war first", fmt.Sprintf("You are not at war with %s. Declare war first, under %s.", name, p.Prefs.WithKey("Diplomacy", prefs.Diplomacy))
	}
	switch {
	case i.refusal != "" || army.Site != nil || !p.HasTroops() || p.Selection.Count <= mostOnOne:
	case army.Levy:
		i.order, i.label = scenario.Order{Action: scenario.AttackPlace, To: unit.Position}, "Attack"
	default:
		i.order, i.label = scenario.Order{Action: scenario.AttackArmy, TargetArmy: unit.Army, To: unit.Position}, "Attack "+army.Name
	}
	return i
}

func (p *part) hasWorkers() bool {
	return p.Scenario().Economy != nil && p.book.Armies((*scenario.UnitType).IsWorker) != nil
}

// choreAt finds what the selected workers could do at a spot.
func (p *part) choreAt(s spot) (intent, bool) {
	if !p.hasWorkers() {
		return intent{}, false
	}
	building := s.unit.Stats != nil && s.unit.Stats.IsBuilding()
	if building {
		s.at = s.unit.Position
	}
	if source, found := p.World.SourceAt(s.at); found && (!building || source.Mined) {
		return p.gathering(source, s.at), true
	}
	stores := func(r scenario.Resource) bool { return r.Store != "" && s.unit.Stats.Is(r.Store) }
	if building && p.Selection.Loaded > 0 && p.Scenario().Armies[s.unit.Army].Nation == p.Nation && slices.ContainsFunc(p.Scenario().Economy.Resources, stores) {
		return intent{order: scenario.Order{Action: scenario.Deliver, To: s.at}, label: "Return load"}, true
	}
	return intent{}, false
}

func (p *part) gathering(source sim.Source, at navmesh.Point) intent {
	resource, verb := &p.Scenario().Economy.Resources[source.Resource], "Chop "
	if !source.Grove {
		verb, at = "Mine ", source.At
	}
	i := intent{order: scenario.Order{Action: scenario.Gather, Resource: resource.Name, Near: &at, To: at}, label: verb + resource.Name}
	switch mine := strings.ToLower(icons.Title(resource.Mine)); {
	case source.Grove || resource.Mine == "":
	case !source.Mined:
		i.label, i.refusal = "Needs a "+mine, p.Prefs.WithKey("Build a "+mine+" on this deposit first", prefs.Build)+"."
	case source.Miner != p.Nation:
		i.label, i.refusal = "Not your "+mine, fmt.Sprintf("This deposit is mined by %s.", p.Scenario().Nations[source.Miner].Name)
	}
	return i
}
