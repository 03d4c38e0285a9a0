package wildlife

import (
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/grid"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Prefix begins the names of the wildlife's buffers among the world's. Its own passes know them without it.
const Prefix = "wild."

const cellSide = 8 * navmesh.Metre

var (
	// lasting are the buffers that last from one tick to the next, and tables those that never change.
	lasting = []string{
		"badges", "motions", "lives", "vitals", "morsels", "recalls", "tempers", "minds", "facts", "deeds", "treads", "brunts",
		"percepts", "discoveries", "omens", "households", "battlefields", "crops", "harvests", "stocktakes",
	}
	tables = []string{"habitat", "breeds", "floras", "sites", "haunts", "instincts", "urges", "boughs"}
)

// device is the wildlife's buffers and passes.
type device struct {
	set                    *gpu.Set
	slots, patches, cells  int
	units                  int // slots, or 0 if no army ever comes
	scanner                *scan.Scanner
	herd, wakers, foragers *pass.Roll

	flock, huddle, sense, browse, menace, mourn, beware *gpu.Program
	feel, decide, enact, thrive, roam, ripen            *gpu.Program
	roundup, woo, conceive, spring, guide               *gpu.Program
	labour, bear                                        pass.With[twin.ArrivalParams]
}

func newDevice(w system.World, land *Land) *device {
	set := w.Set.Device.NewSet(w.Set.Buffers)
	for _, name := range [][2]string{{"unitBadges", "badges"}, {"unitMotions", "motions"}, {"unitLives", "lives"}, {"unitKinds", "kinds"}} {
		set.Buffers[name[0]] = set.Buffers[name[1]]
	}
	d := &device{set: set, patches: len(land.sites)}
	if len(w.Scenario.Armies) > 0 {
		d.units = w.Store.Slots
	}
	d.addTables(w, land)
	d.addState(land)
	d.addPasses()
	for _, names := range [][]string{lasting, tables, {"kinds"}} {
		for _, name := range names {
			w.Set.Buffers[Prefix+name] = set.Buffers[name]
		}
	}
	return d
}

func (d *device) addTables(w system.World, land *Land) {
	set := d.set
	bodies := make([]scenario.UnitType, len(land.breeds))
	for i, breed := range land.breeds {
		bodies[i], d.slots = w.Scenario.Wildlife.Species[i].Body, d.slots+int(breed.Slots)
	}
	kinds := rules.Kinds(bodies, w.Mesh) // for drawing
	for i, breed := range land.breeds {
		kinds[i].Health, kinds[i].DeadTime, kinds[i].SinkTime = breed.Health[1], breed.DeadTime, breed.SinkTime
	}
	floras := make([]twin.Flora, len(land.rules.Plants))
	for i, plant := range land.rules.Plants {
		floras[i] = plant.Flora
	}
	claims := max(1<<bits.Len(uint(d.slots)), 4096)
	set.Table("habitat", gpu.BytesOf(&twin.Habitat{
		Low: twin.Pair(land.area.Min), High: twin.Pair(navmesh.Point{X: land.area.Max.X - 1, Y: land.area.Max.Y - 1}),
		Patches: [2]int32{int32(land.columns), int32(land.rows)}, Slots: uint32(d.slots), ClaimMask: uint32(claims - 1),
	}))
	set.Buffer("almanac", twin.SizeOfAlmanac)
	set.Table("kinds", gpu.Bytes(kinds))
	set.Table("breeds", gpu.Bytes(land.breeds))
	set.Table("floras", gpu.Bytes(floras))
	set.Table("sites", gpu.Bytes(land.sites))
	set.Table("haunts", gpu.Bytes(land.haunts))
	set.Table("instincts", gpu.Bytes(land.rules.Instincts))
	set.Table("urges", gpu.Bytes(land.rules.Urges))
	set.Table("boughs", gpu.Bytes(land.rules.Boughs))

	plan := grid.Uniform(cellSide, d.slots)
	d.cells = int(plan.Shape.Cells)
	set.Table("grid", gpu.BytesOf(&plan.Shape))
	set.Table("tiers", gpu.Bytes(plan.Tiers))
	set.Buffer("quotas", 4*len(land.breeds))
	set.Buffer("claims", 4*claims)
	set.Buffer("scares", 4*(twin.Battlefields+claims))
}

func (d *device) addState(land *Land) {
	set := d.set
	badges := make([]twin.Badge, 0, d.slots)
	for species, breed := range land.breeds {
		for range breed.Slots { // each animal in a slot has an id that is higher by their number
			badges = append(badges, twin.Badge{ID: uint32(len(badges) - d.slots), Marks: uint32(species), Row: uint32(species)})
		}
	}
	set.Table("badges", gpu.Bytes(badges))
	vacant := int32(twin.Vacant)
	set.Buffer("lives", 4*d.slots).Fill(uint32(vacant))
	for _, b := range []struct {
		name string
		each int
	}{
		{"motions", twin.SizeOfMotion}, {"vitals", twin.SizeOfVitals}, {"morsels", 4}, {"recalls", twin.SizeOfRecall},
		{"tempers", twin.SizeOfTemper}, {"minds", twin.SizeOfMind}, {"facts", 8}, {"deeds", twin.SizeOfDeed}, {"treads", twin.SizeOfTread},
		{"brunts", twin.SizeOfBrunt}, {"percepts", twin.SizeOfPercept}, {"discoveries", twin.SizeOfDiscovery}, {"omens", twin.SizeOfOmen},
		{"ranks", 4}, {"bodies", twin.SizeOfBody}, {"wakers", 4}, {"herd", 4},
	} {
		pass.Zeroed(set, b.name, b.each*d.slots)
	}
	pass.Lend(set, "ranks", "foragers")
	pass.Lend(set, "wakers", "bodySlots") // which a query declares, and no pass here reads
	pass.Lend(set, "percepts", "arrivals")
	pass.Zeroed(set, "households", twin.SizeOfHousehold*len(land.haunts))
	pass.Zeroed(set, "gifts", 4*len(land.haunts))
	pass.Zeroed(set, "battlefields", twin.SizeOfBattlefield*twin.Battlefields)
	pass.Zeroed(set, "harvests", 4*twin.MaxPlants)
	pass.Zeroed(set, "stocktakes", twin.SizeOfStocktake*len(land.breeds))
	set.Table("crops", gpu.Bytes(land.crops))
}

func (d *device) addPasses() {
	set := d.set
	d.scanner = scan.New(set, max(2*d.slots, d.cells))
	d.herd = pass.NewRoll(set, "herdRoll")
	d.roundup = d.herd.Pass("roundup")
	d.wakers, d.foragers = pass.NewRoll(set, "wakerRoll"), pass.NewRoll(set, "foragerRoll")
	d.flock, d.huddle, d.sense, d.browse = pass.New(set, "flock"), d.wakers.Pass("huddle"), d.foragers.Pass("sense"), d.foragers.Pass("browse")
	if d.units > 0 {
		d.menace, d.mourn, d.beware = pass.New(set, "menace"), pass.New(set, "mourn"), pass.New(set, "beware")
	}
	d.feel, d.decide, d.enact, d.thrive = pass.New(set, "feel"), pass.New(set, "decide"), pass.New(set, "enact"), pass.New(set, "thrive")
	d.roam, d.ripen, d.woo, d.conceive = pass.New(set, "roam"), pass.New(set, "ripen"), pass.New(set, "woo"), pass.New(set, "conceive")
	d.spring, d.guide = pass.New(set, "spring"), pass.New(set, "guide")
	d.labour, d.bear = pass.Taking[twin.ArrivalParams](pass.New(set, "labour")), pass.Taking[twin.ArrivalParams](pass.New(set, "bear"))
}

func (d *device) fill(value uint32, names ...string) {
	for _, name := range names {
		d.set.Buffers[name].Fill(value)
	}
}

// perceive sorts the animals, and finds what each senses.
func (d *device) perceive() {
	d.fill(0, "counts", "households")
	d.fill(^uint32(0), "percepts", "discoveries")
	d.herd.Call(d.flock)
	d.scanner.Run(d.cells)
	d.wakers.Clear()
	d.herd.Call(d.huddle)
	d.foragers.Clear()
	d.wakers.Call(d.sense)
	d.foragers.Call(d.browse)
	if d.units > 0 {
		d.fill(0, "scares")
		d.menace.Dispatch(d.units, nil)
		d.mourn.Dispatch(twin.Battlefields, nil)
		d.herd.Call(d.beware)
	}
}

// think has each choose an act, and live a beat.
func (d *device) think(guided bool) {
	d.herd.Call(d.feel)
	d.herd.Call(d.decide)
	d.fill(0, "brunts", "claims", "gifts")
	d.herd.Call(d.enact)
	if guided {
		d.herd.Call(d.guide)
	}
	d.herd.Call(d.thrive)
}

// breed lets the courted conceive, up to a number of young for each species.
func (d *device) breed(quotas []uint32) {
	d.set.Buffers["quotas"].Write(0, gpu.Bytes(quotas))
	d.woo.Dispatch(d.slots, nil)
	d.scanner.Run(d.slots)
	d.conceive.Dispatch(d.slots, nil)
}

// admit gives slots to litters, or to arrivals of Go's. It spoils the percepts.
func (d *device) admit(params twin.ArrivalParams) {
	d.labour.Run(d.slots, params)
	d.scanner.Run(2 * d.slots)
	d.bear.Run(d.slots, params)
	d.list()
}

// list finds the slots that are in use.
func (d *device) list() { d.herd.Fill(d.roundup, d.slots) }

func (d *device) release(breed twin.Breed, arrivals []twin.Arrival, cause uint32) {
	if arrivals = arrivals[:min(len(arrivals), int(breed.Slots))]; len(arrivals) > 0 {
		d.set.Buffers["arrivals"].Write(int(breed.FirstSlot)*twin.SizeOfArrival, gpu.Bytes(arrivals))
		d.admit(twin.ArrivalParams{Cause: cause, First: breed.FirstSlot, Count: uint32(len(arrivals))})
	}
}

func (d *device) grow() {
	d.fill(0, "harvests")
	d.ripen.Dispatch(d.patches, nil)
}
