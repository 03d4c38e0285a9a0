package glsl

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	atomicPattern     = regexp.MustCompile(`\batomic\w+\(\s*$`)
	memberPattern     = regexp.MustCompile(`^\.\w+`)
	assignmentPattern = regexp.MustCompile(`^\s*(?:[-+*/%&|^]|<<|>>)?=[^=]`)
)

// Split returns source with a storage block cut into parts, one at each slot. All but the last must
// be given the same size. Each line keeps its number.
//
// GLSL lets no invocation pick a block of its own from an array, so each load, assignment and atomic
// becomes a choice among copies of itself. An element can no longer be an out argument, nor take ++.
func Split(source string, block Block, slots []int) string {
	declaration := regexp.MustCompile(`(?m)^layout\(std430, binding = \d+\) (?:\w+ )?buffer (\w+) \{ (\w+) ` + block.Name + `\[\]; \};`)
	m := declaration.FindStringSubmatchIndex(source)
	if m == nil {
		return source
	}
	s := splitter{name: block.Name, parts: len(slots), access: regexp.MustCompile(`(?:^|[^\w.])(` + block.Name + `)(\[|\.length\(\))`)}
	rest := s.rewrite(source[m[1]:])
	var head strings.Builder
	for part, slot := range slots {
		fmt.Fprintf(&head, "layout(std430, binding = %d) buffer %s_%d { %s %s[]; }; ", slot, source[m[2]:m[3]], part, source[m[4]:m[5]], s.part(part))
	}
	for site := range s.sites {
		fmt.Fprintf(&head, "uint %s; ", s.index(site))
	}
	return source[:m[0]] + head.String() + rest
}

// splitter rewrites the accesses to one buffer.
type splitter struct {
	name   string
	parts  int
	access *regexp.Regexp
	sites  int // so far
}

func (s *splitter) part(part int) string { return fmt.Sprintf("%s_part%d", s.name, part) }

// index names the variable that holds an access's index, which may have effects and so is worked out once.
func (s *splitter) index(site int) string { return fmt.Sprintf("%s_index%d", s.name, site) }

// before is the number of elements in so many whole parts.
func (s *splitter) before(parts int) string {
	return fmt.Sprintf("%du * uint(%s.length())", parts, s.part(0))
}

func (s *splitter) rewrite(code string) string {
	m := s.access.FindStringSubmatchIndex(code)
	if m == nil {
		return code
	}
	name, open := m[2], m[1]
	if code[m[4]] == '.' {
		return fmt.Sprintf("%s(int(%s) + %s.length())%s", code[:name], s.before(s.parts-1), s.part(s.parts-1), s.rewrite(code[open:]))
	}
	closed := min(endOf(code, open, "")+1, len(code))
	start, end := name, endOfMembers(code, closed)
	if atomic := atomicPattern.FindStringIndex(code[:name]); atomic != nil {
		start, end = atomic[0], min(endOf(code, end, "")+1, len(code))
	} else if assignmentPattern.MatchString(code[end:]) {
		end = endOf(code, end, ",;")
	}
	return code[:start] + s.choice(code[start:name], s.rewrite(code[open:closed-1]), s.rewrite(code[closed:end])) + s.rewrite(code[end:])
}

// choice returns an expression that does what before, the element and after do, in the part that holds the element.
func (s *splitter) choice(before, index, after string) string {
	at := s.index(s.sites)
	s.sites++
	text := fmt.Sprintf("(%s = uint(%s), ", at, index)
	for part := range s.parts {
		copied := fmt.Sprintf("(%s%s[%s - %s]%s)", before, s.part(part), at, s.before(part), after)
		if part == s.parts-1 {
			text += copied
		} else {
			text += fmt.Sprintf("%s < %s ? %s : ", at, s.before(part+1), oneLine(copied))
		}
	}
	return text + ")"
}

func oneLine(code string) string { return strings.ReplaceAll(code, "\n", " ") }

// endOfMembers skips the members and components that follow an element.
func endOfMembers(code string, at int) int {
	for {
		if member := memberPattern.FindString(code[at:]); member != "" {
			at += len(member)
		} else if strings.HasPrefix(code[at:], "[") {
			at = min(endOf(code, at+1, "")+1, len(code))
		} else {
			return at
		}
	}
}

// endOf finds the bracket that closes the one which from lies in, or else the first of some marks outside any others.
func endOf(code string, from int, marks string) int {
	depth := 0
	for i := from; i < len(code); i++ {
		switch c := code[i]; {
		case c == '(' || c == '[':
			depth++
		case depth == 0 && (c == ')' || c == ']' || strings.IndexByte(marks, c) >= 0):
			return i
		case c == ')' || c == ']':
			depth--
		}
	}
	return len(code)
}
