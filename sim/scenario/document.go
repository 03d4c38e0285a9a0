package scenario

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// node is a TOML value with the line where it was written. Decoding into structs would lose the
// lines, and stop at the first wrong type.
type node struct {
	// kind is Table for any table, and Array for any list. It is Invalid for a value that has
	// been reported already and is to be passed over in silence.
	kind    unstable.Kind
	key     string // in its table, as written
	line    int
	raw     string           // a scalar as written
	text    string           // a scalar without its quotes and escapes
	items   []*node          // of a list or a table, in the file's order
	byKey   map[string]*node // a table's items, by folded key
	headed  bool             // opened by a [header] or a [[header]] of its own
	literal bool             // written whole after an equals sign
	change  *Change          // that made it; nil for what the file says
}

func (n *node) put(item *node) *node {
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
	n.byKey[fold(item.key)] = item
	n.items = append(n.items, item)
	return item
}

// written returns the value for a message: a scalar, or the start of a list. A table has none.
func (n *node) written() string {
	if n.kind != unstable.Array || n.headed {
		return n.raw
	}
	const mostItems = 8
	var items []string
	for _, item := range n.items[:min(len(n.items), mostItems)] {
		switch item.kind {
		case unstable.Array:
			items = append(items, "[...]")
		case unstable.Table:
			items = append(items, "{...}")
		default:
			items = append(items, item.raw)
		}
	}
	if len(n.items) > mostItems {
		items = append(items, "...")
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// document builds the tree of a TOML file.
type document struct {
	file       string
	log        *faultLog
	text       []byte
	lineStarts []int
	parser     unstable.Parser
	offset     int // of the parser's input in text
	lastLine   int // the last line that has been dealt with
	root       *node
	table      *node  // the one that takes the keys being read
	path       string // its name
}

// parseDocument returns the top table, or nil when the syntax is too broken to say what was meant.
func parseDocument(file string, text []byte, log *faultLog) *node {
	if marks := marksIn(text); marks > maxMarks {
		log.add(Source{File: file}, "has %d commas, equals signs and opening brackets, and may have at most %d; units go in a roster, and ground in a map or a mask", marks, maxMarks)
		return nil
	}
	text = asUTF8(text)
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	d := document{file: file, log: log, text: text, lineStarts: []int{0}, root: &node{kind: unstable.Table, line: 1}}
	for i, c := range text {
		if c == '\n' {
			d.lineStarts = append(d.lineStarts, i+1)
		}
	}
	d.table = d.root
	for {
		d.parser.Reset(text[d.offset:])
		for d.parser.NextExpression() {
			d.addExpression(d.parser.Expression())
		}
		if d.parser.Error() == nil {
			return d.root
		}
		if !d.skipSyntaxError() {
			return nil
		}
	}
}

// marksIn counts about one for each value, which takes two bytes in a file and a hundred times that once parsed.
func marksIn(text []byte) (marks int) {
	for _, mark := range []string{",", "=", "[", "{"} {
		marks += bytes.Count(text, []byte(mark))
	}
	return marks
}

// lineAt returns the line of an offset in the parser's input.
func (d *document) lineAt(offset uint32) int {
	line, _ := slices.BinarySearch(d.lineStarts, d.offset+int(offset)+1)
	return line
}

func (d *document) addExpression(expression *unstable.Node) {
	if expression.Kind == unstable.KeyValue {
		d.addPair(d.table, d.path, expression)
		d.lastLine = d.lineAt(expression.Raw.Offset + expression.Raw.Length)
		return
	}
	keys, line := d.keys(expression)
	d.lastLine, d.path = line, strings.Join(keys, ".")
	// Under a refused header, keys go to a table that is no part of the tree.
	d.table = &node{kind: unstable.Table, key: keys[len(keys)-1], line: line, headed: true}
	at := Source{File: d.file, Line: line, Key: d.path}
	parent := d.descend(d.root, keys, at)
	if parent == nil {
		return
	}
	listed := expression.Kind == unstable.ArrayTable
	switch earlier := parent.byKey[fold(d.table.key)]; {
	case earlier == nil && listed:
		parent.put(&node{kind: unstable.Array, key: d.table.key, line: line, headed: true, items: []*node{d.table}})
	case earlier == nil:
		parent.put(d.table)
	case listed && earlier.kind == unstable.Array && earlier.headed:
		earlier.items = append(earlier.items, d.table)
	case !listed && earlier.kind == unstable.Table && !earlier.headed && !earlier.literal:
		earlier.headed, d.table = true, earlier
	default:
		d.repeated(at, earlier)
	}
}

func (d *document) repeated(at Source, earlier *node) {
	d.log.add(at, "is already given on line %d", earlier.line)
}

// keys returns the parts of a dotted key.
func (d *document) keys(expression *unstable.Node) (keys []string, line int) {
	for parts := expression.Key(); parts.Next(); {
		keys = append(keys, string(parts.Node().Data))
		line = d.lineAt(parts.Node().Raw.Offset)
	}
	return keys, line
}

// descend returns the table that holds the last of keys, or nil after a fault.
func (d *document) descend(table *node, keys []string, at Source) *node {
	const deepest = 8
	if len(keys) > deepest {
		d.log.add(at, "has more parts than any key of a scenario")
		return nil
	}
	for _, key := range keys[:len(keys)-1] {
		switch inner := table.byKey[fold(key)]; {
		case inner == nil:
			table = table.put(&node{kind: unstable.Table, key: key, line: at.Line})
		case inner.kind == unstable.Table && !inner.literal:
			table = inner
		case inner.kind == unstable.Array && inner.headed:
			table = inner.items[len(inner.items)-1]
		default:
			d.log.add(at, "%s is already given on line %d", excerpt(key), inner.line)
			return nil
		}
	}
	return table
}

func (d *document) addPair(table *node, path string, pair *unstable.Node) {
	keys, line := d.keys(pair)
	path = joinKeys(path, strings.Join(keys, "."))
	value := d.value(pair.Value(), path, line)
	value.key, value.line = keys[len(keys)-1], line
	at := Source{File: d.file, Line: line, Key: path}
	if table = d.descend(table, keys, at); table == nil {
		return
	}
	if earlier := table.byKey[fold(value.key)]; earlier != nil {
		at.Value = value.written()
		d.repeated(at, earlier)
		return
	}
	table.put(value)
}

// value copies a parsed value. The parser gives lists no position, so one is on the line of its
// first item, or failing that on the line given.
func (d *document) value(parsed *unstable.Node, path string, line int) *node {
	value := &node{kind: parsed.Kind, line: line, literal: true}
	switch parsed.Kind {
	case unstable.Array:
		for items := parsed.Children(); items.Next(); {
			value.items = append(value.items, d.value(items.Node(), path, line))
			value.line = value.items[0].line
		}
	case unstable.InlineTable:
		value.kind, value.line = unstable.Table, d.lineAt(parsed.Raw.Offset)
		for pairs := parsed.Children(); pairs.Next(); {
			d.addPair(value, path, pairs.Node())
		}
	default:
		value.line = d.lineAt(parsed.Raw.Offset)
		value.raw, value.text = string(d.parser.Raw(parsed.Raw)), string(parsed.Data)
	}
	return value
}

func joinKeys(path, key string) string {
	if path == "" {
		return key
	}
	return excerpt(path) + "." + key
}
