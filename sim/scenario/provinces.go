package scenario

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
)

// Provinces is a province map, stretched over the ground.
type Provinces struct {
	Map     *province.Map
	Size    navmesh.Point // of the ground
	List    []Province    // by province.ID
	Capture Tick          // for how long soldiers must have the upper hand in one, to take it
}

// Unowned is the owner of a province that has none.
const Unowned NationID = -1

// Province is what a scenario says of one.
type Province struct {
	Name  string // or else its id in the table, or its colour
	Sea   bool   // it is water, which nobody owns
	Owner NationID
	Yield Goods         // that it pays its owner in each TaxPeriod
	Roads []province.ID // the neighbours that it has one to, in order
	Seat  navmesh.Point // its label
}

// At returns the province of a point, or of the nearest on the ground.
func (p *Provinces) At(at navmesh.Point) province.ID {
	pixel := p.pixelOf(at)
	return p.Map.At(pixel.X, pixel.Y)
}

// land returns how many are not sea.
func (p *Provinces) land() (count int) {
	for i := range p.List {
		if !p.List[i].Sea {
			count++
		}
	}
	return count
}

// pays is false for nil.
func (p *Provinces) pays() bool {
	return p != nil && slices.ContainsFunc(p.List, func(one Province) bool { return one.Yield != Goods{} })
}

const (
	defaultCapture, longestCapture = 10 * one, 3600 * one
	defaultRoadWidth, widestRoad   = 4 * one, 100 * one
	defaultSea, mostSea            = 300, 900 // thousandths of a generated map's provinces
	richestProvince                = 10_000 * one
	narrowestPixel                 = navmesh.Metre / 100
	// Each report has a count for every province and nation.
	maxGarrisons = 1 << 19
)

var provinceTableFile = fileKind{"province table", 32 * mebibyte}

// geographer reads a province map, and all that is said of it.
type geographer struct {
	*Provinces
	log       *faultLog
	nations   *directory
	resources *resources
	anyOwner  bool // an unknown owner is added to the nations
	warnings  []string
}

func (g *geographer) warn(at Source, format string, args ...any) {
	g.warnings = append(g.warnings, Fault{at, fmt.Sprintf(format, args...)}.Error())
}

// readProvinces reads [provinces] and each [[province]], and puts their seas and roads under the map's paints.
func (m *muster) readProvinces(top section) {
	s := m.scenario
	table, ok := top.get("provinces").section("image", "table", "count", "seed", "sea", "wrap", "yield", "capture", "road_width")
	placed := m.readPlacedProvinces(top.get("province"))
	if len(placed) > 0 && !top.get("provinces").given() {
		top.missing("provinces", "a [[province]] needs a [provinces] table, with an image or a count")
	}
	if !ok {
		return
	}
	g := geographer{Provinces: &Provinces{Size: m.ground.Size}, log: m.log, nations: m.nations, resources: s.rules.resources}
	capture, roadWidth := defaultCapture, defaultRoadWidth
	if seconds, ok := table.get("capture").number(one, longestCapture, "s"); ok {
		capture = seconds
	}
	if metres, ok := table.get("road_width").number(one/10, widestRoad, "m"); ok {
		roadWidth = metres
	}
	if g.Capture = capture.ticks(); !g.readMap(table, placed, m.ground.Cell) {
		return
	}
	if garrisons := len(g.List) * len(s.Nations); garrisons > maxGarrisons {
		table.fail("%d provinces times %d nations is more than %d", len(g.List), len(s.Nations), maxGarrisons)
	}
	g.amendAll(placed)
	for i := range g.List {
		if p := &g.List[i]; p.Sea {
			p.Yield = Goods{}
		} else if p.Owner != Unowned && s.Nations[p.Owner].Lone {
			table.fail("%q is owned by a wizard, who can own no province", p.Name)
		}
	}
	s.Map.Paints = append(g.paints(roadWidth.length(), table.source()), s.Map.Paints...)
	s.Provinces, s.Warnings = g.Provinces, append(slices.Clone(s.Warnings), g.warnings...)
}

// readMap reports whether there is one, with a list of its provinces.
func (g *geographer) readMap(table section, placed []placedProvince, cell navmesh.Length) bool {
	image, yield := table.get("image"), g.readYield(table.get("yield"), Goods{})
	if !image.given() {
		refuseKeys(table, "count, which generates its own names and roads", "table")
		return g.generate(table, placed, cell, yield)
	}
	refuseKeys(table, "image", "count", "seed", "sea")
	path, ok := image.filePath()
	if !ok {
		return false
	}
	if err := g.readPicture(path, table.get("wrap").isTrue(), yield); err != nil {
		image.fail("%q: %v", path, err)
		return false
	}
	if path, ok := table.get("table").filePath(); ok {
		if text, ok := table.get("table").fileText(path, provinceTableFile); ok {
			g.readTable(path, text)
		}
	}
	fits := int(g.Size.X/narrowestPixel) >= g.Map.Width && int(g.Size.Y/narrowestPixel) >= g.Map.Height
	if !fits && g.Size.X > 0 {
		image.fail("has %d by %d pixels, each of which would be under %v m on this map", g.Map.Width, g.Map.Height, narrowestPixel)
	}
	return fits
}

func (g *geographer) readPicture(path string, wraps bool, yield Goods) error {
	file, err := g.log.inputs.fetch(path, pictureFile, readPictureFile)
	if err != nil {
		return err
	}
	if g.Map, err = province.Decode(file, wraps); err != nil {
		return err
	}
	if warning := g.Map.Blurred(); warning != "" {
		g.warn(Source{File: path}, "%s", warning)
	}
	g.list(yield)
	return nil
}

// list makes all of the map's provinces unowned land.
func (g *geographer) list(yield Goods) {
	g.List = make([]Province, len(g.Map.Provinces))
	for id, p := range g.Map.Provinces {
		g.List[id] = Province{Name: p.Color.String(), Owner: Unowned, Yield: yield, Seat: g.placeOf(p.Label)}
	}
}

func (g *geographer) readYield(value setting, yield Goods) Goods {
	if yield = g.resources.readGoods(value, yield); value.readable() && slices.Max(yield[:]) > Amount(richestProvince) {
		value.fail("a province may yield at most %v of each resource", richestProvince)
	}
	return yield
}

// placedProvince is a [[province]], which is the one that a point lies in.
type placedProvince struct {
	section
	at navmesh.Point
}

func (m *muster) readPlacedProvinces(list setting) (placed []placedProvince) {
	for _, value := range atMost(list.tables(), province.MaxProvinces, "provinces") {
		if table, ok := value.section("at", "name", "owner", "yield"); ok {
			before := m.log.total
			if at := m.ground.readPlace(table.need("at")); m.log.total == before {
				placed = append(placed, placedProvince{table, at})
			}
		}
	}
	return placed
}

// amendAll refuses two points in one province, of which the second would undo the first.
func (g *geographer) amendAll(placed []placedProvince) {
	first := map[province.ID]navmesh.Point{}
	for _, p := range placed {
		id := g.At(p.at)
		if at, taken := first[id]; taken {
			p.get("at").fail("lies in %q, as does the [[province]] at [%v, %v]; give each province only one", g.List[id].Name, at.X, at.Y)
			continue
		}
		first[id] = p.at
		g.amend(p)
	}
}

func (g *geographer) amend(placed placedProvince) {
	p := &g.List[g.At(placed.at)]
	if name, ok := placed.get("name").text(); ok && checkName(name, placed.get("name")) {
		p.Name = name
	}
	if owner, found := g.nations.find(placed.get("owner")); found {
		p.Owner = NationID(owner)
	}
	if p.Yield = g.readYield(placed.get("yield"), p.Yield); p.Sea && (placed.get("owner").given() || placed.get("yield").given()) {
		placed.get("at").fail("lies in %q, which is sea, and so has no owner and no yield", p.Name)
	}
}
