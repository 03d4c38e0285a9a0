package menu

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Night is what shows behind the screens that have no battle.
var Night = color.NRGBA{13, 16, 22, 255}

// backdrop paints two hosts of dots that meet across the screen.
func backdrop(u *ui.Context) {
	const columns = 46
	u.Cover(u.Screen)
	u.Fill(u.Screen, 0, Night)
	pitch := max(u.Screen.W, u.Screen.H) / columns
	for row := 0; float64(row-1)*pitch < u.Screen.H; row++ {
		for column := range columns + 1 {
			at := ui.Point{X: (float64(column) + float64(row%2)/2) * pitch, Y: float64(row) * pitch}
			across := at.X/u.Screen.W - 0.55 + 0.25*(at.Y/u.Screen.H-0.5) + 0.03*math.Sin(at.Y/70)
			c, nearness := color.NRGBA{214, 84, 70, 255}, 1-min(math.Abs(across)*2.2, 1)
			if across > 0 {
				c = color.NRGBA{84, 136, 226, 255}
			}
			u.Disc(at, pitch*(0.07+0.13*nearness), ui.Faded(c, 0.06+0.3*nearness*nearness))
		}
	}
}

// Loading is the screen that shows while a battle is put on the device.
func Loading(u *ui.Context, name string) {
	backdrop(u)
	room := u.Panel(u.Screen.Centred(420, 96)).Inset(ui.Margin)
	u.Text(room.Top(36), "Loading "+name+"…", ui.Style{Size: ui.Large, Color: ui.Gold, Align: ui.Centre})
	u.Text(room, "The first time is the slowest, since models are baked.", ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.Centre})
}

// Waiting tells of some work until it is finished, or the player gives up.
func Waiting(title, text string, finished func() bool, cancel func()) Dialog {
	return func(u *ui.Context) bool {
		if finished() {
			u.WakeAt(u.Now) // to show what comes of it
			return true
		}
		foot, closed := statement(u, title, text, ui.Style{})
		if closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed; closed {
			cancel()
		}
		return closed
	}
}
