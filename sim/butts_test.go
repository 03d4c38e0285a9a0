package sim

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A butt never strikes, heals, burns or dies.
	butt = `unit.butt = { speed = 3, strength = 0, defence = 0, heal = 0, health = 1000000, morale = 0, fire.flammability = 0 }
`
	buttHealth = 1_000_000 * scenario.Point

	laneWidth = 200.0 // so that nobody has another lane in range
)

// A gun makes many true shots of a mean damage of 1, for tests that count it.
const gun = `unit.gun = { base = "archer", strength = 0, blow_wait = 0.05, blow_delay = 0, missile = { error = 0, arc = 0, damage = 1, speed = 200, spread = 0 } }
`

// butts is a scenario written a lane at a time. In each, Red shoots east from x = 20.
type butts struct {
	lanes                     int
	armies, buildings, orders []string
	rosters                   []string
}

func (s *butts) y() float64 { return laneWidth * (float64(s.lanes) - 0.5) }

// lane starts another, with so many shooters, and returns their army.
func (s *butts) lane(unit string, shooters int) scenario.ArmyID {
	s.lanes++
	return s.army("Red", unit, 20, 0, 1, shooters)
}

// army adds a block of units a metre apart, whose first column is centred at x and so far to the side.
func (s *butts) army(nation, unit string, x, aside float64, columns, rows int) scenario.ArmyID {
	id := len(s.armies)
	s.armies = append(s.armies, fmt.Sprintf(`{ name = "%d", nation = %q, unit = %q, roster = "%[1]d.csv" }`, id, nation, unit))
	s.rosters = append(s.rosters, block(x, s.y()+aside-float64(rows-1)/2, columns, rows, 1))
	return scenario.ArmyID(id)
}

func (s *butts) building(nation, unit string, x, aside float64) {
	s.buildings = append(s.buildings, fmt.Sprintf(`{ nation = %q, unit = %q, at = [%v, %v], facing = "west" }`, nation, unit, x, s.y()+aside))
}

func (s *butts) order(army scenario.ArmyID, rest string) {
	s.orders = append(s.orders, fmt.Sprintf(`{ army = "%d", %s }`, army, rest))
}

func (s *butts) scenario(t *testing.T, rest string) *scenario.Scenario {
	t.Helper()
	return parse(t, fmt.Sprintf("map = { size = [500, %v] }\narmy = [%s]\nbuilding = [%s]\norder = [%s]\n", laneWidth*float64(s.lanes),
		strings.Join(s.armies, ", "), strings.Join(s.buildings, ", "), strings.Join(s.orders, ", "))+atWar+butt+rest, s.rosters...)
}

func (s *butts) open(t *testing.T, rest string) battle {
	t.Helper()
	return openOn(t, openDevice(t, gpu.Options{Strict: true}), s.scenario(t, rest))
}

// harmByArmy returns the points that the living of each army have lost.
func (b battle) harmByArmy() []float64 {
	harm := make([]float64, len(b.scenario.Armies))
	for _, u := range b.units() {
		harm[u.Army] += float64(b.scenario.Types[b.scenario.Armies[u.Army].Type].Health-u.Health) / float64(scenario.Point)
	}
	return harm
}

// landing is a missile that has struck, in metres.
type landing struct {
	twin.Shot
	tick         scenario.Tick
	point        mgl64.Vec3
	look, struck uint32
}

func inMetres(p [2]int32, height int32) mgl64.Vec3 {
	return mgl64.Vec3{float64(p[0]), float64(p[1]), float64(height)}.Mul(0.001)
}

func phaseOfFlight(f twin.Flight) uint32 { return f.Status >> twin.MissilePhaseShift & 3 }

func (b battle) flights() []twin.Flight {
	return readBuffer[twin.Flight](b, "flights", b.scenario.MaxMissiles)
}

// landings returns the blows that the pool remembers, which is all until it has gone round.
func (b battle) landings() (landings []landing) {
	shots := readBuffer[twin.Shot](b, "shots", b.scenario.MaxMissiles)
	for i, f := range b.flights() {
		if phaseOfFlight(f) == twin.MissileStruck {
			landings = append(landings, landing{shots[i], scenario.Tick(f.Since), inMetres(f.Position, f.Height),
				f.Status >> twin.MissileLookShift & 7, f.Status >> twin.MissileStruckShift})
		}
	}
	return landings
}

func (b battle) groundAt(p mgl64.Vec3) float64 { return float64(b.HeightAt(at(p[0], p[1]))) / 1000 }

// slope makes the ground rise evenly to the east, by so much over the middle half of the map.
func slope(s *scenario.Scenario, rise navmesh.Length) *scenario.Scenario {
	s.Map.Heightmap = &navmesh.Heightmap{Width: 2, Height: 1, Shades: []uint16{0, math.MaxUint16}, White: rise}
	return s
}

// ridge raises the ground of a shooting range by 4 m between two values of x, with sides 2 m wide.
func ridge(s *scenario.Scenario, from, to int) *scenario.Scenario {
	shades := make([]uint16, 250)
	for x := from / 2; x < to/2; x++ {
		shades[x] = math.MaxUint16
	}
	s.Map.Heightmap = &navmesh.Heightmap{Width: len(shades), Height: 1, Shades: shades, White: 4 * metre}
	s.Map.Terrains = s.Map.AllTerrains()
	s.Map.Terrains[navmesh.Cliff].Paces[navmesh.Land] = navmesh.FullPace
	return s
}
