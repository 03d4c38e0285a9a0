package battle

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Network is one player's part in a network game.
type Network struct {
	Role     string        `json:"role"`
	Address  string        `json:"address"`
	Nation   string        `json:"nation"`
	Delay    scenario.Tick `json:"delay"`
	Sent     int64         `json:"sent_bytes"`
	Received int64         `json:"received_bytes"`
}

func (n Network) String() string {
	return fmt.Sprintf("%s, as %s at %s; %s bytes sent, %s received", n.Nation, n.Role, n.Address, console.Count(int(n.Sent)), console.Count(int(n.Received)))
}
