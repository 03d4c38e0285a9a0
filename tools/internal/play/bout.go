package play

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/slots"
)

// bout is a battle that has been read and checked, and waits for the device.
type bout struct {
	feed     feed
	warnings []string
	camera   string
	view     *scenario.Viewpoint // where the player of a saved game was looking
	pace     *pace               // of the battle that it replaces, if it is to keep that
	quick    bool                // the quick save is of this game
	painted  bool                // it has come from the sandbox
}

// localBout takes over an origin. With a nil side, the player has that of a saved game or else the default.
func localBout(origin *battle.Origin, side *menu.Side) (*bout, error) {
	warnings, err := render.CheckModels(origin.Scenario)
	if err == nil {
		err = origin.Check()
	}
	if err != nil {
		origin.Close()
		return nil, err
	}
	l := &local{origin: origin, wanted: side}
	b := &bout{feed: l, warnings: slices.Concat(origin.Warnings, warnings)}
	if origin.Save == nil {
		return b, nil
	}
	if slot, _ := slots.At(origin.Files[0]); slot.Scenario != "" && slot.Tick == origin.First {
		l.side, l.slot = menu.SideNamed(origin.Scenario, slot.Nation), true
		if l.wanted = cmp.Or(side, new(l.side)); *l.wanted == l.side {
			b.view = slot.Camera.Viewpoint()
		}
	}
	return b, nil
}

func readBout(setup battle.Setup, side *menu.Side) (*bout, error) {
	origin, err := setup.Read()
	if err != nil {
		return nil, err
	}
	return localBout(origin, side)
}

func sharedBout(game *netplay.Game) (*bout, error) {
	warnings, err := render.CheckModels(game.Scenario())
	if err != nil {
		game.Hangup()
		return nil, err
	}
	return &bout{feed: shared{game}, warnings: slices.Concat(game.Warnings, warnings)}, nil
}
