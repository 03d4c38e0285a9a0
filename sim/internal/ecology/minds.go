package ecology

import "github.com/myriad-sim/myriad/sim/internal/twin"

// Tree is a behaviour tree. Its fields are those of a twin.Bough.
type Tree struct {
	Kind, Amount, Needs, Act uint32
	Until                    FactSet
	Children                 []Tree
}

// IsComposite reports whether it is a sequence or a selector.
func (t Tree) IsComposite() bool { return t.Kind < twin.BoughLimit }

// Steps returns the most that a walk of it can take in one beat, or at least one more than is allowed.
func (t Tree) Steps() int {
	sum, most := 1, 0
	for _, child := range t.Children {
		steps := child.Steps() + 1
		sum, most = sum+steps, max(most, steps)
	}
	if t.IsComposite() && t.Kind&3 == twin.BoughAtRandom {
		sum = 1 + most*len(t.Children)
	}
	return min(sum, twin.TreeSteps+1)
}

// Transition leads from some states to one, when all of some facts hold and none of others.
type Transition struct {
	From         uint32 // a bit for each state
	To           uint32
	When, Unless FactSet
}

// Minds is the states and trees of all species, end to end.
type Minds struct {
	Instincts []twin.Instinct
	Urges     []twin.Urge
	Boughs    []twin.Bough
}

// Add appends a species, with a tree for each state. Of its transitions, the first that holds is taken.
func (m *Minds) Add(trees []Tree, transitions []Transition) {
	for state, tree := range trees {
		instinct := twin.Instinct{Root: uint32(len(m.Boughs)), FirstUrge: uint32(len(m.Urges))}
		m.Boughs = append(m.Boughs, twin.Bough{})
		m.plant(instinct.Root, instinct.Root, tree)
		for _, t := range transitions {
			if t.From>>state&1 != 0 && t.To != uint32(state) {
				m.Urges = append(m.Urges, twin.Urge{Heeded: (t.When | t.Unless).Words(), Wanted: t.When.Words(), To: [4]uint32{t.To}})
				instinct.Urges++
			}
		}
		if instinct.Urges == 0 {
			m.Urges = append(m.Urges, twin.Urge{Wanted: [2]uint32{1}}) // which never holds: the shader tries one at least
		}
		m.Instincts = append(m.Instincts, instinct)
	}
}

func (m *Minds) plant(node, parent uint32, t Tree) {
	first := uint32(len(m.Boughs))
	if t.IsComposite() {
		t.Amount = uint32(len(t.Children))
	}
	m.Boughs[node] = twin.Bough{Kind: t.Kind, Parent: parent, First: first, Amount: t.Amount, Needs: t.Needs, Act: t.Act, Until: t.Until.Words()}
	m.Boughs = append(m.Boughs, make([]twin.Bough, len(t.Children))...)
	for i, child := range t.Children {
		m.plant(first+uint32(i), node, child)
	}
}
