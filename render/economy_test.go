package render

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// oneTree stands within two metres of [102, 102].
const oneTree = "forest = [{ rectangle = [100, 100, 104, 104], amount = 1 }]\n"

// props returns how many of a shape the last frame drew.
func (s scene) props(shape int) int {
	return int(read[twin.Command](s, "propCommands")[shape].Instances)
}

// trees returns how many the last frame drew as fine meshes, as coarse ones and as points.
func (s scene) trees() (levels [3]int) {
	commands := read[twin.Command](s, "propCommands")
	for i, command := range commands[twin.TreeShapes:] {
		levels[i%2] += int(command.Instances)
	}
	levels[2] = int(commands[twin.FarTrees].Count)
	return levels
}

// exhaust empties the first lode.
func (s scene) exhaust() { s.renderer.set.Buffers["lodes"].Write(8, make([]byte, 4)) }

func (s scene) resize(size int) {
	s.Helper()
	if err := s.renderer.Resize(image.Pt(size, size)); err != nil {
		s.Fatal(err)
	}
}

// differing counts the pixels in which two pictures plainly differ.
func differing(a, b *image.RGBA) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if exceeds(a.Pix[i], b.Pix[i]) || exceeds(b.Pix[i], a.Pix[i]) || exceeds(b.Pix[i+1], a.Pix[i+1]) {
			count++
		}
	}
	return count
}

const amethyst = "resource.amethyst = { color = \"#c020ff\", time = 3, store = \"keep\" }\n" + keep

func TestEachLevelOfATreeCoversAboutAsMuch(t *testing.T) {
	for ground, text := range map[string]string{"flat": field, "hilly": hillyField(t, func(x, y float64) float64 { return ridge(x, y) / 2 })} {
		wooded, bare := openScene(t, oneTree+text), openScene(t, "[economy]\n"+text)
		var first float64
		for level, pixels := range []float64{9, 3.4, 1.5} {
			wooded.resize(int(24 * pixels))
			bare.resize(int(24 * pixels))
			frame := Frame{Camera: facing(metres(102, 102), pixels, int(24*pixels))}
			frame.Camera.Pitch = 60
			area := float64(differing(wooded.draw(frame), bare.draw(frame))) / pixels / pixels
			if drawn := wooded.trees(); drawn[level] != 1 || sum(drawn[:]) != 1 {
				t.Fatalf("on %s ground at %v pixels a metre, the levels drew %v", ground, pixels, drawn)
			}
			if level == 0 {
				first = area
			}
			if area < 10 || area < 0.6*first || area > 1.6*first {
				t.Errorf("on %s ground, level %d and its shadow cover %.0f m², and the first %.0f", ground, level, area, first)
			}
		}
	}
}

func TestAForestIsCulledAndThinnedAndTakesNoMoreDrawsThanATree(t *testing.T) {
	const planted = 100 * 100
	one, many := openScene(t, oneTree+field), openScene(t, "forest = [{ rectangle = [0, 0, 400, 400] }]\n"+field)
	if many.look(metres(200, 200), 20); many.trees()[1] < 25 || many.trees()[1] > planted/50 {
		t.Errorf("a close look draws %v", many.trees())
	}
	if many.look(metres(200, 200), 500); many.trees()[2] < planted/50 || many.trees()[2] > planted/10 {
		t.Errorf("a far look draws %v", many.trees())
	}
	frame := Frame{Camera: Camera{Target: metres(100, 100), Distance: 30, Pitch: 30}}
	if few, all := one.passes(frame), many.passes(frame); !slices.Equal(few, all) || !slices.Contains(few, "prospect") {
		t.Errorf("one tree takes %v, and many %v", few, all)
	}
}

func TestAFelledTreeTopplesAndLeavesAStump(t *testing.T) {
	s := openScene(t, oneTree+field)
	frame := Frame{Camera: facing(metres(102, 102), 8, side)}
	s.draw(frame)
	s.exhaust()
	for _, c := range []struct {
		tick  scenario.Tick
		trees int
	}{{30, 1}, {60, 0}} {
		s.runTo(c.tick)
		if s.draw(frame); s.trees()[0] != c.trees || s.props(twin.StumpShape) != 1 {
			t.Errorf("tick %d shows trees %v and %d stumps", c.tick, s.trees(), s.props(twin.StumpShape))
		}
	}
}

func TestADepositHasItsResourcesColourUntilItIsEmpty(t *testing.T) {
	s := openScene(t, amethyst+"deposit = [{ resource = \"amethyst\", at = [100, 100] }]\n"+field)
	if full := countOf(s.look(metres(100, 100), 12), isMagenta); full < 100 {
		t.Errorf("%d pixels are of its colour", full)
	}
	s.exhaust()
	if left := countOf(s.look(metres(100, 100), 12), isMagenta); left > 0 {
		t.Errorf("once it is empty, %d are", left)
	}
}

// keep is a store that trains and builds nothing, which spares baking the models of levies.
const keep = "unit.keep = { base = \"fence\", trains = [] }\n"

func TestAWorkerIsSeenToToilAndThenToCarryItsLoad(t *testing.T) {
	for shape, source := range map[int]string{
		twin.SackShape: "deposit = [{ resource = \"amethyst\", at = [102, 102] }]\n",
		twin.LogShape:  "forest = [{ resource = \"amethyst\", rectangle = [100, 100, 104, 104], amount = 1 }]\n",
	} {
		s := openScene(t, amethyst+source+
			"order = [{ army = \"a\", do = \"gather\", resource = \"amethyst\" }]\n"+field+army("a", "Red", "worker", 1, 106, 102)+building("Red", "keep", 160, 102))
		blows := map[float64]bool{}
		for tick := scenario.Tick(0); tick < 200 && s.props(shape) != 1; tick += 5 {
			s.runTo(tick)
			if s.draw(near(s.placeOf(0))); s.momentOf(0).role == scenario.AttackRole {
				blows[s.momentOf(0).share] = true
			}
		}
		s.runTo(s.world.Tick() + 150)
		load := countOf(s.look(s.placeOf(0), 3), isMagenta)
		if len(blows) < 4 || load < 20 || s.props(shape) != 1 || s.props(twin.SackShape)+s.props(twin.LogShape) != 1 {
			t.Errorf("shape %d: it struck %d poses, and has %d such loads, of %d pixels", shape, len(blows), s.props(shape), load)
		}
		if s.setLife(-1); countOf(s.look(metres(120, 102), 16), isMagenta) > 0 || s.props(shape) != 0 {
			t.Errorf("shape %d outlives its bearer", shape)
		}
	}
}

// site has a tower rise at [100, 100] from tick 0 to 200. Its builder is out of sight.
func site(orders string) string {
	return "unit.keep = { base = \"fence\", trains = [\"tower\"] }\nunit.tower.build_time = 10\n" +
		"order = [{ nation = \"Red\", do = \"build\", unit = \"tower\", to = [100, 100] }" + orders + "]\n" + field + building("Red", "keep", 100, 140)
}

// ruinOfSite returns the share of its fall that the new building of a site last showed.
func (s scene) ruinOfSite() float64 {
	s.Helper()
	memories := read[twin.Memory](s, "memories")
	slot := slices.IndexFunc(memories, func(m twin.Memory) bool { return m.ID == 1 })
	if slot < 0 {
		s.Fatal("it was not drawn")
	}
	const mostRuin = 4
	return float64(memories[slot].Gait&0xFFFF) / 65536 * mostRuin
}

func (s scene) dust() int {
	shown, _ := s.particles()
	return shown
}

func TestABuildingRisesInScaffoldingWithNoSignOfDamage(t *testing.T) {
	s := openScene(t, site(""))
	frame := Frame{Camera: facing(metres(100, 100), 3, side)}
	bare, last := s.draw(frame), 0
	for _, c := range []struct {
		tick          scenario.Tick
		stacks, poles bool
	}{{15, true, false}, {60, true, true}, {130, true, true}, {180, false, true}, {210, false, false}} {
		s.runTo(c.tick)
		area := differing(s.draw(frame), bare)
		if s.props(twin.StackShape) > 0 != c.stacks || s.props(twin.BayShape) > 0 != c.poles || area <= last && c.poles {
			t.Errorf("tick %d has %d stacks and %d bays, and covers %d pixels after %d", c.tick, s.props(twin.StackShape), s.props(twin.BayShape), area, last)
		}
		if last = area; s.ruinOfSite() > 0.05 || s.dust() > 0 {
			t.Errorf("tick %d shows a ruin of %.2f, and %d particles", c.tick, s.ruinOfSite(), s.dust())
		}
	}
}

func TestAPulledDownBuildingCrumblesInDust(t *testing.T) {
	for _, tick := range []scenario.Tick{100, 220} {
		s := openScene(t, site(fmt.Sprintf(", { tick = %d, nation = \"Red\", do = \"demolish\", unit = \"tower\" }", tick)))
		var ruins []float64
		for after := scenario.Tick(0); after <= 80; after += 20 {
			s.runTo(tick + after)
			s.draw(Frame{Camera: facing(metres(100, 100), 3, side)})
			if ruins = append(ruins, s.ruinOfSite()); s.dust() > 0 != (after > 0) {
				t.Errorf("%d ticks after tick %d it has %d particles", after, tick, s.dust())
			}
		}
		if !slices.IsSorted(ruins) || ruins[0] > 0.05 || math.Abs(ruins[1]-0.35) > 0.1 || ruins[4] < 1 || s.props(twin.BayShape) > 0 {
			t.Errorf("from tick %d it falls through %.2f, and leaves %d bays", tick, ruins, s.props(twin.BayShape))
		}
	}
}

func TestATrainedUnitIsAMeshAndCanBeFollowed(t *testing.T) {
	s := openScene(t, "unit.keep = { base = \"fence\", trains = [\"worker\"] }\nunit.worker.build_time = 1\n"+
		"order = [{ nation = \"Red\", do = \"train\", unit = \"worker\", count = 1 }]\n"+
		"camera = [{ name = \"chase\", follow = \"Red worker\" }]\n"+field+building("Red", "keep", 300, 200))
	for _, name := range []string{"auto", "chase"} {
		if c := s.direct(name).view(0, wideScreen); c.Target.DistanceTo(metres(300, 200)).Metres() > 5 || c.Distance > 40 {
			t.Errorf("before there is any, camera %s is %+v", name, c)
		}
	}
	s.runTo(60)
	c := s.direct("chase").view(0, wideScreen)
	s.draw(near(s.placeOf(0)))
	if drawn := s.drawn(); !inPicture(c, wideScreen, s.placeOf(0)) || sum(drawn[:4]) != 1 || drawn[len(drawn)-2] != 0 {
		t.Errorf("the camera is %+v, and the levels drew %v", c, drawn)
	}
}

func TestAutomaticCameraShowsTheLandThatIsNearEnoughToWork(t *testing.T) {
	s := openUndrawn(t, keep+"deposit = [{ resource = \"gold\", at = [180, 40] }, { resource = \"gold\", at = [390, 390] }]\n"+field+building("Red", "keep", 100, 100))
	c := s.direct("").view(0, wideScreen)
	if !inPicture(c, wideScreen, metres(100, 100)) || !inPicture(c, wideScreen, metres(180, 40)) || inPicture(c, wideScreen, metres(390, 390)) || c.Bearing != 0 {
		t.Errorf("the camera is %+v", c)
	}
}

func TestDrawingAnEconomyDoesNotChangeItsHash(t *testing.T) {
	s := openScene(t, oneTree+site(""))
	s.runTo(60)
	before, err := s.world.Result()
	s.look(metres(100, 100), 20)
	if after, again := s.world.Result(); err != nil || again != nil || after.Hash != before.Hash {
		t.Errorf("drawing took the hash from %016x to %016x: %v, %v", before.Hash, after.Hash, err, again)
	}
}
