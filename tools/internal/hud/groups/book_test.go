package groups

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/kelindar/bitmap"
	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
)

// The ids are 0 to 99 for the foot, 100 to 109 for the guard, 110 to 113 for the boats, 114 and 115 for the doomed, 116 for Blue's, and then the towers.
const host = `version = 1
map.size = [400, 80]
paint = [{ terrain = "water", rectangle = [0, 64, 400, 80] }]
nation = [{ name = "Red" }, { name = "Blue" }]
unit.boat = { base = "swordsman", mover = "water" }
unit.doomed = { base = "swordsman", health = 1, heal = -100 }
army = [{ name = "foot", nation = "Red", unit = "swordsman", count = 100, at = [20, 20] },
        { name = "guard", nation = "Red", unit = "swordsman", count = 10, at = [20, 40], formation = "rectangle" },
        { name = "boats", nation = "Red", unit = "boat", count = 4, at = [20, 72] },
        { name = "doomed", nation = "Red", unit = "doomed", count = 2, at = [40, 40] },
        { name = "theirs", nation = "Blue", unit = "swordsman", count = 1, at = [300, 40] }]
building = [{ nation = "Red", unit = "tower", at = [60, 50] }]
`

var far = scenario.Order{Action: scenario.Move, To: navmesh.Point{X: 390_000, Y: 20_000}}

type player struct {
	*hudtest.Player
	t    *testing.T
	book *Book
}

func span(first, last uint32) (ids bitmap.Bitmap) {
	for id := first; id <= last; id++ {
		ids.Set(id)
	}
	return ids
}

// order selects some ids, gives them an order, and returns all that was sent.
func (p *player) order(ids bitmap.Bitmap, order scenario.Order) []scenario.Order {
	p.t.Helper()
	p.Given = nil
	p.Select(ids)
	p.book.Heed()
	bodies := p.book.Divide(Wish{Apart: (*Standing).IsFormation, Queued: order.Queued})
	for i := range bodies {
		if !p.book.Give(&bodies[i], order) {
			p.t.Fatalf("it was refused: %+v", p.Log)
		}
	}
	return p.Given
}

func (p *player) step(ticks int) {
	p.t.Helper()
	for range ticks {
		if err := p.World.Step(); err != nil {
			p.t.Fatal(err)
		}
	}
}

// reload goes on with a save of the world, as after a rejoin.
func (p *player) reload() {
	p.t.Helper()
	var file bytes.Buffer
	if err := p.World.Save(&file); err != nil {
		p.t.Fatal(err)
	}
	save, err := sim.ReadSave("test", &file)
	if err != nil {
		p.t.Fatal(err)
	}
	if p.World, err = save.Open(p.World.Device()); err != nil {
		p.t.Fatal(err)
	}
	if p.Renderer, err = render.Open(p.World, render.Options{Size: p.Size, Samples: 1}); err != nil {
		p.t.Fatal(err)
	}
	p.book = Open(p.Game)
}

func verbs(orders []scenario.Order) string {
	var words []string
	for _, order := range orders {
		words = append(words, order.Action.Verb())
	}
	return strings.Join(words, " ")
}

func (p *player) want(sent []scenario.Order, want, of string) {
	p.t.Helper()
	if verbs(sent) != want {
		p.t.Fatalf("%s: got %q, want %q", of, verbs(sent), want)
	}
}

// The cases share one world, since that is slow to open.
func TestASelectionBecomesAGroupOnceAndBusyGroupsAreKept(t *testing.T) {
	p := &player{Player: hudtest.Open(t, host), t: t}
	p.book = Open(p.Game)
	p.step(5)

	sent := p.order(span(0, 99), far)
	if p.want(sent, "move", "a whole army"); sent[0].Group != 0 || sent[0].Army != 0 {
		t.Errorf("it went to %+v", sent[0])
	}
	for _, p.Delay = range []scenario.Tick{4, 0} {
		sent = p.order(span(10, 19), far)
		p.want(sent, "group move", "part of an army")
		group := sent[0].Group
		for _, ticks := range []int{0, 3, 10} {
			p.step(ticks)
			if sent = p.order(span(10, 19), far); verbs(sent) != "move" || sent[0].Group != group {
				t.Fatalf("with a delay of %d and %d ticks on, the same selection took %+v", p.Delay, ticks, sent)
			}
		}
		p.want(p.order(span(15, 24), far), "group move", "one that overlaps it")
		p.want(p.order(span(10, 19), far), "group move", "the first again, before it has lost its units")
		p.want(p.order(span(0, 99), far), "move", "an army that lies in several groups")
		p.step(10)
	}

	queued := far
	queued.To.Y, queued.Queued = 30_000, true
	sent = p.order(span(0, 4), queued)
	if p.want(sent, "group move move", "an order queued for part of a march"); sent[1].To != far.To || sent[1].Queued || !sent[2].Queued {
		t.Errorf("they do not finish their march first: %+v", sent)
	}
	p.step(1)

	sent = p.order(span(95, 117), far)
	p.want(sent, "move group move move", "a formation, walkers, boats, the dead, a stranger and a tower")
	if sent[0].Army != 1 || !slices.Equal(sent[1].Units, []scenario.UnitRange{{First: 95, Last: 99}}) || sent[3].Army != 2 {
		t.Errorf("got %+v", sent)
	}
	p.step(1)

	const marching = 22 // with the two above, that leaves just none
	for id := range uint32(marching - 1) {
		p.order(span(30+id, 30+id), far)
	}
	idle := p.order(span(60, 60), scenario.Order{Action: scenario.Stop})[0].Group
	p.step(10)
	p.reload()
	p.want(p.order(span(30, 30), far), "move", "a group of before the load")
	for id := uint32(61); id < 64; id++ {
		if got := p.order(span(id, id), scenario.Order{Action: scenario.Stop})[0].Group; got != idle || len(p.Log) > 0 {
			t.Fatalf("group %d was taken while %d was idle, with the log %v", got, idle, p.Log)
		}
		p.step(int(id) % 2)
	}
	p.order(span(64, 64), far)
	p.step(1)
	if got := p.order(span(65, 65), far)[0].Group; got == idle || len(p.Log) != 1 || !strings.Contains(p.Log[0].Text, "busy") {
		t.Errorf("with all busy, group %d was taken, with the log %v", got, p.Log)
	}
}

func TestRangesHoldJustTheIDsAndNeverTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ids := bitmap.Bitmap(rapid.SliceOfN(rapid.OneOf(rapid.Uint64(), rapid.Just(^uint64(0))), 0, 6).Draw(t, "words"))
		again, next := make(bitmap.Bitmap, len(ids)), 0
		for _, r := range Ranges(ids) {
			if int(r.First) < next || r.Last < r.First {
				t.Fatalf("got %v", Ranges(ids))
			}
			for id := r.First; id <= r.Last; id++ {
				again[id/64] |= 1 << (id % 64)
			}
			next = int(r.Last) + 2
		}
		if !slices.Equal(again, ids) {
			t.Fatalf("got %v", Ranges(ids))
		}
	})
}
