// Package earshot counts, on the device, what can be heard of a world from a camera. It changes nothing in the world.
package earshot

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/sound"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// Ear listens to one world.
type Ear struct {
	world      *sim.World
	set        *gpu.Set
	din, whirr *gpu.Program // the latter is nil with no missiles
	chime      *gpu.Program // nil with no skills
	heard      *gpu.Buffer
	readback   *gpu.Readback
	slots      int
	last       scenario.Tick // at which it listened
	counts     [twin.HeardCauses * twin.HeardRings * twin.HeardPans]uint32
}

// Open returns one that hears what happens from now on.
func Open(world *sim.World) (*Ear, error) {
	buffers, slots := world.Buffers()
	s, set := world.Scenario(), world.Device().NewSet(buffers)
	e := &Ear{world: world, set: set, slots: slots, last: world.Tick()}
	gaits := make([]uint32, len(s.Types))
	for i := range s.Types {
		gaits[i] = gaitOf(&s.Types[i])
	}
	set.Table("gaits", gpu.Bytes(gaits))
	e.heard = set.Buffer("heard", 4*len(e.counts))
	e.readback, e.din = set.Readback("heard", e.heard.Size()), set.Program(nil, gpu.Shader(shaders.Lookup("din.comp")))
	if s.MaxMissiles > 0 {
		e.whirr = set.Program(nil, gpu.Shader(shaders.Lookup("whirr.comp")))
	}
	if s.Magic != nil {
		e.chime = set.Program(nil, gpu.Shader(shaders.Lookup("chime.comp")))
	}
	if set.Err() != nil {
		set.Close()
		return nil, set.Err()
	}
	return e, nil
}

// gaitOf goes by a type's stats and not its name, so that a scenario's own types sound right too.
func gaitOf(t *scenario.UnitType) uint32 {
	const light, heavy, lumbering = 20, 300, 2 * navmesh.Metre // kilograms, and a speed
	switch {
	case t.Mover != navmesh.Land || t.Mass < light:
		return twin.HeardCauses
	case t.Mass < heavy:
		return twin.HeardFeet
	case t.Speed < lumbering:
		return twin.HeardWheels
	}
	return twin.HeardHooves
}

// placed puts the ear halfway from the target to a camera that shows as much through the usual field of view.
// At the camera itself, all that the player looks at would sound equally far.
func placed(c render.Camera) twin.EarParams {
	const usualField, widening, farthest = 40, 1.5, 100_000
	distance := c.Distance / 2
	if c.Field != 0 {
		distance *= math.Tan(mgl64.DegToRad(c.Field/2)) / math.Tan(mgl64.DegToRad(usualField/2))
	}
	east, north := math.Sincos(mgl64.DegToRad(c.Bearing))
	up, back := math.Sincos(mgl64.DegToRad(c.Pitch))
	back *= min(distance, farthest) * float64(navmesh.Metre)
	return twin.EarParams{
		Position: [2]int32{int32(c.Target.X) - int32(back*east), int32(c.Target.Y) + int32(back*north)},
		Right:    [2]float32{float32(widening * north), float32(widening * east)}, Height: float32(up * distance),
	}
}

// Listen queues a count of what goes on, and of what has happened since the last call. Its cost in Go does not depend on
// the number of units. The result, which must be taken before the next call, waits for the device unless some frames have passed.
func (e *Ear) Listen(c render.Camera) (result func() (sound.Scene, error)) {
	const longest = 8 // ticks: a unit remembers its last blow for little longer
	params := placed(c)
	params.Ticks, e.last = uint32(min(e.world.Tick()-e.last, longest)), e.world.Tick()
	e.heard.Fill(0)
	params.Count = uint32(e.slots)
	e.din.Dispatch(e.slots, gpu.BytesOf(&params))
	if e.whirr != nil {
		params.Count = uint32(e.world.Scenario().MaxMissiles)
		e.whirr.Dispatch(int(params.Count), gpu.BytesOf(&params))
	}
	if e.chime != nil {
		params.Count = uint32(e.world.Scenario().Magic.MaxSpells)
		e.chime.Dispatch(int(params.Count), gpu.BytesOf(&params))
	}
	e.readback.Start(e.heard)

	w := e.world.Weather()
	scene := sound.Scene{Height: float64(params.Height), Phase: w.Phase, Rain: float64(w.Rain) / float64(scenario.Unity), Wind: w.WindSpeed.Metres()}
	if scene.Wind > 0 {
		east, north := math.Sincos(mgl64.DegToRad(c.Bearing))
		scene.WindPan = -(w.Wind.X.Metres()*north + w.Wind.Y.Metres()*east) / scene.Wind
	}
	return func() (sound.Scene, error) {
		err := e.readback.Await(gpu.Bytes(e.counts[:]))
		scene.Sources = e.sources()
		return scene, err
	}
}

// Spread returns the time over which to play what a count has found, when counts come so far apart at some speed. In slow
// motion most of them find no new tick, and the din would throb.
func Spread(apart time.Duration, speed float64) time.Duration {
	return max(apart, time.Duration(float64(time.Second/scenario.TicksPerSecond)/speed))
}

func (e *Ear) sources() (all []sound.Source) {
	for i, count := range e.counts[:] {
		if count > 0 {
			ring, pan := i/twin.HeardPans%twin.HeardRings, i%twin.HeardPans
			all = append(all, sound.Source{
				Cause: sound.Cause(i / (twin.HeardRings * twin.HeardPans)), Count: float64(count),
				Distance: twin.FirstRing * math.Exp2((float64(ring)+0.5)/2), Pan: 2*float64(pan)/(twin.HeardPans-1) - 1,
			})
		}
	}
	return all
}

// Close frees what it has on the device.
func (e *Ear) Close() { e.set.Close() }
