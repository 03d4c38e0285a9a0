package menu

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const dieIcon ui.Icon = "M 5 3 L 19 3 Q 21 3 21 5 L 21 19 Q 21 21 19 21 L 5 21 Q 3 21 3 19 L 3 5 Q 3 3 5 3 O 8 8 -2 O 12 12 -2 O 16 16 -2"

// briefing describes a scenario, a save or a replay, and holds the player's choices for it.
type briefing struct {
	setup          battle.Setup
	title          string
	summary, facts string
	fault          error // why it cannot be played
	picture        *image.RGBA
	sides          sides
	seed           ui.Field
}

func brief(setup battle.Setup, title, summary string) *briefing {
	b := &briefing{setup: setup, title: title, summary: summary}
	origin, err := setup.Read()
	if err != nil {
		b.fault = err
		return b
	}
	defer origin.Close()
	s := origin.Scenario
	b.picture, b.facts, b.sides, b.seed.Text = preview(s), factsOf(s, origin.Replay == nil), sides{scenario: s, chosen: likeliest(s)}, strconv.FormatUint(s.Seed, 10)
	switch {
	case origin.Replay != nil:
		b.sides.chosen = Side{}
		b.summary = fmt.Sprintf("A replay of %s, from %s to %s.", lettering.Name(s.Name), clock(origin.First), clock(origin.Last))
	case origin.Save != nil:
		b.summary = fmt.Sprintf("A game of %s, saved at %s. The map shows how it began.", lettering.Name(s.Name), clock(origin.First))
		if slot, _ := slots.At(setup.Save); slot.Scenario != "" {
			b.sides.chosen = SideNamed(s, slot.Nation)
		}
	}
	return b
}

func clock(tick scenario.Tick) string { return lettering.Clock(float64(tick)) }

// likeliest is the first nation with no computer leader, or else the first of all.
func likeliest(s *scenario.Scenario) Side {
	nations := standing.Nations(s)
	first := slices.IndexFunc(nations, func(n scenario.Nation) bool { return !n.Led })
	return Side{scenario.NationID(max(first, 0)), len(nations) > 0}
}

func factsOf(s *scenario.Scenario, withLimit bool) string {
	units := 0
	for _, army := range s.Armies {
		if army.Site == nil && !s.Nations[army.Nation].Lone {
			units += army.Count
		}
	}
	metres := func(length float64) string { return console.Count(int(length + 0.5)) }
	facts := []string{metres(s.Map.Size.X.Metres()) + " × " + metres(s.Map.Size.Y.Metres()) + " m"}
	if units > 0 {
		facts = append(facts, console.Counted(units, "unit", "units"))
	}
	if s.Economy != nil {
		facts = append(facts, "towns to build")
	}
	if s.Wildlife != nil && len(s.Wildlife.Species) > 0 {
		facts = append(facts, console.Counted(len(s.Wildlife.Species), "species of animal", "species of animal"))
	}
	if withLimit && s.Ticks < scenario.MaxTicks {
		facts = append(facts, "up to "+clock(s.Ticks))
	}
	return strings.Join(facts, "  ·  ")
}

// chosen returns the setup with the seed that has been typed.
func (b *briefing) chosen() (battle.Setup, error) {
	setup := b.setup
	if text := strings.TrimSpace(b.seed.Text); setup.Scenario != "" && text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return setup, errors.New("the seed must be a whole number, from 0")
		}
		setup.Seed = &seed
	}
	return setup, b.fault
}

// lay reports whether the player asks to play it, or to host it.
func (b *briefing) lay(u *ui.Context, room ui.Rect) (play, host bool) {
	u.Text(room.Top(ui.RowHeight), b.title, ui.Style{Size: ui.Large, Color: ui.Gold})
	if b.fault != nil {
		u.Within(room, func() { u.Paragraph(&room, "It cannot be opened:\n"+Account(b.fault), ui.Style{Color: ui.Bad}) })
		return false, false
	}
	if b.summary != "" {
		u.Paragraph(&room, b.summary, ui.Style{})
	}
	u.Text(room.Top(16), b.facts, ui.Style{Size: ui.Small, Color: ui.Quiet})
	play, host = b.layFoot(u, room.Bottom(buttonHeight+ui.Gap))
	if room.Bottom(ui.Gap); b.setup.Replay == "" && len(b.sides.scenario.Nations) > 0 {
		b.sides.lay(u, room.Bottom(b.sides.height(room.W, 3)))
		u.Text(room.Bottom(20), "Your nation", ui.Style{Color: ui.Quiet})
	}
	room = well(u, room)
	size := b.picture.Rect.Size()
	scale := min(room.W/float64(size.X), room.H/float64(size.Y))
	u.Picture(room.Centred(scale*float64(size.X), scale*float64(size.Y)), b.picture, color.NRGBA{255, 255, 255, 255})
	return play, host
}

func (b *briefing) layFoot(u *ui.Context, foot ui.Rect) (play, host bool) {
	locked, verb := "", "Watch"
	if _, err := b.chosen(); err != nil {
		locked = Sentence(err.Error())
	}
	if b.sides.chosen.Playing {
		verb = "Play"
	}
	play = primary(u, foot.Right(buttonWidth), verb, locked)
	if b.setup.Replay == "" && len(standing.Nations(b.sides.scenario)) > 1 {
		host = u.Button(foot.Right(90), ui.Button{Label: "Host…", Locked: locked, Hint: []ui.Line{{Text: "Play it with others, over a network"}}}).Clicked
	}
	if b.setup.Scenario == "" {
		return play, host
	}
	foot = foot.Centred(foot.W, ui.RowHeight)
	label, style := foot.Left(36), ui.Style{Color: ui.Quiet}
	if locked != "" {
		style.Color = ui.Bad
	}
	u.Text(label, "Seed", style)
	u.Hint(label, ui.Line{Text: "The same seed and orders give the same battle"})
	play = u.Field(foot.Left(min(foot.W-2*ui.RowHeight, 120)), &b.seed, "Its own") && locked == "" || play
	if u.Button(foot.Left(foot.H), ui.Button{Icon: dieIcon, Name: "Random seed", Hint: []ui.Line{{Text: "A random seed"}}}).Clicked {
		b.seed.Text = strconv.Itoa(rand.IntN(1_000_000))
	}
	return play, host
}
