package render

import (
	"image"
	"math"
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/fauna"
	"github.com/myriad-sim/myriad/render/internal/figures"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/picking"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Picker finds living units and buildings on the device, and marks them. It needs no frame to have been drawn.
//
// Where it queues work, the result waits for the device unless it is asked for some frames later. It may be asked for once.
type Picker struct {
	r       *Renderer
	finder  *picking.Finder // nil with no armies
	marker  *figures.Marker // likewise
	animals *fauna.Finder   // nil with none
}

// Picked is a copy of a unit or a building.
type Picked struct {
	sim.Unit
	Stats    *scenario.UnitType // at its level, and with its technologies; nil if nobody was found
	Velocity navmesh.Point      // a second
	Group    int                // as the device numbers them: each army's own, then the named ones, then those that take no orders
	Working  bool               // it stands at its tree, deposit or mine
	slot     uint32
}

// Sieve says which units to find. Its zero value passes all.
type Sieve struct {
	Area   image.Rectangle // pixels, of which any part of a unit must cover one, though a hill hides it
	Armies func(scenario.ArmyID) bool
	Group  *int
	Idle   bool // only workers who have neither an order nor anything to gather
}

// Survey is the living among a set of ids.
type Survey struct {
	Shares        []Share
	Count, Loaded int // the latter are workers with a load
	Centre        navmesh.Point
	Unit          Picked // any one of them
}

// Share is those of a survey that are of one army.
type Share struct {
	Army   scenario.ArmyID
	Count  int
	Health float64 // their mean share of their whole
}

// Picker returns the renderer's one, which is made at the first call and closed with it.
func (r *Renderer) Picker() (*Picker, error) {
	if r.picker != nil {
		return r.picker, nil
	}
	p := &Picker{r: r}
	if r.fauna != nil {
		if p.animals = r.fauna.AddFinder(); r.fauna.Err() != nil {
			return nil, r.fauna.Err()
		}
	}
	if s := r.world.Scenario(); r.figures != nil && len(s.Armies) > 0 {
		set := r.world.Device().NewSet(r.set.Buffers)
		// The pages are those of the last frame, and a search may have another view.
		own, _ := r.world.Buffers()
		for _, name := range []string{"heightShape", "heightTiles", "heightSamples"} {
			set.Buffers[name] = own[name]
		}
		set.Macros, r.picking = slices.Concat(r.set.Macros, []string{"WORLD_HEIGHTS 1"}), set
		if p.finder = picking.NewFinder(set, s, int(r.view.Slots)); set.Err() != nil {
			set.Close()
			return nil, set.Err()
		}
		if p.marker = r.figures.AddMarker(r.set); r.set.Err() != nil {
			set.Close()
			return nil, r.set.Err()
		}
	}
	r.picker = p
	return p, nil
}

func (p *Picker) look(f Frame) lens.Lens {
	l := p.r.heights.Lens(scenario.Viewpoint(f.Camera), p.r.options.Size)
	view := l.View()
	view.Lag = float32(f.Lag)
	p.finder.Look(view)
	return l
}

// At queues a search of a frame for the front unit at a pixel or, if there is none, the nearest within so many pixels.
func (p *Picker) At(f Frame, x, y, reach float64) (result func() (Picked, error)) {
	if err := f.check(); err != nil || p.finder == nil {
		return func() (Picked, error) { return Picked{}, err }
	}
	return p.later(p.finder.Touch(p.touching(f.Camera, p.look(f), x, y, reach)))
}

// AnimalAt waits for the device, and is At for the animals, eggs and carcasses of the renderer's last frame.
// It reports false if none is there.
func (p *Picker) AnimalAt(x, y, reach float64) (sim.Animal, bool, error) {
	c := p.r.shown
	if p.animals == nil || c == (Camera{}) {
		return sim.Animal{}, false, nil
	}
	slot, err := p.animals.Touch(p.touching(c, p.r.heights.Lens(scenario.Viewpoint(c), p.r.options.Size), x, y, reach))
	if err != nil {
		return sim.Animal{}, false, err
	}
	return p.r.world.Animal(slot)
}

func (p *Picker) touching(c Camera, l lens.Lens, x, y, reach float64) twin.TouchParams {
	return twin.TouchParams{
		Point: [2]float32{float32(2*x/float64(l.Size.X) - 1), float32(1 - 2*y/float64(l.Size.Y))},
		Reach: float32(reach), Farthest: float32(p.sightAt(c, l, x, y-reach)),
	}
}

// sightAt returns how far ahead a unit can be at a pixel before hills hide it.
func (p *Picker) sightAt(c Camera, l lens.Lens, x, y float64) float64 {
	const slack, slackShare = 2, 0.01 // metres, and of the distance
	if h := p.r.heights; h != nil {
		if at, met := Heights(h).Ground(c, l.Size, x, y); met {
			ground := lens.Metres(at).Sub(lens.Metres(l.Target)).Vec3((h(at) - l.Level).Metres())
			return ground.Sub(l.Eye).Dot(l.Forward)*(1+slackShare) + slack
		}
	}
	return math.MaxFloat32
}

// Again queues a new copy of a unit that this picker found. Its cost does not depend on the number of units.
func (p *Picker) Again(unit Picked) (result func() (Picked, error)) {
	if unit.Stats == nil {
		return func() (Picked, error) { return Picked{}, nil }
	}
	tenant := p.later(p.finder.Describe(unit.slot))
	return func() (Picked, error) {
		now, err := tenant()
		if now.ID != unit.ID {
			return Picked{}, err
		}
		return now, err
	}
}

func (p *Picker) later(described func() (twin.Description, error)) func() (Picked, error) {
	return func() (Picked, error) {
		d, err := described()
		if err != nil {
			return Picked{}, err
		}
		return p.pickedOf(d), nil
	}
}

func (p *Picker) pickedOf(d twin.Description) Picked {
	if d.Slot == picking.None {
		return Picked{}
	}
	point := func(v [2]int32) navmesh.Point { return navmesh.Point{X: navmesh.Length(v[0]), Y: navmesh.Length(v[1])} }
	stats := p.r.world.StatsOfRow(int(d.Row))
	return Picked{
		Unit: sim.Unit{
			ID: scenario.UnitID(d.ID), Army: scenario.ArmyID(d.Army), Position: point(d.Position), Health: scenario.Points(d.Life),
			Level: stats.Level, Experience: scenario.Points(d.Experience), State: sim.UnitState(d.State), Target: scenario.UnitID(d.Target),
			Load: scenario.Amount(d.Load) * scenario.Whole, Resource: scenario.ResourceID(d.Goods),
		},
		Stats: &stats, Velocity: point(d.Velocity), Group: int(d.Group), Working: d.Working != 0, slot: d.Slot,
	}
}

// Find waits for the device, and returns the ids of the units of a frame that pass a sieve.
func (p *Picker) Find(f Frame, sieve Sieve) (bitmap.Bitmap, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	var armies bitmap.Bitmap
	for army := range p.r.world.Scenario().Armies {
		if sieve.Armies == nil || sieve.Armies(scenario.ArmyID(army)) {
			armies.Set(uint32(army))
		}
	}
	if armies == nil || sieve.Idle && p.r.world.Scenario().Economy == nil {
		return nil, nil
	}
	size, a := p.look(f).Size, sieve.Area
	params := twin.GatherParams{Group: picking.None, Area: [4]float32{
		float32(a.Min.X+a.Max.X-size.X) / 2, float32(size.Y-a.Min.Y-a.Max.Y) / 2, float32(a.Dx()) / 2, float32(a.Dy()) / 2,
	}}
	if a == (image.Rectangle{}) {
		params.Anywhere = 1
	}
	if sieve.Group != nil {
		params.Group = uint32(*sieve.Group)
	}
	return p.finder.Gather(params, armies, sieve.Idle)
}

// Survey queues one of some ids.
func (p *Picker) Survey(ids bitmap.Bitmap) (result func() (Survey, error)) {
	if _, some := ids.Min(); !some || p.finder == nil {
		return func() (Survey, error) { return Survey{}, nil }
	}
	counted := p.finder.Count(ids)
	return func() (Survey, error) {
		h, err := counted()
		if err != nil {
			return Survey{}, err
		}
		s := Survey{Count: h.Count, Loaded: h.Loaded, Centre: h.Centre, Unit: p.pickedOf(h.Member)}
		for _, share := range h.Shares {
			s.Shares = append(s.Shares, Share(share))
		}
		return s, nil
	}
}
