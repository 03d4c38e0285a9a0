// Package chart draws a map of a world: the ground, which it keeps, and the units, which it takes in turns.
package chart

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/render/internal/records"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/render/internal/wild"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A round of all slots takes this many frames, unless a turn would have fewer slots than that.
	turns, leastTurn = 4, 1 << 14
	// Nothing tells when a tree falls, so they are painted anew this often.
	woodTicks = 10 * scenario.TicksPerSecond
)

// Painter draws one map.
type Painter struct {
	world *sim.World
	size  mgl64.Vec2
	slots int // of units, and then of animals
	units int
	book  *pages.Book // nil on flat ground

	lodes, deposits int
	ground, chosen  *gpu.Buffer
	shown, draft    marks // a round fills the draft, and then they change places

	landscape, copse, stake, stipple, base, token *gpu.Program
	spoor                                         *gpu.Program // nil with no animals

	dyer *dyer // nil with no provinces

	params  twin.MapParams
	sheet   sheet
	changes int           // of the ground, when it was painted
	painted scenario.Tick // and the tick
	next    int           // the slot at which the round goes on, or 0
	began   scenario.Tick // that round, or the last
	drawn   scenario.Tick
	stale   bool // what is shown is wrong, and not just old
}

// marks are all that is on the ground.
type marks struct{ spots, tokens, command *gpu.Buffer }

// New adds a painter to a set that holds a world's buffers, of so many slots.
func New(set *gpu.Set, world *sim.World, slots int) *Painter {
	s := world.Scenario()
	p := &Painter{world: world, size: lens.Metres(s.Map.Size), slots: slots + wild.Slots(s.Wildlife), units: slots, ground: set.Buffer("sheet", 0), chosen: set.Table("chosen", nil)}
	p.params.ChosenWords = 1
	ground := "landscape.comp"
	if s.Map.HasRelief() {
		ground = "upland.comp"
		p.addRelief(set, s.Map)
	}
	tokens := 0
	for _, army := range s.Armies {
		if army.Site != nil {
			tokens += army.Count
		}
	}
	if e := s.Economy; e != nil {
		p.lodes = records.Lodes(set.Buffers)
		if p.deposits = slices.IndexFunc(e.Lodes, func(l scenario.Lode) bool { return l.Tree }); p.deposits < 0 {
			p.deposits = p.lodes
		}
		p.deposits = min(p.deposits, p.lodes)
		tokens += e.MaxBuildings + p.deposits
		set.Table("lodeColors", gpu.Bytes(lodeColors(e)))
	}
	room := max(tokens, 1) * twin.SizeOfToken
	p.shown = marks{set.Buffer("spots", 0), set.Buffer("tokens", room), set.Buffer("token command", gpu.CommandBytes)}
	p.draft = marks{set.Buffer("draftSpots", 0), set.Buffer("draftTokens", room), set.Buffer("draftCommand", gpu.CommandBytes)}
	if s.Economy != nil {
		p.copse, p.stake = stages.Add(set, "copse.comp"), stages.Add(set, "stake.comp")
	}
	p.landscape, p.stipple = stages.Add(set, ground), stages.Add(set, "stipple.comp")
	if p.slots > p.units {
		p.spoor = stages.AddWith(set, wild.Buffers(set.Buffers), "spoor.comp")
	}
	p.dyer = newDyer(set, world)
	p.base, p.token = stages.Add(set, "map.vert", "map.frag"), stages.Add(set, "token.vert", "token.frag")
	return p
}

// Leaves returns the colour of the trees that yield a resource.
func Leaves(e *scenario.Economy, id scenario.ResourceID) color.NRGBA {
	green, dye := color.NRGBA{36, 70, 38, 255}, e.Resources[id].Color
	if id == scenario.Lumber {
		return green
	}
	return color.NRGBA{green.R/2 + dye.R/2, green.G/2 + dye.G/2, green.B/2 + dye.B/2, 255}
}

func lodeColors(e *scenario.Economy) []color.NRGBA {
	colors := make([]color.NRGBA, 2*scenario.MaxResources)
	for id, r := range e.Resources {
		colors[2*id], colors[2*id+1] = color.NRGBA{r.Color.R, r.Color.G, r.Color.B, 255}, Leaves(e, scenario.ResourceID(id))
	}
	return colors
}

// Choose picks out the units whose ids are the bits that are set.
func (p *Painter) Choose(ids []uint64) error {
	if len(ids) == 0 {
		ids = []uint64{0}
	}
	if err := p.chosen.Grow(8 * len(ids)); err != nil {
		return err
	}
	p.chosen.Write(0, gpu.Bytes(ids))
	p.params.ChosenWords, p.stale = uint32(2*len(ids)), true
	return nil
}

// Behind reports whether another frame would show more, though the world stood still.
func (p *Painter) Behind() bool { return p.unitsBehind() || p.groundBehind() }

func (p *Painter) unitsBehind() bool { return p.next != 0 || p.began != p.world.Tick() }

// Draw paints a view on a target of that size. If it is hurried, its relief may take some frames to sharpen.
func (p *Painter) Draw(target *gpu.Target, size image.Point, v View, hurried bool) error {
	now := p.world.Tick()
	moved := !p.sheet.serves(v, p.size)
	if moved {
		if err := p.lay(cut(v, p.size)); err != nil {
			return err
		}
	}
	surveyed := p.book != nil && (moved || p.groundBehind())
	if surveyed {
		if err := p.surveyRelief(v.Centre, hurried); err != nil {
			return err
		}
	}
	if changes := p.world.GroundChanges(); moved || surveyed || changes != p.changes || p.dyer.outdated(v.Hidden) || p.lodes > p.deposits && now-p.painted >= woodTicks {
		p.changes, p.painted = changes, now
		p.paintGround(v.Hidden)
	}
	// After a time out of sight, what was shown is too old to show again.
	lapsed := now-p.drawn > scenario.TicksPerSecond
	switch {
	case moved || p.stale || lapsed || v.Hidden != p.params.Hidden:
		p.next, p.stale, p.params.Hidden = 0, false, v.Hidden
		p.takeTurn(p.slots)
	case p.unitsBehind():
		p.takeTurn(max(p.slots/turns+1, leastTurn))
	}
	p.drawn = now
	p.aim(v, size)
	params := gpu.BytesOf(&p.params)
	target.Draw(gpu.Draw{Program: p.base, Params: params, Style: gpu.Overlay, Vertices: 6})
	target.Draw(gpu.Draw{Program: p.token, Params: params, Style: gpu.Overlay, Commands: p.shown.command, Count: 1})
	return p.world.Device().Err()
}

func inMillimetres(v mgl64.Vec2) [2]float32 {
	return [2]float32{float32(v.X() * float64(navmesh.Metre)), float32(v.Y() * float64(navmesh.Metre))}
}

func pairOf(p image.Point) [2]int32 { return [2]int32{int32(p.X), int32(p.Y)} }

func (p *Painter) lay(s sheet) error {
	spots, texels := 4*s.spots.X*s.spots.Y, s.texels()
	if err := cmp.Or(p.ground.Grow(4*texels.X*texels.Y), p.shown.spots.Grow(spots), p.draft.spots.Grow(spots)); err != nil {
		return err
	}
	corner, sides := lens.Point(s.corner), inMillimetres(mgl64.Vec2{s.texel, s.spot()})
	low, high := inMillimetres(s.corner.Mul(-1)), inMillimetres(p.size.Sub(s.corner))
	p.sheet, p.params.Corner, p.params.Texels, p.params.Spots = s, [2]int32{int32(corner.X), int32(corner.Y)}, pairOf(texels), pairOf(s.spots)
	p.params.Texel, p.params.Spot, p.params.Edges = sides[0], sides[1], [4]float32{low[0], low[1], high[0], high[1]}
	return nil
}

func (p *Painter) dispatch(program *gpu.Program, first, end int) {
	if p.params.First, p.params.End = uint32(first), uint32(end); end > first {
		program.Dispatch(end-first, gpu.BytesOf(&p.params))
	}
}

func (p *Painter) paintGround(hidden uint32) {
	texels := p.sheet.texels()
	p.dispatch(p.landscape, 0, texels.X*texels.Y)
	p.dispatch(p.copse, 0, p.lodes)
	if p.dyer != nil {
		p.dyer.mix(p.sheet.texel, hidden)
		p.dispatch(p.dyer.program, 0, texels.X*texels.Y)
	}
}

// takeTurn drafts so many more slots, and shows the draft once it has all.
func (p *Painter) takeTurn(slots int) {
	if p.next == 0 {
		p.began = p.world.Tick()
		p.draft.spots.Fill(0)
		p.draft.command.Write(0, gpu.BytesOf(&twin.Command{Instances: 2}))
		p.dispatch(p.stake, 0, p.deposits)
	}
	end := min(p.next+slots, p.slots)
	p.dispatch(p.stipple, p.next, min(end, p.units))
	if p.dispatch(p.spoor, max(p.next-p.units, 0), end-p.units); end < p.slots {
		p.next = end
		return
	}
	p.next = 0
	p.shown.spots.Swap(p.draft.spots)
	p.shown.tokens.Swap(p.draft.tokens)
	p.shown.command.Swap(p.draft.command)
}

func (p *Painter) aim(v View, size image.Point) {
	sin, cos := math.Sincos(mgl64.DegToRad(v.Bearing))
	p.params.Area = [4]float32{float32(v.Area.Min.X), float32(v.Area.Min.Y), float32(v.Area.Max.X), float32(v.Area.Max.Y)}
	p.params.Screen, p.params.Right = [2]float32{float32(size.X), float32(size.Y)}, [2]float32{float32(cos), float32(sin)}
	p.params.Middle = inMillimetres(lens.Metres(v.Centre).Sub(p.sheet.corner))
	p.params.Pixel, p.params.Boldness = float32(v.Scale*float64(navmesh.Metre)), float32(v.Boldness)
}
