package play

import (
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/animals"
	"github.com/myriad-sim/myriad/tools/internal/hud/casting"
	"github.com/myriad-sim/myriad/tools/internal/hud/maps"
	"github.com/myriad-sim/myriad/tools/internal/hud/realm"
	"github.com/myriad-sim/myriad/tools/internal/hud/selecting"
	"github.com/myriad-sim/myriad/tools/internal/hud/town"
	"github.com/myriad-sim/myriad/tools/internal/hud/troops"
)

// parts are those of a battle's interface, from the lowest on the screen.
var parts = []hud.Maker{casting.New, troops.New, animals.New, selecting.New, town.New, maps.New, realm.New}
