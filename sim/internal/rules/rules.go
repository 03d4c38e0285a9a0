// Package rules compiles a scenario's unit types and relations into the tables that shaders read.
package rules

import (
	"math/bits"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	second   = scenario.TicksPerSecond
	fullTurn = 1 << 16
	reaction = 400 // milliseconds
	// A unit heeds neighbours within three radii of its skin, or a little beyond its headway, and within these bounds.
	leastForesight = 800
	mostForesight  = 8 * navmesh.Metre
)

// Kinds returns the stats of each type, in the units of the tick. The neighbour grid sets their tiers.
func Kinds(types []scenario.UnitType, mesh *navmesh.Mesh) []twin.Kind {
	kinds := make([]twin.Kind, len(types))
	for i, t := range types {
		extraHeals := (t.Heal%second + second) % second
		// A headway shorter than the time to react is kept by trusting the one ahead to go on.
		headway := int(t.Headway.Milliseconds())
		response := max(headway, reaction)
		kinds[i] = twin.Kind{
			Braking:      max(rounded(4096, 2+int(t.Speed)*second/int(2*max(t.Acceleration, 1))), 1),
			GapSpeed:     rounded(256*1000<<twin.VelocityBits, second*response),
			Trust:        rounded(256*(response-headway), response),
			Radius:       int32(t.Radius),
			Heft:         heft(t.Mass),
			MaxAttackers: uint32(t.MaxAttackers),
			Speed:        rounded(int(t.Speed)<<twin.VelocityBits, second),
			Acceleration: max(rounded(int(t.Acceleration)<<twin.VelocityBits, second*second), 1),
			Turn:         rounded(t.TurnRate*fullTurn, 360*second),
			Foresight:    int32(min(max(3*t.Radius, t.Speed*navmesh.Length(headway)/750, leastForesight), mostForesight)),
			InnerReach:   int32(t.InnerReach),
			OuterReach:   int32(t.OuterReach),
			BlowWait:     int32(t.BlowWait),
			BlowDelay:    int32(t.BlowDelay),
			Strength:     uint32(t.Strength),
			Defence:      uint32(t.Defence),
			Search:       int32(t.Search),
			Patience:     int32(t.Patience),
			Health:       int32(t.Health),
			Heal:         int32((t.Heal - extraHeals) / second),
			ExtraHeals:   uint32(extraHeals),
			DeadTime:     int32(t.CorpseTime + t.SinkTime),
			SinkTime:     int32(t.SinkTime),
			Stature:      int32(t.Height),
			Footprint:    uint32(t.Structure.Depth/2) | uint32(t.Structure.Width/2)<<16,
			Gauge:        mesh.Chart(t.Radius, t.Mover).Gauge(),
		}
	}
	return kinds
}

func rounded(dividend, divisor int) int32 { return int32((dividend + divisor/2) / divisor) }

// heft is close to eight times the logarithm to base 2: the top bit's place, then the next three bits.
func heft(mass int) uint32 {
	top := bits.Len(uint(max(mass, 1))) - 1
	return uint32(top<<3 | mass<<3>>top&7)
}

// Nations returns each nation's colour and enemies.
func Nations(nations []scenario.Nation, court *relations.Court) []twin.Nation {
	table := make([]twin.Nation, len(nations))
	for i, n := range nations {
		table[i].Color = uint32(n.Color.R) | uint32(n.Color.G)<<8 | uint32(n.Color.B)<<16
		table[i].Enemies = court.Related(scenario.NationID(i), scenario.War)
	}
	return table
}
