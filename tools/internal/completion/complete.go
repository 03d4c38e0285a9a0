package completion

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Complete returns what may finish the last of the words after the program's name. For --flag=value, it
// finishes the value alone. offerOf knows the values of a flag or an argument.
func Complete(root *kong.Node, words []string, offerOf func(*kong.Value) Offer) Offer {
	at, typed := place{command: root}, ""
	if last := len(words) - 1; last >= 0 {
		words, typed = words[:last], words[last]
	}
	for _, word := range words {
		at.pass(word)
	}
	if name, value, joined := strings.Cut(typed, "="); joined && at.takesFlag(typed) {
		if at.awaited, typed = at.flag(name), value; at.awaited == nil {
			return Offer{}.finishing("", "")
		}
	}
	var offer Offer
	settled := ""
	switch argument := at.argument(); {
	case at.awaited != nil:
		if offer = offerOf(at.awaited.Value); at.awaited.IsSlice() {
			item := strings.LastIndexByte(typed, ',') + 1
			settled, typed = typed[:item], typed[item:]
		}
	case at.takesFlag(typed):
		offer = at.flags()
	case argument != nil:
		offer = offerOf(argument)
	case len(at.command.Children) > 0:
		offer = at.commands()
	default:
		offer = at.flags()
	}
	return offer.finishing(settled, typed)
}

// place is how far a command line has come. The parser cannot say, as it gives up at the first fault.
type place struct {
	command   *kong.Node
	arguments int        // so far
	awaited   *kong.Flag // whose value comes next
	literal   bool       // a -- has ended the flags
}

func (p *place) pass(word string) {
	switch {
	case p.awaited != nil:
		p.awaited = nil
	case word == "--" && !p.literal:
		p.literal = true
	case p.takesFlag(word):
		if flag := p.flag(word); flag != nil && !flag.IsBool() {
			p.awaited = flag
		}
	default:
		if i := slices.IndexFunc(p.command.Children, func(n *kong.Node) bool { return n.Name == word }); i >= 0 {
			p.command = p.command.Children[i]
		} else {
			p.arguments++
		}
	}
}

func (p *place) takesFlag(word string) bool {
	return p.awaited == nil && !p.literal && strings.HasPrefix(word, "-")
}

func (p *place) flag(name string) *kong.Flag {
	for _, flag := range slices.Concat(p.command.AllFlags(false)...) {
		if "--"+flag.Name == name {
			return flag
		}
	}
	return nil
}

// argument returns the one that comes next, or nil.
func (p *place) argument() *kong.Value {
	for i, argument := range p.command.Positional {
		if i == p.arguments || argument.IsSlice() {
			return argument
		}
	}
	return nil
}

func (p *place) flags() (o Offer) {
	for _, flag := range slices.Concat(p.command.AllFlags(true)...) {
		o.Words = append(o.Words, Word{"--" + flag.Name, flag.Help})
	}
	return o
}

func (p *place) commands() (o Offer) {
	for _, command := range p.command.Children {
		if !command.Hidden && p.arguments == 0 {
			o.Words = append(o.Words, Word{command.Name, command.Help})
		}
	}
	return o
}
