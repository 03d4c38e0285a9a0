package wildlife

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// stand runs the pass that steps trees, and nothing else. Animals take the species in turn.
type stand struct {
	t      *testing.T
	set    *gpu.Set
	decide *gpu.Program
	slots  int
}

func newStand(t *testing.T, device *gpu.Device, minds ecology.Minds, slots int) stand {
	t.Helper()
	set := device.NewSet(nil)
	t.Cleanup(set.Close)
	badges, herd := make([]twin.Badge, slots), make([]uint32, slots)
	for i := range badges {
		herd[i] = uint32(i)
		badges[i] = twin.Badge{ID: uint32(i), Marks: uint32(i % (len(minds.Instincts) / twin.AnimalStates))}
	}
	set.Table("badges", gpu.Bytes(badges))
	set.Table("herd", gpu.Bytes(herd))
	set.Table("herdRoll", gpu.BytesOf(&twin.Roll{Count: uint32(slots)}))
	set.Table("habitat", gpu.BytesOf(&twin.Habitat{Slots: uint32(slots)}))
	set.Table("instincts", gpu.Bytes(minds.Instincts))
	set.Table("urges", gpu.Bytes(minds.Urges))
	set.Table("boughs", gpu.Bytes(minds.Boughs))
	for name, size := range map[string]int{
		"clock": twin.SizeOfClock, "almanac": twin.SizeOfAlmanac, "breeds": twin.SizeOfBreed, "facts": 8 * slots, "minds": twin.SizeOfMind * slots,
	} {
		pass.Zeroed(set, name, size)
	}
	s := stand{t, set, pass.New(set, "decide"), slots}
	if err := set.Err(); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s stand) beat(key uint32, facts []ecology.FactSet) []twin.Mind {
	s.t.Helper()
	s.set.Buffers["clock"].Write(0, gpu.BytesOf(&twin.Clock{Key: [2]uint32{key}}))
	s.set.Buffers["facts"].Write(0, gpu.Bytes(facts))
	s.decide.Dispatch(s.slots, nil)
	minds := make([]twin.Mind, s.slots)
	if err := s.set.Buffers["minds"].Read(0, gpu.Bytes(minds)); err != nil {
		s.t.Fatal(err)
	}
	return minds
}

func openDevice(t *testing.T, options gpu.Options) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	return device
}

func scramble(x uint32) uint32 {
	x = (x ^ x>>16) * 0x7FEB352D
	x = (x ^ x>>15) * 0x846CA68B
	return x ^ x>>16
}

// task is a node that has begun, in the oracle.
type task struct {
	count uint32
	order []int
	child *task
}

// oracle walks a tree by recursion. It shares with the shader only the way in which dice are thrown: once a step.
type oracle struct {
	facts       ecology.FactSet
	dice, steps uint32
	act         uint32
}

func (o *oracle) throw() uint32 {
	o.steps++
	return scramble(o.dice + (o.steps-1)*0x9E3779B9)
}

func orderOf(tree ecology.Tree, random uint32) (order []int) {
	pick := func(i, among int) int {
		return int(uint64(scramble((0x800|random>>21)<<4|uint32(i))) * uint64(among) >> 32)
	}
	deck := []int{0, 1, 2, 3, 4, 5, 6, 7}[:len(tree.Children)]
	for i := range tree.Children {
		switch tree.Kind & 3 {
		case twin.BoughInOrder:
			order = append(order, i)
		case twin.BoughAtRandom:
			order = append(order, pick(i, len(deck)))
		default:
			place := pick(i, len(deck))
			order = append(order, deck[place])
			deck = slices.Delete(deck, place, place+1)
		}
	}
	return order
}

func outcomeIf(success bool) uint32 {
	if success {
		return twin.Succeeded
	}
	return twin.Failed
}

// run forgets a task that has ended.
func (o *oracle) run(tree ecology.Tree, at **task) uint32 {
	random, fresh := o.throw(), *at == nil
	if fresh {
		*at = &task{order: orderOf(tree, random)}
	}
	outcome := o.resume(tree, *at, random, fresh)
	if outcome != twin.UnderWay {
		*at = nil
	}
	return outcome
}

func (o *oracle) runChild(tree ecology.Tree, t *task) uint32 {
	outcome := o.run(tree, &t.child)
	if outcome != twin.UnderWay {
		o.throw()
	}
	return outcome
}

func (o *oracle) resume(tree ecology.Tree, t *task, random uint32, fresh bool) uint32 {
	switch tree.Kind {
	case twin.BoughTest:
		return outcomeIf(o.facts>>tree.Needs&1 != 0)
	case twin.BoughChance:
		return outcomeIf(random>>17 < tree.Amount)
	case twin.BoughAct:
		return o.perform(tree, t, fresh)
	case twin.BoughLimit:
		if t.count++; t.count > tree.Amount {
			return twin.Failed
		}
		return o.runChild(tree.Children[0], t)
	}
	if !tree.IsComposite() {
		return decorate(tree, t, o.runChild(tree.Children[0], t))
	}
	goOn := outcomeIf(tree.Kind&twin.BoughSelects == 0)
	for ; len(t.order) > 0; t.order = t.order[1:] {
		if outcome := o.runChild(tree.Children[t.order[0]], t); outcome != goOn {
			return outcome
		}
	}
	return goOn
}

func decorate(tree ecology.Tree, t *task, outcome uint32) uint32 {
	switch {
	case outcome == twin.UnderWay:
	case tree.Kind == twin.BoughInvert:
		return outcomeIf(outcome == twin.Failed)
	case tree.Kind == twin.BoughSucceed, tree.Kind == twin.BoughUntilFail && outcome == twin.Failed:
		return twin.Succeeded
	case tree.Kind == twin.BoughRepeat:
		if t.count++; t.count == tree.Amount {
			return twin.Succeeded
		}
	}
	return twin.UnderWay
}

func (o *oracle) perform(tree ecology.Tree, t *task, fresh bool) uint32 {
	facts := o.facts
	if fresh {
		facts &^= 1<<(twin.AtThe+twin.TheNearby) | 1<<(twin.AtThe+twin.TheAfield)
	}
	switch {
	case facts&tree.Until != 0 || tree.Amount != 0 && t.count == tree.Amount:
		return twin.Succeeded
	case o.facts>>tree.Needs&1 == 0:
		return twin.Failed
	}
	if t.count, o.act = t.count+1, tree.Act; fresh {
		o.act |= twin.JustBegun
	}
	return twin.UnderWay
}

var (
	composites = []uint32{0, 1, 2, 4, 5, 6}
	decorators = []uint32{twin.BoughLimit, twin.BoughRepeat, twin.BoughInvert, twin.BoughSucceed, twin.BoughUntilFail}
	leaves     = []uint32{twin.BoughTest, twin.BoughChance, twin.BoughAct}
	allKinds   = slices.Concat(composites, decorators, leaves)
)

func randomTree(r *rand.Rand, kind uint32, levels int) ecology.Tree {
	tree := ecology.Tree{Kind: kind, Amount: r.Uint32N(4), Needs: r.Uint32N(63), Act: 1 + r.Uint32N(1023)}
	children := 1
	switch {
	case kind == twin.BoughChance:
		tree.Amount, children = r.Uint32N(twin.Certain+1), 0
	case kind >= twin.BoughTest:
		tree.Until, children = 1<<r.IntN(63)&ecology.FactSet(r.Uint64()), 0
	case kind == twin.BoughLimit:
		tree.Amount++
	case tree.IsComposite():
		children += r.IntN(1 + r.IntN(twin.MostBoughs))
	}
	for range children {
		kinds := allKinds
		if levels <= 2 || r.IntN(4) == 0 {
			kinds = []uint32{twin.BoughTest, twin.BoughChance, twin.BoughAct, twin.BoughAct}
		}
		tree.Children = append(tree.Children, randomTree(r, kinds[r.IntN(len(kinds))], levels-1))
	}
	return tree
}

func mindsOf(trees ...ecology.Tree) (minds ecology.Minds) {
	for _, tree := range trees {
		minds.Add(slices.Repeat([]ecology.Tree{tree}, twin.AnimalStates), nil)
	}
	return minds
}

func TestEachKindOfNodeAgreesWithTheOracle(t *testing.T) {
	const species, slots, beats = 16, 129, 40
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		device, r := openDevice(t, gpu.Options{Strict: true, Backend: backend}), rand.New(rand.NewPCG(1, 2))
		for _, kind := range allKinds {
			var trees []ecology.Tree
			for len(trees) < species {
				if tree := randomTree(r, kind, 2+len(trees)%(twin.TreeLevels-1)); tree.Steps() <= twin.TreeSteps {
					trees = append(trees, tree)
				}
			}
			s, tasks, facts := newStand(t, device, mindsOf(trees...), slots), make([]*task, slots), make([]ecology.FactSet, slots)
			for beat := range uint32(beats) {
				for i := range facts {
					facts[i] = ecology.FactSet(r.Uint64()|r.Uint64()) | 1<<twin.IsAlive
				}
				for i, got := range s.beat(beat, facts) {
					purpose := uint32(96)
					o := oracle{facts: facts[i], dice: scramble(scramble(uint32(i)^beat) + purpose*0x9E3779B9)}
					tree := trees[i%species]
					if want := o.run(tree, &tasks[i]); got.Outcome != want || got.Act != o.act || int(o.steps) > tree.Steps() {
						t.Fatalf("%v, beat %d of %+v: got outcome %d and act %d, want %d and %d in %d steps", backend, beat, tree, got.Outcome, got.Act, want, o.act, o.steps)
					}
				}
			}
		}
	}
}

// ordersOf returns how often each order of three one-beat acts is taken.
func ordersOf(t *testing.T, kind uint32) map[string]int {
	const slots = 2700
	tree := ecology.Tree{Kind: kind}
	for act := range uint32(3) {
		tree.Children = append(tree.Children, ecology.Tree{Kind: twin.BoughAct, Amount: 1, Needs: twin.IsAlive, Act: act + 1})
	}
	s, orders := newStand(t, openDevice(t, gpu.Options{}), mindsOf(tree), slots), make([]string, slots)
	for beat := range uint32(3) {
		for i, mind := range s.beat(beat, slices.Repeat([]ecology.FactSet{1 << twin.IsAlive}, slots)) {
			orders[i] += fmt.Sprint(mind.Act & 15)
		}
	}
	counts := map[string]int{}
	for _, order := range orders {
		counts[order]++
	}
	return counts
}

func TestAShuffleTakesEachChildOnceAndARandomOneMayRepeat(t *testing.T) {
	for kind, want := range map[uint32]int{twin.BoughInOrder: 1, twin.BoughShuffled: 6, twin.BoughAtRandom: 27} {
		counts := ordersOf(t, kind)
		for order, count := range counts {
			repeats := order[0] == order[1] || order[1] == order[2] || order[0] == order[2]
			if len(counts) != want || count*want < 2700/2 || repeats && kind != twin.BoughAtRandom {
				t.Fatalf("kind %d takes %v", kind, counts)
			}
		}
	}
}

func TestTheFirstTransitionThatHoldsIsTakenAndStartsItsTreeAfresh(t *testing.T) {
	trees := make([]ecology.Tree, twin.AnimalStates)
	for state := range trees {
		trees[state] = ecology.Tree{Kind: twin.BoughAct, Needs: twin.IsAlive, Act: uint32(state)}
	}
	const threat, bedtime, alive = 1 << twin.TheThreat, 1 << twin.IsBedtime, 1 << twin.IsAlive
	calm := ecology.StatesOf(slices.Index(ecology.Origins, "calm"))
	var minds ecology.Minds
	minds.Add(trees, []ecology.Transition{
		{From: calm, When: threat, To: twin.Alert}, {From: calm, When: bedtime, To: twin.Tired},
		{From: 1 << twin.Asleep, Unless: bedtime, To: twin.Social}, {From: 1 << twin.Alert, When: threat, To: twin.Escaping},
	})
	s := newStand(t, openDevice(t, gpu.Options{Strict: true}), minds, 1)
	for i, step := range []struct {
		facts ecology.FactSet
		act   uint32
	}{
		{bedtime, twin.Asleep | twin.JustBegun}, {bedtime, twin.Asleep}, {0, twin.Social | twin.JustBegun}, {0, twin.Social},
		{threat | bedtime, twin.Escaping | twin.JustBegun},
	} {
		if got := s.beat(0, []ecology.FactSet{step.facts | alive})[0]; got.Act != step.act || got.State != step.act&15 {
			t.Errorf("step %d: got %+v", i, got)
		}
	}
}
