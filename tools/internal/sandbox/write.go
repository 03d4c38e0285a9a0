package sandbox

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// unwritten is the name of a scenario that is read only for the reader's verdict.
const unwritten = "unwritten"

var (
	shapeNames = []string{
		scenario.Loose: "loose", scenario.Rectangle: "rectangle", scenario.Circle: "circle",
		scenario.Bicircle: "bicircle", scenario.Crescent: "crescent", scenario.Triangle: "triangle",
	}
	compass = []string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
)

// draft is the text of a scenario, and its rosters.
type draft struct {
	text    []byte
	rosters []file
	subject *thing   // of the lines that are being written
	owners  []*thing // by line, from 0
}

type file struct {
	path  string
	data  []byte
	owner *thing
}

// draftOf writes a plan as it is to be saved at a path. The names that it has for the map's files come from refer.
func draftOf(p *plan, path string, refer func(string) string) *draft {
	d := &draft{}
	d.line("# Painted in the sandbox of myriad play.")
	d.line("version = 1")
	d.line("seed = %d", p.seed)
	d.line("ticks = %d", p.ticks)
	d.lore(p.lore)
	d.ground(&p.ground, refer)
	d.walls(p)
	if p.economy {
		d.table("[economy]")
	}
	if p.diplomacy {
		d.table("[diplomacy]")
	}
	d.nations(p.nations)
	for i := range p.things {
		d.thing(p, &p.things[i], path)
	}
	for i := range p.things {
		d.order(&p.things[i])
	}
	for i := range p.things {
		d.casts(&p.things[i])
	}
	return d
}

func (d *draft) line(format string, values ...any) {
	d.text, d.owners = append(fmt.Appendf(d.text, format, values...), '\n'), append(d.owners, d.subject)
}

func (d *draft) table(header string) {
	d.line("")
	d.line("%s", header)
}

func (d *draft) word(key, text string) { d.line("%s = %s", key, console.TOMLString(text)) }

// unlessZero leaves a key to its default.
func unlessZero[Number int | navmesh.Length](d *draft, key string, value Number) {
	if value != 0 {
		d.line("%s = %v", key, value)
	}
}

func pair(p navmesh.Point) string { return fmt.Sprintf("[%v, %v]", p.X, p.Y) }

func pairs(points []navmesh.Point) string {
	var all []string
	for _, p := range points {
		all = append(all, pair(p))
	}
	return "[" + strings.Join(all, ", ") + "]"
}

func rectangle(corners []navmesh.Point) string {
	return fmt.Sprintf("[%v, %v, %v, %v]", corners[0].X, corners[0].Y, corners[1].X, corners[1].Y)
}

func (d *draft) ground(g *ground, refer func(string) string) {
	if d.table("[map]"); g.file != "" {
		d.word("file", refer(g.file))
	} else if g.size != (navmesh.Point{}) { // or else the heightmap gives it
		d.line("size = %s", pair(g.size))
	}
	if g.cell != navmesh.Metre {
		d.line("cell = %v", g.cell)
	}
	if g.isGenerated() {
		d.landscape(g.landscape)
	}
	if g.heightmap == "" {
		return
	}
	if d.word("heightmap", refer(g.heightmap)); g.crop != (crop{}) {
		d.line("crop = %v", g.crop)
	}
	if !g.ownHeights {
		d.line("heights = [%v, %v]", g.black, g.white)
	}
	if g.exaggeration != 0 {
		d.line("exaggeration = %v", g.exaggeration)
	}
	if g.hasSea {
		d.line("sea_level = %v", g.seaLevel)
	}
}

func (d *draft) walls(p *plan) {
	for i := range p.things {
		t := &p.things[i]
		if t.kind != wall {
			continue
		}
		if d.subject == nil {
			d.line("walls = [")
		}
		if d.subject = t; t.width == 0 {
			d.line("  %s,", rectangle(t.points))
		} else {
			d.line("  { line = %s, width = %v },", pairs(t.points), t.width)
		}
	}
	if d.subject != nil {
		d.subject = nil
		d.line("]")
	}
}

func (d *draft) nations(nations []nation) {
	for _, n := range nations {
		d.table("[[nation]]")
		d.word("name", n.name)
		if d.line(`color = "%v"`, n.color); n.led {
			d.line("ai = true")
		}
	}
	for a, n := range nations {
		for b := a + 1; b < len(nations); b++ {
			if n.relations[b] != scenario.Peace {
				d.table("[[relation]]")
				d.line("between = [%s, %s]", console.TOMLString(n.name), console.TOMLString(nations[b].name))
				d.word("state", n.relations[b].String())
			}
		}
	}
}

func (d *draft) thing(p *plan, t *thing, path string) {
	switch d.subject = t; t.kind {
	case paving:
		d.table("[[paint]]")
		if d.word("terrain", t.stuff); t.width == 0 {
			d.line("rectangle = %s", rectangle(t.points))
		} else {
			d.line("line = %s", pairs(t.points))
			d.line("width = %v", t.width)
		}
	case forest:
		d.table("[[forest]]")
		d.line("at = %s", pair(t.points[0]))
		d.line("radius = %v", t.width/2)
		unlessZero(d, "spacing", t.spacing)
		unlessZero(d, "amount", t.amount)
	case deposit:
		d.table("[[deposit]]")
		d.word("resource", t.stuff)
		d.line("at = %s", pair(t.points[0]))
		unlessZero(d, "amount", t.amount)
	case building:
		if d.owned("[[building]]", p, t); t.isRun() {
			d.line("line = %s", pairs(t.points))
		} else {
			d.place(t)
		}
	case army:
		if d.owned("[[army]]", p, t); t.painted {
			d.roster(t, path)
			return
		}
		d.line("count = %d", t.count)
		d.place(t)
		d.word("formation", shapeNames[t.shape])
		unlessZero(d, "frontage", t.frontage)
		unlessZero(d, "ranks", t.ranks)
		unlessZero(d, "spacing", t.spacing)
	}
}

func (d *draft) owned(header string, p *plan, t *thing) {
	d.table(header)
	d.word("name", t.name)
	d.word("nation", p.nations[t.nation].name)
	d.word("unit", t.stuff)
}

func (d *draft) place(t *thing) {
	switch d.line("at = %s", pair(t.points[0])); {
	case !t.turns():
	case t.facing%45 == 0:
		d.word("facing", compass[t.facing/45])
	default:
		d.line("facing = %d", t.facing)
	}
}

func (d *draft) roster(t *thing, path string) {
	stem := stemOf(path)
	if len(stem) > longestSlug || strings.Contains(stem, `\`) || !utf8.ValidString(stem) {
		stem = slug(stem)
	}
	stem += "-" + slug(t.name)
	name := stem + ".csv"
	for n := 2; d.hasRoster(name); n++ {
		name = stem + "-" + strconv.Itoa(n) + ".csv"
	}
	data := []byte("x,y\n")
	for p := range t.figure.places(t.points[0]) {
		data = append(strconv.AppendFloat(data, p.X.Metres(), 'f', -1, 64), ',')
		data = append(strconv.AppendFloat(data, p.Y.Metres(), 'f', -1, 64), '\n')
	}
	d.rosters = append(d.rosters, file{filepath.Join(filepath.Dir(path), name), data, t})
	d.word("roster", name)
}

// hasRoster ignores case, as some file systems do.
func (d *draft) hasRoster(name string) bool {
	for _, r := range d.rosters {
		if strings.EqualFold(filepath.Base(r.path), name) {
			return true
		}
	}
	return false
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

const longestSlug = 100 // bytes

// slug makes a user's name safe and short enough for half of a file's.
func slug(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }), "-")
	if name == "" {
		return "_"
	}
	return strings.ToValidUTF8(name[:min(len(name), longestSlug)], "")
}

// verbs are the values of do, by aim.
var verbs = []string{attackNearest: "attack", attackArmy: "attack", stand: "stop", hold: "hold", attackPlace: "attack", march: "move"}

func (d *draft) order(t *thing) {
	if t.kind != army || t.order.aim == stand {
		return
	}
	d.subject = t
	d.table("[[order]]")
	d.word("army", t.name)
	switch d.word("do", verbs[t.order.aim]); t.order.aim {
	case attackArmy:
		d.word("target", t.order.target)
	case attackPlace, march:
		d.line("to = %s", pair(t.order.to))
	}
}
