package scene

import (
	"fmt"
	"math"
	"strings"
)

const empires, empiresInARow = 16, 4

// empire is one nation's square of the map.
type empire struct {
	name     string
	x, y     int // of its castle
	toBorder int // east to that of its enemy, or west if negative
	units    int
}

// tables is the rows of a scenario's lists, by their keys.
type tables map[string]*strings.Builder

func (t tables) add(key, format string, values ...any) {
	if t[key] == nil {
		t[key] = &strings.Builder{}
	}
	fmt.Fprintf(t[key], "  { "+format+" },\n", values...)
}

// Empires is sixteen computer-led nations, at war in pairs. A fifth of the units are workers, at mines and in forests. A
// quarter of the soldiers fight on the borders from the start, and the leaders post the rest, send raids, build and train.
func Empires(folder string, units int) (string, error) {
	side, t := 2*(130+int(1.2*math.Sqrt(float64(units/empires)))), tables{}
	for i := range empires {
		e := empire{name: fmt.Sprint("Empire ", i+1), x: i%empiresInARow*side + side/2, y: i/empiresInARow*side + side/2, toBorder: side / 2}
		if e.units = (units + empires - 1 - i) / empires; i%2 == 1 {
			e.toBorder = -e.toBorder
			t.add("relation", `between = ["Empire %d", %q], state = "war"`, i, e.name)
		}
		t.add("nation", "name = %q, ai = true, stock = { iron = 2000, gold = 2000, lumber = 2000, population = %d }", e.name, e.units+50)
		e.writeTown(t)
		e.writeWorkers(t)
		e.writeSoldiers(t)
	}
	text := fmt.Sprintf("version = 1\nmax_units = %d\nmap = { size = [%d, %[2]d] }\neconomy = { max_buildings = %d }\n",
		units+units/50+empires*32, empiresInARow*side, empires*(64+2*minesOf(units/empires)))
	for _, key := range [...]string{"nation", "relation", "building", "deposit", "forest", "army", "order"} {
		text += fmt.Sprintf("%s = [\n%s]\n", key, t[key])
	}
	return write(folder, "empires", text+`technology = [
  { name = "barrows", cost = { gold = 100 }, time = 20, applies = ["worker"], effects = ["carry *= 1.25"] },
  { name = "forging", cost = { iron = 200 }, time = 30, applies = ["swordsman", "knight"], effects = ["strength *= 1.15"] },
]
`)
}

func (e empire) writeTown(t tables) {
	for _, b := range [...]struct {
		unit string
		x, y int
	}{{"castle", 0, 0}, {"barracks", 26, 5}, {"barracks", -26, 5}, {"laboratory", 38, 5}, {"farm", -38, 6}, {"farm", 26, -6}, {"mill", -26, -6}} {
		t.add("building", "nation = %q, unit = %q, at = [%d, %d]", e.name, b.unit, e.x+b.x, e.y+b.y)
	}
}

// minesOf returns how many a nation of so many units has for each metal.
func minesOf(units int) int { return min(1+int(math.Sqrt(float64(units)))/24, 8) }

// writeWorkers puts the mines in a row north of the town, and a forest with its sawmill south of it.
func (e empire) writeWorkers(t tables) {
	const mineSpacing, minesAt, sawmillAt = 14, -68, 66
	workers, mines := e.units/5, minesOf(e.units)
	employ := func(resource string, count, x, y int) {
		if name := e.name + " " + resource; count > 0 {
			t.add("army", `name = %q, nation = %q, unit = "worker", count = %d, at = [%d, %d]`, name, e.name, count, e.x+x, e.y+y)
			t.add("order", `army = %q, do = "gather", resource = %q`, name, resource)
		}
	}
	for i, metal := range [...]string{"iron", "gold"} {
		way := 2*i - 1
		for mine := range mines {
			x := e.x + way*(mine*mineSpacing+mineSpacing/2)
			t.add("deposit", "resource = %q, at = [%d, %d], amount = 1000000", metal, x, e.y+minesAt)
			t.add("building", `nation = %q, unit = "mine", at = [%d, %d]`, e.name, x, e.y+minesAt)
		}
		employ(metal, workers/4, way*mines*mineSpacing/2, minesAt+10)
	}
	reach := 20 + int(math.Sqrt(float64(workers)))
	t.add("building", `nation = %q, unit = "sawmill", at = [%d, %d]`, e.name, e.x, e.y+sawmillAt)
	t.add("forest", "rectangle = [%d, %d, %d, %d], amount = 1000", e.x-reach, e.y+sawmillAt+8, e.x+reach, e.y+sawmillAt+8+reach)
	employ("lumber", workers-workers/4*2, 0, sawmillAt+8+reach/3)
}

func (e empire) writeSoldiers(t tables) {
	soldiers := e.units - e.units/5
	front, archers, knights := soldiers/4, soldiers/8, soldiers/8
	army := func(role, unit string, count, x, y int) {
		if count > 0 {
			t.add("army", "name = %q, nation = %q, unit = %q, count = %d, at = [%d, %d]", e.name+" "+role, e.name, unit, count, e.x+x, e.y+y)
		}
	}
	way, radius := e.toBorder/max(e.toBorder, -e.toBorder), int(math.Sqrt(float64(front))*0.64)
	army("front", "swordsman", front, e.toBorder-way*(radius+2), 0)
	if front > 0 {
		t.add("order", `army = %q, do = "attack"`, e.name+" front")
	}
	army("foot", "swordsman", soldiers-front-archers-knights, -way*(66+radius), 0)
	army("archers", "archer", archers, way*70, -30-radius/2)
	army("knights", "knight", knights, way*70, 30+radius/2)
}
