package sim

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
)

// A small siege on a slope, with something for every system to do. Its heightmap is passed as a roster would be.
const smallSiege = atWar + `map = { size = [130, 80], heightmap = "0.csv", heights = [0, 12] }
unit.fence.health = 500
unit.farm.health = 900
technology = [{ name = "poison", applies = ["infantry"], duration = 4, effects = ["heal = -6", "speed *= 0.7"] },
              { name = "zeal", applies = ["infantry"], effects = ["health *= 1.25"] }]
trigger = [{ name = "venom", applies = ["archer"], on = "hit", chance = 0.5, inflicts = "poison" }]
zone = [{ name = "yard", rectangle = [74, 10, 100, 70] }]
army = [{ name = "foot", nation = "Red", unit = "swordsman", count = 140, at = [56, 40] },
        { name = "torches", nation = "Red", unit = "arsonist", count = 20, at = [42, 25] },
        { name = "stones", nation = "Red", unit = "catapult", count = 2, at = [15, 30] },
        { name = "bolts", nation = "Red", unit = "ballista", count = 2, at = [15, 50] },
        { name = "mage", nation = "Red", unit = "wizard", count = 1, at = [50, 60] },
        { name = "bows", nation = "Blue", unit = "archer", count = 40, at = [80, 52] },
        { name = "guard", nation = "Blue", unit = "knight", count = 25, at = [84, 34] },
        { name = "relief", nation = "Blue", unit = "horseman", count = 15, at = [115, 15], when = { entered = "yard", by = "foot" } }]
building = [{ nation = "Blue", unit = "tower", at = [70, 40] },
            { nation = "Blue", unit = "fence", line = [[67, 0], [70, 40], [66, 80]] },
            { name = "farm", nation = "Blue", unit = "farm", at = [90, 20], facing = 250 },
            { name = "keep", nation = "Blue", unit = "castle", at = [110, 45] }]
order = [{ army = "foot", do = "attack", target = "keep" }, { army = "torches", do = "attack", target = "farm" },
         { army = "guard", do = "hold" }, { army = "bows", do = "withdraw", to = [120, 72], when = "contact" },
         { army = "relief", do = "attack", target = "foot" },
         { nation = "Red", do = "switch_on", technology = "zeal", when = { strength_below = 0.9, of = "foot" } }]`

// A change to the simulation changes these. Check that the outcome is still plausible, then pin them anew.
const (
	smallSiegeHash    = "21b6dd8f11e64e7b"
	smallSiegeOutcome = "[{Spawned:165 Alive:124 Dead:41 Kills:14 Routed:0} {Spawned:80 Alive:66 Dead:14 Kills:41 Routed:4}], 9 destroyed, 0 unfired, promotions: true"
)

func TestThePinnedSiegeIsTheSameHoweverItIsDispatched(t *testing.T) {
	for _, options := range []gpu.Options{{Strict: true}, {GroupSize: 32, Reverse: true}, {Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) { wantPinnedSiege(t, openDevice(t, options)) })
	}
	t.Run("SwiftShader", func(t *testing.T) {
		useSwiftShader(t)
		wantPinnedSiege(t, openDevice(t, gpu.Options{Backend: gpu.Vulkan}))
	})
}

func siegeHeights(t *testing.T) string {
	t.Helper()
	heights := &image.Gray{Pix: []uint8{0, 40, 200, 255, 30, 90, 160, 220}, Stride: 4, Rect: image.Rect(0, 0, 4, 2)}
	var heightmap bytes.Buffer
	if err := png.Encode(&heightmap, heights); err != nil {
		t.Fatal(err)
	}
	return heightmap.String()
}

func wantPinnedSiege(t *testing.T, device *gpu.Device) {
	t.Helper()
	b := openOn(t, device, parse(t, smallSiege, siegeHeights(t)))
	result, destroyed := b.finish(600), 0
	for _, buildings := range result.Buildings {
		destroyed += buildings.Destroyed
	}
	risen := slices.ContainsFunc(b.units(), func(u Unit) bool { return u.Level > 1 })
	hash := fmt.Sprintf("%016x", result.Hash)
	outcome := fmt.Sprintf("%+v, %d destroyed, %d unfired, promotions: %v", result.Nations, destroyed, len(result.Unfired), risen)
	if hash != smallSiegeHash || outcome != smallSiegeOutcome {
		t.Errorf("got  %s %s\nwant %s %s", hash, outcome, smallSiegeHash, smallSiegeOutcome)
	}
}
