package hud

import "github.com/myriad-sim/myriad/tools/internal/ui"

// SideWindow lists the animals. It keeps to the left, so that one who is followed shows beside it.
const SideWindow = "animals"

// Places are the areas of the screen that the parts keep to. A part paints its own panel there, when it has something to show.
type Places struct {
	// The top bar is one panel, which the game's shell paints. These are its stretches, from the left.
	Bar, Menu, Stocks, Animals, Realm, Clock ui.Rect
	// Along the foot: the minimap, what is selected, and the buttons for that.
	Map, Selection, Card ui.Rect
	// Above the selection: control groups, and then what a tool asks of the player.
	Bands, Prompt ui.Rect
	// Under the bar: notifications at the left, and how the game runs at the right.
	News, Status ui.Rect
	// Side is the room for the SideWindow, which moves the news over while it is open.
	Side ui.Rect
	// Middle is the room for a window.
	Middle ui.Rect
}

// Places suits screens from 850 by 480 points up.
func (g *Game) Places() (p Places) {
	const barHeight, mapSide, footHeight, cardWidth, sideWidth, widest = 34, 196, 160, 340, 350, 620
	room := g.UI.Screen.Inset(ui.Gap)
	p.Bar = room.Top(barHeight)
	bar := p.Bar.Inset(ui.Gap)
	p.Menu, p.Clock = bar.Left(76), bar.Right(190)
	s := g.Scenario()
	if s.Wildlife == nil || len(s.Nations) > 0 {
		p.Realm = bar.Right(min(bar.W*0.4, 260))
	}
	if s.Wildlife != nil && len(s.Wildlife.Species) > 0 {
		p.Animals = bar.Right(104)
	}
	p.Stocks, p.Middle = bar, room

	side := min(mapSide, room.H/3)
	p.Map = ui.Rect{X: room.X, Y: room.Y + room.H - side, W: side, H: side}
	foot := room.Bottom(footHeight)
	foot.Left(side)
	p.Card = foot.Right(min(cardWidth, foot.W/2))
	p.Selection = foot.Centred(min(foot.W, widest), foot.H)
	above := ui.Rect{X: p.Selection.X, Y: room.Y, W: p.Selection.W, H: room.H}
	p.Bands, p.Prompt = above.Bottom(ui.RowHeight), above.Bottom(ui.RowHeight)
	room.H = p.Map.Y - room.Y - ui.Gap
	if g.Window == SideWindow {
		p.Side = room.Left(sideWidth)
	}
	p.News, p.Status = room.Left(min(340, room.W/3)), room.Right(min(340, room.W/2))
	return p
}

// Pane returns the place of a window of that size, or of the most that fits. It keeps clear of the foot if it can.
func (g *Game) Pane(w, h float64) ui.Rect {
	p := g.Places()
	r := p.Middle.Centred(min(w, p.Middle.W), min(h, p.Middle.H))
	r.Y = max(min(r.Y, p.Selection.Y-ui.Gap-r.H), p.Middle.Y)
	return r
}

// Prompt tells the player what the tool in hand asks for.
func (g *Game) Prompt(text string) {
	g.UI.Pill(g.Places().Prompt, g.UI.Screen.W, text, ui.Style{Color: ui.Gold})
}
