package scenario

import (
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// leafWords returns those that a leaf can begin with.
func leafWords() []string {
	words := []string{"not", "chance"}
	for _, verb := range ecology.Verbs {
		words = append(words, verb.Name)
	}
	return append(words, ecology.Facts...)
}

// leafText is the words of a leaf that have yet to be read.
type leafText struct {
	setting
	rest   []string
	faulty bool
}

func (p *leafText) next() (word string) {
	if len(p.rest) > 0 {
		word, p.rest = p.rest[0], p.rest[1:]
	}
	return word
}

func (p *leafText) takes(word string) bool {
	if len(p.rest) == 0 || p.rest[0] != word {
		return false
	}
	return p.next() == word
}

// refuse tells only the first fault.
func (p *leafText) refuse(format string, args ...any) {
	if !p.faulty {
		p.fail(format, args...)
	}
	p.faulty = true
}

func (p *leafText) choose(noun, after string, names []string) int {
	word := p.next()
	index := slices.Index(names, word)
	if word == "" {
		p.refuse("%s must be followed by a %s%s", after, noun, choices(names))
	} else if index < 0 {
		p.refuse("unknown %s %q after %s%s", noun, excerpt(word), after, hint(word, names))
	}
	return max(index, 0)
}

func (p *leafText) amount(after string, least, most milli) milli {
	number, ok := parseDecimal([]byte(p.next()))
	if !ok || number.value < least || number.value > most {
		p.refuse("%s must be followed by a number from %v to %v", after, least, most)
		return least
	}
	return number.value
}

// readLeaf reads a named tree, a fact, "not FACT", "chance SHARE", or "VERB [THING] [for SECONDS] [until FACT [or FACT]...]".
func (g *grove) readLeaf(value setting) grownTree {
	p := &leafText{setting: value, rest: strings.Fields(fold(value.node.text))}
	first, tree := p.next(), standStill
	verb := slices.IndexFunc(ecology.Verbs, func(v ecology.Verb) bool { return v.Name == first })
	switch _, named := g.named[first]; {
	case named:
		tree = g.readNamed(first, value)
	case verb >= 0:
		tree.Tree = p.readAct(ecology.Verbs[verb])
	case slices.Contains(ecology.Facts, first):
		tree.Needs = uint32(slices.Index(ecology.Facts, first))
	case first == "not":
		tree.Needs = uint32(p.choose("fact", first, ecology.Facts))
		tree = grafted(ecology.Tree{Kind: twin.BoughInvert}, tree)
	case first == "chance":
		tree.Tree = ecology.Tree{Kind: twin.BoughChance, Amount: uint32(p.amount(first, 0, one) * twin.Certain / one)}
	case p.log.flooded():
		p.refuse("unknown act, fact or tree %q", excerpt(first))
	default:
		p.refuse("unknown act, fact or tree %q%s", excerpt(first), hint(first, slices.Concat(leafWords(), g.treeNames)))
	}
	if len(p.rest) > 0 {
		p.refuse("%q has no place after %s; only an act can go on, with its thing if it takes one, for SECONDS, and until FACT", excerpt(p.rest[0]), first)
	}
	return tree
}

func (p *leafText) readAct(verb ecology.Verb) ecology.Tree {
	thing := verb.Things[0]
	if len(verb.Things) > 1 {
		names := make([]string, len(verb.Things))
		for i, t := range verb.Things {
			names[i] = ecology.Things[t]
		}
		thing = verb.Things[p.choose("thing", verb.Name, names)]
	} else if thing != twin.TheLure {
		p.takes(ecology.Things[thing]) // as in "eat food"
	}
	act := verb.Act(thing)
	if p.takes("for") {
		act.Amount = beatsIn(p.amount("for", one/5, longestAct))
	}
	for word := "until"; p.takes(word); word = "or" {
		act.Until |= 1 << p.choose("fact", word, ecology.Facts)
	}
	return act
}
