package sim

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// quietDevice is for battles that are fought over many seeds, where a strict one would be slow.
func quietDevice(t *testing.T) *gpu.Device { return openDevice(t, gpu.Options{}) }

// wantOneHashEverywhere runs a scenario under each way of dispatching it, and returns the first run.
func wantOneHashEverywhere(t *testing.T, s *scenario.Scenario, check func(battle)) {
	t.Helper()
	var first uint64
	for i, options := range []gpu.Options{{Strict: true}, {Reverse: true, GroupSize: 64}, {Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			b := openOn(t, openDevice(t, options), s)
			check(b)
			if hash := b.result().Hash; i == 0 {
				first = hash
			} else if hash != first {
				t.Errorf("the hash is %016x, and was %016x", hash, first)
			}
		})
	}
}

// eastRamp writes a heightmap that is flat but for its east end.
func eastRamp(t *testing.T) string {
	t.Helper()
	picture, file := image.NewGray(image.Rect(0, 0, 4, 2)), filepath.Join(t.TempDir(), "ramp.png")
	picture.Pix[3], picture.Pix[7] = 255, 255
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

// The trials of a blow. Each has a striker and a post of its own, which faces the middle of the map.
const (
	fromAhead = iota
	fromLeft
	fromRight
	fromBehind
	fromAbove
	fromBelow
	atAWalk
	atAGallop
	onABuilding
	blowTrials
)

// firstBlows returns the damage of the first blow of each trial, and that of the gallop's second.
func firstBlows(t *testing.T, device *gpu.Device, ramp, tactics string) (first [blowTrials]float64, later, rise float64) {
	t.Helper()
	b := openOn(t, device, parse(t, tactics+"\n"+atWar+post+fmt.Sprintf(`map = { size = [400, 200], heightmap = %q, heights = [0, 40] }
unit.pike = { speed = 0, search = 2, bonus = { flank = 0.5, rear = 1, height = 2 } }
unit.swordsman = { search = 18 }
army = [{ name = "pikes", nation = "Red", unit = "pike", roster = "0.csv" },
        { name = "foot", nation = "Red", unit = "swordsman", count = 1, at = [62, 20] },
        { name = "horse", nation = "Red", unit = "horseman", count = 1, at = [67, 60] },
        { name = "sapper", nation = "Red", unit = "horseman", count = 1, at = [33, 180] },
        { name = "posts", nation = "Blue", unit = "post", roster = "1.csv" },
        { name = "ramp", nation = "Blue", unit = "post", roster = "2.csv" },
        { name = "far", nation = "Blue", unit = "post", roster = "3.csv" }]
building = [{ nation = "Blue", unit = "farm", at = [50, 180], facing = "east" }]
order = [{ army = "sapper", do = "attack", target_unit = 17 }]`, ramp),
		"x,y\n51.2,100\n50,108.8\n50,121.2\n48.8,130\n321.2,100\n318.8,120\n",
		"x,y\n50,100\n50,110\n50,120\n50,130\n", "x,y\n320,100\n320,120\n", "x,y\n50,20\n50,60\n"))
	defer b.Close()
	targets := func(units []Unit) []Unit { return units[blowTrials:] }
	before := targets(b.units())
	rise = (b.HeightAt(at(321.2, 100)) - b.HeightAt(at(320, 100))).Metres()
	if !b.watch(10*second, func(units []Unit) bool {
		struck := 0
		for i, u := range targets(units) {
			if damage := float64(before[i].Health - u.Health); first[i] == 0 {
				first[i] = damage
			} else if i == atAGallop && later == 0 {
				later = damage
			}
			if first[i] > 0 {
				struck++
			}
		}
		before = targets(units)
		return struck == blowTrials && later > 0
	}) {
		t.Fatalf("%s: some were never struck: %v", tactics, first)
	}
	return first, later, rise
}

func TestEachBonusCountsWhereItIsEarnedAndHasItsOwnSwitch(t *testing.T) {
	device, ramp := openDevice(t, gpu.Options{Strict: true}), eastRamp(t)
	plain, plainLater, rise := firstBlows(t, device, ramp, "tactics = false")
	if rise < 0.2 {
		t.Fatalf("the ramp rises only %v m", rise)
	}
	for _, off := range []string{"morale", "flank", "rear", "charge", "height"} {
		type bonus struct {
			name        string
			gain, slack float64
		}
		// The posts on the ramp face west, so the one above is also behind.
		earned := map[int][]bonus{
			fromLeft: {{"flank", 0.5, 0}}, fromRight: {{"flank", 0.5, 0}}, fromBehind: {{"rear", 1, 0}},
			fromAbove: {{"height", 2 * rise, 0}, {"rear", 1, 0}},
			atAWalk:   {{"charge", 0.15 * (2.5 - 2), 0.05}}, atAGallop: {{"charge", 0.3 * (5.2 - 2), 0.3}},
		}
		got, later, _ := firstBlows(t, device, ramp, fmt.Sprintf("tactics.%s = false", off))
		for trial := range blowTrials {
			want, slack := 1.0, 0.01
			for _, b := range earned[trial] {
				if b.name != off {
					want, slack = want+b.gain, slack+b.slack
				}
			}
			if ratio := got[trial] / plain[trial]; math.Abs(ratio-want) > slack {
				t.Errorf("with no %s, trial %d did %.3f times the plain damage, want %.3f", off, trial, ratio, want)
			}
		}
		if later != plainLater {
			t.Errorf("with no %s, the blow after the charge did %v, want the plain %v", off, later, plainLater)
		}
	}
}

func TestTheLargestBonusesDoNotOverflow(t *testing.T) {
	s := parse(t, atWar+post+`map.size = [60, 60]
unit.giant = { strength = 1000000, blow_wait = 600, blow_delay = 0, speed = 30, acceleration = 100, search = 60, bonus = { rear = 10, charge = 10 } }
army = [{ name = "a", nation = "Red", unit = "giant", count = 1, at = [1, 30] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [28, 30] }]`)
	device := quietDevice(t)
	for s.Seed = range 4 {
		if result := openOn(t, device, s).finish(5 * second); result.Nations[0].Kills != 1 {
			t.Errorf("seed %d: such a blow left %+v", s.Seed, result.Nations)
		}
	}
}

// Two companies fall on a line that is as strong as both: one from the front, and the other behind it or on the flank.
func TestAFlankAttackBeatsAFrontalOne(t *testing.T) {
	device := quietDevice(t)
	balance := func(wing string) (lead int) {
		s := parse(t, atWar+`map.size = [120, 100]
army = [{ name = "pin", nation = "Red", unit = "swordsman", roster = "0.csv" }, { name = "wing", nation = "Red", unit = "swordsman", roster = "1.csv" },
        { name = "line", nation = "Blue", unit = "swordsman", roster = "2.csv" }]
order = [{ army = "pin", do = "attack" }, { army = "wing", do = "attack" }, { army = "line", do = "attack" }]`,
			block(62, 45, 5, 10, 1), wing, block(48, 45, 10, 10, 1))
		for s.Seed = range 4 {
			b := openOn(t, device, s)
			result := b.finish(40 * second)
			lead += result.Nations[0].Alive - result.Nations[0].Routed - (result.Nations[1].Alive - result.Nations[1].Routed)
			b.Close()
		}
		return lead / 4
	}
	frontal, flanking := balance(block(67, 45, 5, 10, 1)), balance(block(52, 28, 10, 5, 1))
	t.Logf("the attacker's lead in steady units: %d from the front, %d from the flank", frontal, flanking)
	if flanking < max(frontal, 0)+20 {
		t.Error("the flank attack gained too little")
	}
}
