// Package hud is what the parts of a battle's interface share: the world, the player's nation, the
// selection, the tool in hand and the places on the screen. The parts are its subpackages.
//
// A part changes the world only through Give, so all that a player does is recorded and can be sent.
package hud

import (
	"image"
	"image/color"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Game is one player's view of one battle. It outlasts a change of world, as by a seek or a return to a host; its parts do not.
type Game struct {
	UI    *ui.Context
	Prefs *prefs.Prefs
	Pilot *pilot.Pilot
	Size  image.Point // of the picture, in pixels
	Lag   float64     // of the picture behind the world, in ticks

	World    *sim.World
	Renderer *render.Renderer

	// Nation is the player's, if Send is not nil. Otherwise the player only watches.
	Nation scenario.NationID
	// Send signs an order and has it take effect soon: at the next tick, or after a network's input delay.
	Send func(scenario.Order) error
	// Delay is how many ticks that takes.
	Delay scenario.Tick
	// Over says that the battle has ended, so that Send refuses every order.
	Over bool
	// Replaying says that the bar of a replay has the place of the card.
	Replaying bool

	Selection Selection
	Bands     [10]bitmap.Bitmap // the control groups, by their digits
	Tool      Tool              // nil unless one is in hand
	// Window names the one that is open in the middle of the screen, if any. Its part shows it.
	Window string
	Log    Log
	// OrderAt does what a right click on a point of the ground would, for a map. It may be nil.
	OrderAt func(navmesh.Point)
	// Cast gives an order to cast to the selected troops among whom are some armies, and marks its place in a colour. It may be nil.
	Cast func(order scenario.Order, casters []scenario.ArmyID, tint color.NRGBA)
	// ClickedBeside hears of a click in the world that was on no unit. It may be nil.
	ClickedBeside func(ui.Point)

	parts []Part
	err   error
}

// Part is a piece of the interface.
type Part interface {
	// Lay is run for each event and each frame, so it must be cheap, and must not wait for the device unless it has an event to act on.
	Lay()
}

// Painter is a part that has work for the device in each frame, once the field is drawn and before the panels are.
type Painter interface{ Paint() }

// Closer is a part with something to free.
type Closer interface{ Close() }

// Tool has the cursor, as while a building is placed. It is laid out before all parts, and Escape puts it down.
type Tool interface{ Work() }

// Maker makes a part for a game's present world and renderer. It tells a failure to Fail.
type Maker func(*Game) Part

// Adopt goes on with a world, and makes the parts anew. CloseParts must have been called for the last.
func (g *Game) Adopt(world *sim.World, renderer *render.Renderer, makers []Maker) error {
	g.World, g.Renderer, g.Tool = world, renderer, nil
	for _, maker := range makers {
		g.parts = append(g.parts, maker(g))
	}
	return g.err
}

// CloseParts frees them. It comes before the closing of the renderer.
func (g *Game) CloseParts() {
	for _, part := range g.parts {
		if c, ok := part.(Closer); ok {
			c.Close()
		}
	}
	g.parts = nil
}

// Lay lays out the tool and the parts.
func (g *Game) Lay() {
	if g.Tool != nil {
		g.Tool.Work()
	}
	for _, part := range g.parts {
		part.Lay()
	}
	if g.Tool != nil && g.UI.Escaped() {
		g.Tool = nil
	}
	g.Pilot.Roams = !g.HasTroops()
}

// PaintParts has them do their work on the device.
func (g *Game) PaintParts() {
	for _, part := range g.parts {
		if p, ok := part.(Painter); ok {
			p.Paint()
		}
	}
}

// Fail keeps the first error that is not nil, which ends the game.
func (g *Game) Fail(err error) {
	if g.err == nil {
		g.err = err
	}
}

// Err returns that.
func (g *Game) Err() error { return g.err }

// Scenario returns the world's.
func (g *Game) Scenario() *scenario.Scenario { return g.World.Scenario() }

// Playing reports whether the player has a nation.
func (g *Game) Playing() bool { return g.Send != nil }

// Knows reports whether the player may see a nation, or be told of it.
func (g *Game) Knows(nation scenario.NationID) bool {
	return !g.Playing() || g.World.Relation(g.Nation, nation) != scenario.Undiscovered
}

// Give sends an order of the player's nation, whose tick and nation are filled in. It tells the player of a refusal, and then reports false.
func (g *Game) Give(order scenario.Order) bool {
	if !g.Playing() {
		return false
	}
	err := g.Send(order)
	if err != nil {
		g.Refuse(err.Error())
	}
	return err == nil
}

// Pressed takes this pass's event if it is the press of an action's key.
func (g *Game) Pressed(a prefs.Action) bool { return g.Prefs.Pressed(g.UI, a) }

// Button is one that an action's key presses too. It shows that key, and says why if it is locked.
func (g *Game) Button(r ui.Rect, b ui.Button, a prefs.Action) bool {
	b.Key = g.Prefs.Label(a)
	pressed := g.Pressed(a)
	if pressed && b.Locked != "" {
		g.Refuse(b.Locked)
	}
	return g.UI.Button(r, b).Clicked || pressed && b.Locked == ""
}

// Toggle opens a window in place of any other, or closes it.
func (g *Game) Toggle(window string) {
	if g.Window == window {
		window = ""
	}
	g.Window = window
}

// ColorOf returns a nation's.
func (g *Game) ColorOf(nation scenario.NationID) color.NRGBA {
	c := g.Scenario().Nations[nation].Color
	return color.NRGBA{c.R, c.G, c.B, 255}
}

// HealthColor returns that of a bar which is so full. It follows that of the marks.
func HealthColor(share float64) color.NRGBA {
	switch {
	case share > 0.75:
		return ui.Good
	case share > 0.35:
		return ui.Gold
	}
	return ui.Bad
}

// WholePoints rounds up, so that the living never show no health.
func WholePoints(p scenario.Points) int {
	return (int(p) + int(scenario.Point) - 1) / int(scenario.Point)
}
