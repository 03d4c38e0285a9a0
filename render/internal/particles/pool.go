package particles

import (
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	mostSprays = 1 << 20
	// A block of every device holds the traces of this many slots. A larger battle's trails go by velocity alone.
	mostTraces = 128 << 20 / twin.SizeOfTrace
)

// noDemand clears all of a Demand but its last word, which outlasts the frame.
var noDemand [twin.SizeOfDemand - 4]byte

// pool works out each frame's particles.
type pool struct {
	plumes, missiles, rocks, slots     int // the sources that emit
	lights                             bool
	bounds                             twin.Outfit // of all units' particles
	bounded                            bool        // there are no others, and they keep near flat ground and give no light
	near                               *gpu.Buffer
	scouted, listed, dealt, demand     *gpu.Buffer
	laneCounts, rawLight, lightMap     *gpu.Buffer
	traces, ruins, shown               *gpu.Buffer
	counted                            *gpu.Readback
	retrace, crumble, scout            *gpu.Program
	ofPlumes, ofMissiles               *gpu.Program
	ofRocks, ofUnits                   *gpu.Program
	sum, scan, deal, shine, drift, see *gpu.Program
	blots                              blots
	spells                             *spells // nil with none to show

	params twin.SprayParams
	runs   [4]uint32 // of the prefix sum, as its ScanParams
	empty  twin.Roll
	light  twin.LightMap
	last   int64 // the tick of the last frame, or -1
}

func newPool(set *gpu.Set, s *scenario.Scenario, w *wardrobe, slots int, lights bool) *pool {
	p := &pool{plumes: len(s.Particles.Plumes), lights: lights, lightMap: set.Buffers["lightMap"], last: -1}
	p.empty = twin.Roll{Groups: [2]uint32{1, 1}, Layers: 1}
	if w.onMissiles > 0 {
		p.missiles, p.rocks = s.MaxMissiles, rockPlaces(s)
	}
	if w.onUnits+w.onBuildings > 0 {
		p.slots = slots
	}
	p.params = twin.SprayParams{
		Sources: uint32(p.plumes + p.missiles + p.rocks + p.slots + w.skills.slots + w.skills.places), Pool: uint32(s.Particles.Max), Room: uint32(min(w.sprays(s, slots), s.Particles.Max, mostSprays)),
	}
	if slots <= mostTraces {
		p.params.Period = uint32(w.period)
	}
	if w.ruinous {
		p.params.Ruinous = 1
	}
	p.bounded = p.plumes+p.missiles == 0 && !lights && !s.Map.HasRelief()
	for _, outfit := range w.outfits {
		p.bounds.Size, p.bounds.Reach = max(p.bounds.Size, outfit.Size, outfit.BlowSize), max(p.bounds.Reach, outfit.Reach)
	}
	p.allocate(set, s, w)
	p.compile(set, w.skills)
	return p
}

func (p *pool) allocate(set *gpu.Set, s *scenario.Scenario, w *wardrobe) {
	var emitters []twin.Emitter
	var stops [][twin.LifeStops]twin.LifeStop
	var plumes []twin.Plume
	for i := range s.Particles.Emitters {
		emitters, stops = append(emitters, emitterOf(&s.Particles.Emitters[i], strongestWind(s))), append(stops, lifeOf(&s.Particles.Emitters[i]))
	}
	for i := range w.skills.layers {
		emitters, stops = append(emitters, w.skills.layers[i].record()), append(stops, lifeOf(&w.skills.layers[i].Emitter))
	}
	for _, plume := range s.Particles.Plumes {
		plumes = append(plumes, plumeOf(plume))
	}
	set.Table("emitters", gpu.Bytes(emitters))
	set.Table("lifeStops", gpu.Bytes(stops))
	set.Table("plumes", gpu.Bytes(plumes))
	set.Table("outfits", gpu.Bytes(w.outfits))
	set.Table("fittings", gpu.Bytes(w.fittings))

	p.traces = set.Buffer("traces", max(p.slots*int(min(p.params.Period, 1)), 1)*twin.SizeOfTrace)
	p.traces.Fill(math.MaxUint32)
	p.ruins = set.Buffer("ruins", p.slots*int(p.params.Ruinous)*twin.SizeOfRuin)
	p.scouted, p.listed, p.dealt = set.Buffer("scouted", twin.SizeOfRoll), set.Buffer("listed", twin.SizeOfRoll), set.Table("dealt", make([]byte, twin.SizeOfRoll))
	p.demand = set.Table("demand", make([]byte, twin.SizeOfDemand))
	p.shown, p.counted = set.Buffer("shown", 16), set.Readback("counted particles", twin.SizeOfDemand+twin.SizeOfRoll+16)
	p.near = set.Table("nearRoll", gpu.BytesOf(&p.empty))
	set.Buffer("nearby", 4*p.slots)
	set.Buffer("wearers", 4*p.slots)
	set.Buffer("sprays", int(p.params.Room)*twin.SizeOfSpray)
	set.Buffer("owners", 4*s.Particles.Max).Fill(0)
	p.rawLight = set.Buffer("rawLight", 16*lightCells)

	// Each source counts its quads, then each its points, and then comes the total.
	const smallestGroup, foldingSlack = 32, 64
	runs := 2*int(p.params.Sources)/twin.ScanRun + 1
	p.runs[0], p.laneCounts = uint32(runs), set.Buffer("laneCounts", 4*twin.ScanRun*runs)
	set.Buffer("laneStarts", 4*twin.ScanRun*runs)
	set.Buffer("laneSums", 4*(runs/smallestGroup+foldingSlack))
	p.blots = newBlots(set, "blots", "blotCommands", s.Particles.Max, "blot.frag", gpu.Translucent)
}

// compile makes only the programs that will run.
func (p *pool) compile(set *gpu.Set, skills *skillLayers) {
	listing, drift := gpu.Buffers{"roll": p.listed}, "drift.comp"
	if skills.places > 0 {
		p.spells, drift = newSpells(set, skills, listing), "spelldrift.comp"
	}
	if p.plumes > 0 {
		p.ofPlumes = stages.AddWith(set, listing, "plumes.comp")
	}
	if p.missiles > 0 {
		p.ofMissiles = stages.AddWith(set, listing, "wakes.comp")
	}
	if p.rocks > 0 {
		p.ofRocks = stages.AddWith(set, listing, "shatter.comp")
	}
	if p.slots > 0 {
		p.scout, p.ofUnits = stages.AddWith(set, gpu.Buffers{"roll": p.scouted}, "scout.comp"), stages.AddWith(set, listing, "wearers.comp")
	}
	if p.params.Period != 0 {
		p.retrace = stages.Add(set, "retrace.comp")
	}
	if p.params.Ruinous != 0 {
		p.crumble = stages.Add(set, "crumble.comp")
	}
	if p.lights {
		p.shine = stages.Add(set, "shine.comp")
	}
	summing := gpu.Buffers{"counts": p.laneCounts, "starts": set.Buffers["laneStarts"], "groupSums": set.Buffers["laneSums"]}
	p.sum, p.scan = stages.AddWith(set, summing, "sum.comp"), stages.AddWith(set, summing, "scan.comp")
	p.deal, p.drift, p.see = stages.Add(set, "deal.comp"), stages.Add(set, drift), stages.Add(set, "shown.comp")
}

// mayShow is false when the eye is so high that every particle would be left out as too small.
func (p *pool) mayShow(view *twin.View) bool {
	if !p.bounded {
		return true
	}
	// What is nearest lies least far ahead in a corner of the picture.
	nearest := (view.Eye[2] - p.bounds.Reach) * view.Focal / float32(lengthOf([3]float64{float64(view.Size[0] / 2), float64(view.Size[1] / 2), float64(view.Focal)}))
	return p.bounds.Size*view.Focal >= (nearest-p.bounds.Reach)*twin.FewestTenths/10
}

// remember brings the traces and the ruins to a tick. After a jump in time they start afresh.
func (p *pool) remember(tick int64) {
	period := int64(p.params.Period)
	jumped := p.last < 0 || tick < p.last || tick-p.last > max(period, shortestPeriod)
	if period != 0 && (jumped || tick/period != p.last/period) {
		if jumped {
			p.traces.Fill(math.MaxUint32)
		}
		p.retrace.Dispatch(p.slots, gpu.BytesOf(&p.params))
	}
	if p.crumble != nil && tick != p.last {
		if jumped {
			p.ruins.Fill(math.MaxUint32)
		}
		p.crumble.Dispatch(p.slots, nil)
	}
	p.last = tick
}

// offer runs the passes of the sources, to sum their demand or to list their sprays.
func (p *pool) offer(listing uint32) {
	params := gpu.BytesOf(&p.params)
	p.params.Listing, p.params.First, p.params.Count = listing, 0, uint32(p.plumes)
	if p.plumes > 0 {
		p.ofPlumes.Dispatch(p.plumes, params)
	}
	p.params.First, p.params.Count = uint32(p.plumes), uint32(p.missiles)
	if p.missiles > 0 {
		p.ofMissiles.Dispatch(p.missiles, params)
	}
	p.params.First, p.params.Count = uint32(p.plumes+p.missiles), uint32(p.rocks)
	if p.rocks > 0 {
		p.ofRocks.Dispatch(p.rocks, params)
	}
	p.params.First = uint32(p.plumes + p.missiles + p.rocks)
	if p.slots > 0 {
		p.ofUnits.DispatchIndirect(p.scouted, params)
	}
	if p.spells != nil {
		p.spells.offer(&p.params, int(p.params.First)+p.slots)
	}
}

func (p *pool) prepare(view *twin.View) {
	params := gpu.BytesOf(&p.params)
	p.remember(int64(view.Tick))
	p.listed.Write(0, gpu.BytesOf(&p.empty))
	p.demand.Write(0, noDemand[:])
	p.laneCounts.Fill(0)
	if p.slots > 0 {
		p.scouted.Write(0, gpu.BytesOf(&p.empty))
		p.scout.DispatchIndirect(p.near, params)
	}
	if p.spells != nil {
		p.spells.survey(&p.params, &p.empty)
	}
	p.offer(0)
	p.offer(1)
	p.sum.Dispatch(int(p.runs[0]), gpu.Bytes(p.runs[:]))
	p.scan.Dispatch(int(p.runs[0]), gpu.Bytes(p.runs[:]))
	if p.lights {
		p.light = lightMapFor(view)
		p.lightMap.Write(0, gpu.BytesOf(&p.light))
		p.rawLight.Fill(0)
	}
	p.deal.DispatchIndirect(p.listed, params)
	if p.lights {
		p.shine.Dispatch(lightCells, nil)
	}
	p.drift.DispatchIndirect(p.dealt, params)
}
