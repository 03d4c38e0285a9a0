package manualtest

import (
	"regexp"
	"slices"
	"strings"
)

// Command is what stands on a line of a shell, or on one side of its &&.
type Command struct {
	Line   int
	Text   string
	Inline bool
	Calls  []Call // several in a pipe, a subshell or a substitution
	Plain  bool   // it is one call, and needs no shell
	Output string // all that the page says it prints, if it does
}

// Call is a program and its arguments, without their quotes.
type Call struct {
	Env   []string // the settings before it
	Words []string
}

// Commands returns, in order, every line of the page's sh blocks, and the inline code that calls one of
// some programs with an argument.
func (p Page) Commands(programs []string) (commands []Command) {
	for _, part := range p.Parts {
		if part.Language == "sh" {
			for i, line := range strings.Split(part.Text, "\n") {
				commands = append(commands, split(line, part.Line+i, false)...)
			}
		}
		if part.Label == "exact" && len(commands) > 0 {
			commands[len(commands)-1].Output = part.Text
		}
		for _, code := range part.Spans() {
			if found := split(code, part.Line, true); len(found) > 0 && found[0].callsOneOf(programs) {
				commands = append(commands, found...)
			}
		}
	}
	return commands
}

func (c Command) callsOneOf(programs []string) bool {
	words := c.Calls[0].Words
	return len(words) > 0 && slices.Contains(programs, words[0]) && (len(words) > 1 || !c.Plain)
}

var (
	token   = regexp.MustCompile(`#.*|&&|[();|<>&]|(?:'[^']*'|"[^"]*"|[^\s();|<>&'"])+`)
	quoted  = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	setting = regexp.MustCompile(`^\w+=`)
)

func split(line string, number int, inline bool) (commands []Command) {
	fresh := Command{Line: number, Inline: inline, Plain: true}
	command, call, start, redirects := fresh, Call{}, 0, false
	endCall := func() {
		if len(call.Env)+len(call.Words) > 0 {
			command.Calls, call = append(command.Calls, call), Call{}
		}
	}
	endCommand := func(end, next int) {
		if endCall(); len(command.Calls) > 0 {
			command.Text = strings.TrimSpace(line[start:end])
			commands = append(commands, command)
		}
		command, start = fresh, next
	}
	for _, at := range token.FindAllStringIndex(line, -1) {
		word := line[at[0]:at[1]]
		switch bare := quoted.ReplaceAllString(word, "$1$2"); {
		case word == "&&" || word[0] == '#':
			endCommand(at[0], at[1])
		case strings.Contains("();|<>&", word):
			endCall()
			command.Plain, redirects = false, word == ">" || word == "<"
		case redirects:
			redirects = false
		case len(call.Words) == 0 && setting.MatchString(word):
			call.Env = append(call.Env, bare)
		default:
			call.Words = append(call.Words, bare)
		}
	}
	endCommand(len(line), len(line))
	return commands
}
