//go:build !headless

package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// In borders, Blue's hermit keeps the battle from being decided.
const borders = `version = 1
ticks = 1000000
max_units = 40
map.size = [160, 100]
economy = {}
diplomacy = {}
unit.barracks.build_time = 2
unit.archer.build_time = 1
nation = [{ name = "Red" }, { name = "Blue" }]
building = [{ nation = "Red", unit = "castle", at = [50, 36] }]
army = [{ name = "guard", nation = "Red", unit = "knight", count = 6, at = [75, 55] },
        { name = "scout", nation = "Blue", unit = "pedestrian", count = 1, at = [110, 40] },
        { name = "hermit", nation = "Blue", unit = "pedestrian", count = 1, at = [155, 95] }]
camera = [{ name = "plan", at = [80, 50], distance = 110, pitch = 90, field = 40 }]
`

// commander plays borders in a pause, a tick at a time, so that the machine's speed changes nothing.
type commander struct {
	*player
	tick int
}

var bordersSize = image.Pt(800, 450)

// at moves the cursor to some metres of the ground.
func (*commander) at(x, y navmesh.Length) string {
	plan := render.Camera{Target: navmesh.Point{X: 80 * navmesh.Metre, Y: 50 * navmesh.Metre}, Distance: 110, Pitch: 90, Field: 40}
	across, down, _ := plan.Project(bordersSize, navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre})
	return fmt.Sprintf(" mousemove %.0f %.0f ", across, down)
}

func (c *commander) pass(ticks int) {
	c.Helper()
	c.xdotool(fmt.Sprintf("key --repeat %d --delay 1 period", ticks))
	c.tick += ticks
	c.awaitTitle(fmt.Sprintf(`paused at tick %d\)`, c.tick))
}

// guardAt returns the middle of the guard at a tick of a file of tracks.
func (c *commander) guardAt(tracks string, tick int) (x, y float64) {
	text, err := os.ReadFile(filepath.Join(c.folder, tracks))
	c.check(err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	c.check(err)
	for _, row := range rows {
		if row[0] == strconv.Itoa(tick) && row[3] == "guard" {
			east, _ := strconv.ParseFloat(row[5], 64)
			south, _ := strconv.ParseFloat(row[6], 64)
			x, y = x+east/6, y+south/6
		}
	}
	return x, y
}

func TestAGameIsPlayedWithTheMouseAndItsReplayHasTheSameHash(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.folder, "borders.toml"), []byte(borders), 0o644))
	c := &commander{player: d.play("borders.toml", "--size", "800x450", "--camera", "plan", "--paused", "--record", "game.replay")}
	c.awaitTitle(`paused at tick 0\)`)
	box := func(x, y navmesh.Length) string {
		return c.at(x-7, y-7) + "mousedown 1" + c.at(x, y) + c.at(x+7, y+7) + "mouseup 1"
	}

	c.xdotool(c.at(80, 30) + "key b key t" + c.at(75, 34) + "click 1")
	c.xdotool(box(75, 55) + c.at(92, 55) + "click 3 key ctrl+1")
	c.pass(200)
	c.xdotool(c.at(75, 34) + "click 1 key t")
	c.xdotool("key Tab mousemove 380 178 click 1 key Escape") // Declare war
	c.pass(20)
	c.xdotool("key 1" + c.at(110, 40) + "click 3")
	c.pass(300)

	// What happens after the save is undone by loading it.
	c.xdotool("key F5")
	c.await("a save", func() bool { return strings.Contains(c.stderr(), "Saved ") })
	saved := c.tick
	c.xdotool(c.at(50, 36) + "click 1 key Delete key Return")
	c.pass(10)
	c.xdotool("key F9")
	c.tick = saved
	c.awaitTitle(fmt.Sprintf(`paused at tick %d\)`, saved))
	c.pass(20)
	c.interrupt()
	c.awaitEnd()

	var played, replayed battle.Outcome
	out, err := c.command("myriad", "replay", "game.replay", "--json", "--tracks", "tracks.csv", "--every", "100").Output()
	c.check(cmp.Or(err, json.Unmarshal(out, &replayed), json.Unmarshal(c.stdout.Bytes(), &played)))
	if replayed.Hash != played.Hash || int(replayed.Ticks) != c.tick || replayed.Replay.Checked == 0 {
		t.Errorf("the game ended on %s at tick %d, and its replay on %s at %d", played.Hash, c.tick, replayed.Hash, replayed.Ticks)
	}
	if x, y := c.guardAt("tracks.csv", 200); math.Hypot(x-92, y-55) > 2 {
		t.Errorf("the guard was sent to 92, 55, and came to %.1f, %.1f", x, y)
	}
	red, blue := played.Nations[0], played.Nations[1]
	if red.Buildings["barracks"] != 1 || red.Buildings["castle"] != 1 || red.Spawned != 7 || red.Relations["Blue"] != "war" || red.Kills != 1 || blue.Alive != 1 {
		t.Errorf("Red ended as %+v, and Blue as %+v", red, blue)
	}
	if last := played.Armies[len(played.Armies)-1]; last.Name != "Red archer" || last.Alive != 1 {
		t.Errorf("the last army is %+v", last)
	}
}
