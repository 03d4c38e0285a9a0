package sandbox

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// mostKeys is how many may differ in a file that is opened. The decoder's time grows as their square.
const mostKeys = 10_000

// stray is the first use of a key that a document has no field for.
type stray struct {
	key  []string
	line int
}

// census finds a text's strays. The decoder's strict mode would too, but reads the whole text again for each use of one.
type census struct {
	text   []byte
	seen   map[string]bool // each key, with those above it
	strays []stray
}

// place is a table. Its type is nil within a stray, and within a field that takes anything.
type place struct {
	key []string
	of  reflect.Type
}

// straysIn reports false for a text with too many keys. It leaves faults of syntax to the decoder.
func straysIn(text []byte) ([]stray, bool) {
	c, top := census{text: text, seen: map[string]bool{}}, place{of: reflect.TypeFor[document]()}
	var parser unstable.Parser
	parser.Reset(text)
	for table := top; parser.NextExpression(); {
		if e := parser.Expression(); e.Kind == unstable.KeyValue {
			c.visit(table, e)
		} else {
			table = c.enter(top, e)
		}
	}
	return c.strays, len(c.seen) <= mostKeys
}

func (c *census) visit(at place, n *unstable.Node) {
	if n.Kind == unstable.KeyValue {
		at, n = c.enter(at, n), n.Value()
	}
	const deepest = 16 // no scenario's key has as many parts
	for inner := n.Children(); inner.Next() && len(at.key) < deepest && len(c.seen) <= mostKeys; {
		c.visit(at, inner.Node())
	}
}

// enter follows the dotted key of a header or a pair.
func (c *census) enter(at place, n *unstable.Node) place {
	at.key = slices.Clone(at.key)
	lacking, offset := false, uint32(0)
	for parts := n.Key(); parts.Next(); {
		part := string(parts.Node().Data)
		if at.key, offset = append(at.key, part), parts.Node().Raw.Offset; at.of != nil {
			var known bool
			at.of, known = tableUnder(at.of, part)
			lacking = !known
		}
	}
	if name := strings.Join(at.key, "."); !c.seen[name] && len(c.seen) <= mostKeys {
		if c.seen[name] = true; lacking {
			c.strays = append(c.strays, stray{at.key, 1 + bytes.Count(c.text[:offset], []byte("\n"))})
		}
	}
	return at
}

// tableUnder returns the type of the tables under a key, or nil if its field has none.
func tableUnder(table reflect.Type, key string) (inner reflect.Type, known bool) {
	for _, field := range reflect.VisibleFields(table) {
		if !field.IsExported() || !strings.EqualFold(cmp.Or(field.Tag.Get("toml"), field.Name), key) {
			continue
		}
		for inner = field.Type; inner.Kind() == reflect.Pointer || inner.Kind() == reflect.Slice; {
			inner = inner.Elem()
		}
		if inner.Kind() != reflect.Struct {
			inner = nil
		}
		return inner, true
	}
	return nil, false
}
