package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// reader makes a plan of a document, and notes all that it cannot keep.
type reader struct {
	*plan
	folder string
	lost   []string
	spoilt bool // a value of the present table is out of range
}

// readPlan reads a scenario from an absolute path, and lists what the plan lacks of it.
func readPlan(path string) (p *plan, lost []string, err error) {
	doc, unknown, err := readDocument(path)
	r := reader{plan: &plan{lore: doc.lore}, folder: filepath.Dir(path)}
	if err == nil {
		err = r.readNations(doc)
	}
	if err != nil {
		if _, faults := scenario.Load(path); faults != nil { // which says it better
			err = faults
		}
		return nil, nil, err
	}
	if unknown != nil {
		r.lose("These tables and keys: %s", strings.Join(unknown, ", "))
	}
	r.seed, r.ticks, r.economy, r.diplomacy = doc.Seed, doc.Ticks, doc.Economy != nil, doc.Diplomacy != nil
	groundErr := r.readGround(doc.Map)
	r.readScenery(doc)
	for _, table := range doc.Army {
		r.readArmy(table)
	}
	for _, table := range doc.Building {
		r.readBuilding(table)
	}
	r.readOrders(doc.Order)
	if groundErr != nil {
		r.lose("The map, for which there is plain ground: %s", strings.Join(causesOf(groundErr), "; "))
		r.coverWithPlain()
	}
	return r.plan, r.lost, nil
}

func (r *reader) lose(format string, values ...any) {
	if line := fmt.Sprintf(format, values...); !slices.Contains(r.lost, line) {
		r.lost = append(r.lost, line)
	}
}

// keep adds a thing, unless one of its values could not be read.
func (r *reader) keep(t thing, what string) {
	if r.spoilt {
		r.lose("%s, whose outline or values the sandbox cannot hold", what)
	} else {
		r.add(t)
	}
	r.spoilt = false
}

func (r *reader) require(holds bool) bool {
	r.spoilt = r.spoilt || !holds
	return holds
}

func (r *reader) length(metres float64, least, most navmesh.Length) navmesh.Length {
	if !r.require(metres >= least.Metres() && metres <= most.Metres()) {
		return least
	}
	return metric.Length(metres)
}

func (r *reader) point(xy []float64) navmesh.Point {
	if !r.require(len(xy) == 2) {
		return navmesh.Point{}
	}
	return navmesh.Point{X: r.length(xy[0], 0, navmesh.MaxSide), Y: r.length(xy[1], 0, navmesh.MaxSide)}
}

func (r *reader) line(places [][]float64) (points []navmesh.Point) {
	r.require(len(places) >= 2)
	for _, xy := range places {
		points = append(points, r.point(xy))
	}
	return points
}

func (r *reader) path(name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(r.folder, name)
}

func folded(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// readNations leaves it to the reader of scenarios to check their names and work out their colours.
func (r *reader) readNations(doc document) error {
	d := bareDraft()
	for _, n := range doc.Nation {
		d.table("[[nation]]")
		if d.word("name", n.Name); n.Color != "" {
			d.word("color", n.Color)
		}
	}
	for _, table := range doc.Relation {
		if len(table.Between) != 2 {
			return errors.New("a relation is not between two nations")
		}
		if a, b := table.Between[0], table.Between[1]; !doc.hasNation(a) || !doc.hasNation(b) {
			r.lose("The relation between %s and %s", a, b)
			continue
		}
		d.table("[[relation]]")
		d.line("between = [%s, %s]", console.TOMLString(table.Between[0]), console.TOMLString(table.Between[1]))
		d.word("state", cmp.Or(table.State, "peace"))
	}
	s, err := scenario.Parse(unwritten, d.text)
	if err != nil {
		return err
	}
	for i, n := range s.Nations {
		r.nations = append(r.nations, nation{name: n.Name, color: n.Color, led: doc.Nation[i].AI})
		copy(r.nations[i].relations[:], n.Relations)
		r.nations[i].relations[i] = scenario.Peace
	}
	if r.nations == nil {
		r.addNation()
	}
	return nil
}

func (doc document) hasNation(name string) bool {
	return slices.ContainsFunc(doc.Nation, func(n nationTable) bool { return folded(n.Name) == folded(name) })
}

// bareDraft begins a scenario on which any place is on the map.
func bareDraft() *draft {
	d := &draft{}
	d.line("version = 1")
	d.ground(&ground{size: navmesh.Point{X: navmesh.MaxSide, Y: navmesh.MaxSide}, cell: navmesh.Metre}, nil)
	return d
}

func (r *reader) readGround(m *mapTable) error {
	defer func() { r.spoilt = false }()
	g := &r.ground
	*g = ground{cell: r.length(cmp.Or(m.Cell, 1), navmesh.MinCell, navmesh.MaxCell), file: r.path(m.File), heightmap: r.path(m.Heightmap)}
	if m.File == "" && (m.Size != nil || m.Heightmap == "") {
		g.size = r.point(m.Size)
	}
	height := func(metres float64) navmesh.Length {
		return r.length(metres, -navmesh.MaxShadeHeight, navmesh.MaxShadeHeight)
	}
	if g.ownHeights = m.Heightmap != "" && m.Heights == nil; m.Heights != nil && r.require(len(m.Heights) == 2) {
		g.black, g.white = height(m.Heights[0]), height(m.Heights[1])
	}
	if m.Heightmap != "" {
		g.crop, g.exaggeration = r.crop(m.Crop), m.Exaggeration
		g.described, _ = scenario.DescribeHeightmap(g.heightmap) // load tells of a fault
	}
	if g.hasSea = m.SeaLevel != nil; g.hasSea {
		g.seaLevel = height(*m.SeaLevel)
	}
	if r.spoilt {
		return errors.New("its size, cell, crop or heights are missing or out of range")
	}
	var err error
	if g.landscape, err = landscapeOf(m.Generate); err != nil {
		return err
	}
	return g.load()
}

func (r *reader) coverWithPlain() {
	all := emptyPlan().bounds().with(metric.Metres(r.ground.size))
	for i := range r.things {
		all = all.with(r.things[i].bounds().high)
	}
	side := func(metres float64) navmesh.Length {
		return metric.Length(min(math.Ceil(metres), navmesh.MaxSide.Metres()))
	}
	r.ground = ground{size: navmesh.Point{X: side(all.high[0]), Y: side(all.high[1])}, cell: navmesh.Metre}
}

func (r *reader) readScenery(doc document) {
	for _, value := range doc.Map.Walls {
		if corners, ok := value.([]any); ok {
			value = map[string][]any{"rectangle": corners}
		}
		var table outlineTable
		text, err := toml.Marshal(value)
		r.require(err == nil && toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&table) == nil)
		r.keep(r.outlined(thing{kind: wall}, table), "Some walls")
	}
	for _, table := range doc.Paint {
		r.require(builtIn().terrain(folded(table.Terrain)) >= 0)
		r.keep(r.outlined(thing{kind: paving, stuff: folded(table.Terrain)}, table.outlineTable), "Some paint of "+table.Terrain)
	}
	for _, table := range doc.Deposit {
		r.require(builtIn().resource(folded(table.Resource)) >= 0)
		r.keep(thing{kind: deposit, stuff: folded(table.Resource), points: []navmesh.Point{r.point(table.At)}, amount: table.Amount}, "Some deposits of "+table.Resource)
	}
	for _, table := range doc.Forest {
		r.require(table.Resource == "" || builtIn().resource(folded(table.Resource)) == scenario.Lumber)
		r.keep(thing{
			kind: forest, points: []navmesh.Point{r.point(table.At)}, amount: table.Amount,
			width: 2 * r.length(table.Radius, 1, navmesh.MaxSide), spacing: r.length(table.Spacing, 0, navmesh.MaxSide),
		}, "Some forests")
	}
}

func (r *reader) outlined(t thing, table outlineTable) thing {
	if len(table.Rectangle) == 4 && table.Line == nil {
		t.points = []navmesh.Point{r.point(table.Rectangle[:2]), r.point(table.Rectangle[2:])}
	} else {
		t.points, t.width = r.line(table.Line), r.length(table.Width, 1, navmesh.MaxSide)
	}
	return t
}

// owned begins an army or a building. It reports false for one that is lost.
func (r *reader) owned(k kind, table ownedTable, types []string) (t thing, what string, ok bool) {
	t = thing{kind: k, name: strings.TrimSpace(table.Name), nation: r.nationNamed(table.Nation), stuff: folded(table.Unit), lore: r.lore}
	switch what = fmt.Sprintf("%q", cmp.Or(t.name, table.Unit)); {
	case t.nation < 0:
		r.lose("%s, since there is no nation %q", what, table.Nation)
	case !slices.Contains(types, t.stuff):
		r.lose("%s, since %q is not a built-in type of its kind", what, table.Unit)
	case t.name != "" && r.named(t.name) >= 0:
		r.lose("A second %s", what)
	default:
		ok = true
	}
	return t, what, ok
}

func (r *reader) facing(value any, otherwise int) int {
	degrees := float64(otherwise)
	switch v := value.(type) {
	case nil:
	case int64:
		degrees = float64(v)
	case float64:
		degrees = v
	default:
		bare := strings.NewReplacer("-", "", "_", "", " ", "", "orth", "", "ast", "", "outh", "", "est", "").Replace
		point := slices.IndexFunc(compass, func(name string) bool { return bare(name) == bare(folded(fmt.Sprint(v))) })
		r.require(point >= 0)
		degrees = 45 * float64(point)
	}
	r.require(math.Abs(degrees) <= 360)
	return int(math.Round(degrees+360)) % 360
}

func (r *reader) readBuilding(table buildingTable) {
	t, what, ok := r.owned(building, table.ownedTable, builtIn().buildings)
	if !ok {
		return
	}
	if table.Line != nil {
		t.points = r.line(table.Line)
	} else {
		t.points, t.facing = []navmesh.Point{r.point(table.At)}, r.facing(table.Facing, south)
	}
	r.keep(t, what)
}

func (r *reader) readArmy(table armyTable) {
	t, what, ok := r.owned(army, table.ownedTable, r.lore.unitNames())
	if t.order.aim = stand; !ok {
		return
	}
	drilled := table.Facing != nil || table.Frontage != 0 || table.Ranks != 0 || table.Spacing != 0
	if table.Roster != "" {
		if drilled || table.Formation != "" {
			r.lose("The formation of %s, which has a roster", what)
		}
		r.readRoster(t, r.path(table.Roster), what)
		return
	}
	t.points, t.count, t.ranks = []navmesh.Point{r.point(table.At)}, table.Count, table.Ranks
	t.frontage, t.spacing = r.length(table.Frontage, 0, navmesh.MaxSide), r.length(table.Spacing, 0, scenario.MaxSpacing)
	t.facing = r.facing(table.Facing, bearingOf(r.bounds().middle().Sub(t.at()), 45))
	switch shape := slices.Index(shapeNames, folded(table.Formation)); {
	case shape > 0:
		t.shape = scenario.Shape(shape)
	case !drilled:
		t.shape = scenario.Loose
	case t.frontage != 0 || t.ranks != 0:
		t.shape = scenario.Rectangle
	default:
		t.shape = scenario.Circle
	}
	if !slices.Contains(shapeNames, folded(table.Formation)) {
		r.lose("The formation %q of %s", table.Formation, what)
	}
	if r.require(t.count > 0 && t.count <= mostUnits && t.ranks >= 0) {
		t.form()
	}
	r.keep(t, what)
}

func (r *reader) readRoster(t thing, path, what string) {
	d := bareDraft()
	d.line("[[nation]]\nname = 'n'\n[[army]]\nname = 'a'\nnation = 'n'\nunit = 'pedestrian'\nroster = %s", console.TOMLString(path))
	s, err := scenario.Parse(unwritten, d.text)
	if err != nil {
		r.lose("%s: %s", what, causesOf(err)[0])
		return
	}
	rows := s.Armies[0]
	f, origin := figureOf(rows.Starts, t.pitch())
	if t.painted, t.figure, t.points = true, f, []navmesh.Point{origin}; f.pitch != t.pitch() {
		t.spacing = f.pitch
	}
	if rows.Goals != nil {
		r.lose("The goals in the roster of %s", what)
	}
	if f.count < rows.Count {
		r.lose("The units of %s that share a place with another", what)
	} else if !slices.IsSortedFunc(rows.Starts, byRows) {
		r.lose("The order of the rows in the roster of %s", what)
	}
	r.require(f.count <= mostUnits)
	r.keep(t, what)
}

func (r *reader) readOrders(tables []orderTable) {
	var numbers []string
	for i, table := range tables {
		read := r.readOrder
		if folded(table.Do) == "cast" {
			read = r.readCast
		}
		if !read(table) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if numbers != nil {
		r.lose("These of its orders: %s. An army here has one, from the start, to attack, move or hold", strings.Join(numbers, ", "))
	}
}

// readOrder reports whether the plan has kept it.
func (r *reader) readOrder(table orderTable) bool {
	defer func() { r.spoilt = false }()
	i, target, verb := r.named(strings.TrimSpace(table.Army)), r.named(strings.TrimSpace(table.Target)), folded(table.Do)
	if i < 0 || r.things[i].kind != army || r.things[i].order.aim != stand || table.Tick != 0 || table.When != nil || table.TargetUnit != nil || table.From != nil {
		return false
	}
	aims, o := []aim{attackNearest, stand, hold}, order{}
	if table.To != nil {
		aims, o.to = []aim{attackPlace, march}, r.point(table.To)
	} else if table.Target != "" && r.require(target >= 0) {
		aims, o.target = []aim{attackArmy}, r.things[target].name
	}
	n := slices.IndexFunc(aims, func(a aim) bool { return verbs[a] == verb })
	if n < 0 || r.spoilt {
		return false
	}
	if r.things[i].casts != nil || slices.ContainsFunc(r.things[i+1:], func(t thing) bool { return t.order.aim != stand }) {
		r.lose("The sequence of the orders, which becomes that of the armies")
	}
	o.aim = aims[n]
	r.things[i].order = o
	return true
}
