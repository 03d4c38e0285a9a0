package scenario

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	maxNamedTrees  = 256
	maxTransitions = 64 // of a species, with those that it inherits
	longestAct     = 3600 * one
)

var (
	boughNames = []string{
		"sequence", "random_sequence", "shuffled_sequence", "selector", "random_selector", "shuffled_selector",
		"limit", "repeat", "invert", "succeed", "until_fail",
	}
	boughKinds = []uint32{
		twin.BoughInOrder, twin.BoughAtRandom, twin.BoughShuffled,
		twin.BoughSelects + twin.BoughInOrder, twin.BoughSelects + twin.BoughAtRandom, twin.BoughSelects + twin.BoughShuffled,
		twin.BoughLimit, twin.BoughRepeat, twin.BoughInvert, twin.BoughSucceed, twin.BoughUntilFail,
	}
)

// grove reads behaviour trees, and holds those with names.
type grove struct {
	treeNames []string
	named     map[string]setting
	declared  []string // by the scenario

	trees map[*node]grownTree // each is read once, so that its faults are told once
	path  []string            // the named trees that are being read
}

type grownTree struct {
	ecology.Tree
	levels, steps int
}

// standStill takes the place of a tree with a fault.
var standStill = grownTree{Tree: ecology.Tree{Kind: twin.BoughTest, Needs: twin.IsAlive}, levels: 1, steps: 1}

func readGrove(declared, builtin setting) grove {
	g := grove{named: map[string]setting{}, trees: map[*node]grownTree{}}
	for _, list := range []setting{builtin, declared} {
		if !list.is(unstable.Table, "a table of trees by name, headed [tree]") {
			continue
		}
		values := make([]setting, len(list.node.items))
		for i, item := range list.node.items {
			values[i] = list.child(item)
		}
		for _, value := range atMost(values, maxNamedTrees, "named trees") {
			name := fold(value.node.key)
			if slices.Contains(leafWords(), name) || len(strings.Fields(name)) != 1 {
				value.fail("a tree's name must be one word, and not that of a fact or an act")
				continue
			}
			if _, again := g.named[name]; !again {
				g.treeNames = append(g.treeNames, name)
			}
			if g.named[name] = value; list.node == declared.node {
				g.declared = append(g.declared, name)
			}
		}
	}
	return g
}

// checkTrees reads the scenario's named trees that no species has used.
func (g *grove) checkTrees() {
	for _, name := range g.declared {
		g.readNamed(name, g.named[name])
	}
}

// readMind returns a species' tree for each state, and its transitions, its own first.
func (g *grove) readMind(l lineage) (trees []ecology.Tree, transitions []ecology.Transition) {
	behaviour := l.within("behaviour", ecology.States)
	for _, state := range ecology.States {
		trees = append(trees, g.readTree(behaviour.get(state)).Tree)
	}
	for _, table := range l.tables {
		for _, value := range table.get("transitions").list(`a list of tables, such as { from = "calm", when = "army", to = "fleeing" }`) {
			if len(transitions) == maxTransitions {
				l.blame("a species may have at most 64 transitions, with those that it inherits", "transitions")
				return trees, transitions
			}
			transitions = append(transitions, readTransition(value))
		}
	}
	return trees, transitions
}

func readTransition(value setting) (t ecology.Transition) {
	faults := value.log.total
	table, ok := value.section("from", "when", "unless", "to")
	if !ok {
		return t
	}
	for _, from := range table.need("from").words() {
		if origin, ok := from.choice("state", ecology.Origins); ok {
			t.From |= ecology.StatesOf(origin)
		}
	}
	to, known := table.need("to").choice("state", ecology.States)
	if t.To = uint32(to); known && faults == value.log.total && t.From&^(1<<to) == 0 {
		table.get("from").fail("must have a state other than the one that the transition leads to")
	}
	t.When, t.Unless = ecology.FactSet(table.get("when").bits("fact", ecology.Facts)), ecology.FactSet(table.get("unless").bits("fact", ecology.Facts))
	if t.When&t.Unless != 0 {
		table.get("unless").fail("has a fact that is also in when, so the transition could never be taken")
	}
	return t
}

func (g *grove) readNamed(name string, at setting) grownTree {
	if start := slices.Index(g.path, name); start >= 0 {
		g.culprit(at).fail("the trees form a cycle: %s -> %s", strings.Join(g.path[start:], " -> "), name)
		return standStill
	}
	g.path = append(g.path, name)
	defer func() { g.path = g.path[:len(g.path)-1] }()
	return g.readTree(g.named[name])
}

// culprit returns a value if it is the scenario's, and else a named tree of the scenario's that may have spoilt it.
func (g *grove) culprit(value setting) setting {
	if value.file != natureFile || len(g.declared) == 0 {
		return value
	}
	for _, name := range slices.Backward(g.path) {
		if slices.Contains(g.declared, name) {
			return g.named[name]
		}
	}
	return g.named[g.declared[0]]
}

func (g *grove) readTree(value setting) grownTree {
	if !value.readable() {
		return standStill
	}
	if tree, read := g.trees[value.node]; read {
		return tree
	}
	var tree grownTree
	switch value.node.kind {
	case unstable.String:
		tree = g.readLeaf(value)
	case unstable.Table:
		tree = g.readBough(value)
	default:
		value.fail(`must be a tree: an act or a fact in quotes, or a table such as { sequence = ["trot water", "drink"] }`)
		tree = standStill
	}
	if tree.levels > twin.TreeLevels {
		g.culprit(value).fail("a tree may be %d levels deep, with the named trees in it, and this makes one deeper", twin.TreeLevels)
		tree = standStill
	} else if tree.steps > twin.TreeSteps {
		g.culprit(value).fail("a tree may take %d steps in a beat, and this makes one that could take more", twin.TreeSteps)
		tree = standStill
	}
	g.trees[value.node] = tree
	return tree
}

func (g *grove) readBough(value setting) grownTree {
	faults := value.log.total
	table, _ := value.section(append(slices.Clone(boughNames), "do")...)
	var kinds []int
	for i, name := range boughNames {
		if table.get(name).given() {
			kinds = append(kinds, i)
		}
	}
	if len(kinds) != 1 {
		if faults == value.log.total {
			value.fail("a node must have exactly one of %s", strings.Join(boughNames, ", "))
		}
		return standStill
	}
	tree, own := ecology.Tree{Kind: boughKinds[kinds[0]]}, table.get(boughNames[kinds[0]])
	children := []setting{own}
	switch {
	case tree.Kind == twin.BoughLimit:
		seconds, _ := own.number(one/5, longestAct, "s")
		tree.Amount, children[0] = beatsIn(seconds), table.need("do")
	case tree.Kind == twin.BoughRepeat:
		times, _ := own.whole(0, 10_000)
		tree.Amount, children[0] = uint32(times), table.need("do")
	case table.get("do").given():
		table.get("do").fail("goes only with limit and repeat")
	case tree.IsComposite():
		if children = own.list("a list of trees"); len(children) == 0 || len(children) > twin.MostBoughs {
			if own.readable() && own.node.kind == unstable.Array {
				own.fail("must have 1 to %d children", twin.MostBoughs)
			}
			return standStill
		}
	}
	grown := make([]grownTree, len(children))
	for i, child := range children {
		grown[i] = g.readTree(child)
	}
	return grafted(tree, grown...)
}

func grafted(tree ecology.Tree, children ...grownTree) grownTree {
	levels := 0
	for _, child := range children {
		tree.Children, levels = append(tree.Children, child.Tree), max(levels, child.levels)
	}
	return grownTree{tree, levels + 1, tree.Steps()}
}

func beatsIn(seconds milli) uint32 { return uint32(seconds.in(twin.Beat * tickTime)) }
