package scenario

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Change sets one value of a scenario, as if its file had said so.
type Change struct {
	// Key is dotted, such as army.west.count. An item of a list is chosen by its name, or else by its
	// position from 1, as in order.2.tick and map.size.1.
	Key string
	// Value is TOML, such as 1000 or [40, 60]. What is not, and opens no quote or bracket, is text.
	Value string
}

// With returns the scenario read again, with changes made in order after any that it has. It reads
// from the disk only a file that a change newly names, relative to the scenario's own, and for an
// unpacked scenario none. The Name is kept, and so are a Seed, Ticks and Cameras that a program has
// set, unless a change sets them; one that has set any other field is refused. So is a change that a
// later one in the same call undoes. Any error is of type Faults.
func (s *Scenario) With(changes ...Change) (*Scenario, error) {
	altered, err := s.altered("changed")
	if err != nil {
		return nil, err
	}
	o := *s.origin
	o.changes, o.inputs = slices.Concat(o.changes, changes), newInputs(o.inputs.kept, o.inputs.packed)
	if o.fresh = len(changes); len(o.changes) > maxChanges {
		return nil, Faults{{Source{File: o.file}, "a scenario may have at most " + counted(maxChanges, "change")}}
	}
	next, err := o.read()
	if err != nil {
		return nil, blameChanges(err, changes)
	}
	keeps := func(field, key string) bool {
		return slices.Contains(altered, field) && !slices.ContainsFunc(changes, func(c Change) bool { return fold(splitKey(c.Key)[0]) == key })
	}
	if next.Name = s.Name; keeps("Seed", "seed") {
		next.Seed = s.Seed
	}
	if keeps("Ticks", "ticks") {
		next.Ticks = s.Ticks
	}
	if keeps("Cameras", "camera") {
		next.Cameras = s.Cameras
		if err := next.checkCameras(); err != nil {
			return nil, blameChanges(Faults{{Source{File: o.file}, err.Error()}}, changes)
		}
	}
	return next, nil
}

// blameChanges names them in each fault that lies elsewhere, since the scenario had none without them.
func blameChanges(err error, changes []Change) error {
	var names []string
	for _, c := range changes {
		names = append(names, excerpt(c.Key)+" = "+excerpt(c.Value))
	}
	faults, _ := errors.AsType[Faults](err)
	for i, fault := range faults {
		if fault.Line > 0 || !slices.ContainsFunc(changes, func(c Change) bool { return excerpt(c.Key) == fault.Key }) {
			faults[i].Cause += " (with " + strings.Join(names, ", ") + ")"
		}
	}
	return faults
}

func (c *Change) source(file string) Source { return Source{File: file, Key: c.Key, Value: c.Value} }

// applyChanges makes them all in the scenario's document.
func (o *origin) applyChanges(document setting) {
	var values []*node
	for i := range o.changes {
		values = append(values, o.changes[i].apply(document, o.builtins))
	}
	// Keys that differ can name one place, as army.west.count and army.1.count do.
	for _, value := range values[len(values)-o.fresh:] {
		if value != nil && !document.node.holds(value) {
			document.log.add(value.change.source(o.file), "has no effect, since a later key sets the same value")
		}
	}
}

func (n *node) holds(value *node) bool {
	return n == value || slices.ContainsFunc(n.items, func(item *node) bool { return item.holds(value) })
}

// apply returns the value that it has put in the document, or logs why it cannot and returns nil.
func (c *Change) apply(document setting, builtins *catalogues) *node {
	value, cause := c.parseValue()
	if cause == "" {
		cause = placement{c, value, builtins}.place(document.node)
	}
	if cause != "" {
		document.log.add(c.source(document.file), "%s", cause)
		return nil
	}
	return value
}

// parseValue returns the value, or why there is none.
func (c *Change) parseValue() (value *node, cause string) {
	text := strings.TrimSpace(c.Value)
	switch {
	case len(c.Key)+len(c.Value) > maxChangeBytes:
		return nil, "a change may have at most " + counted(maxChangeBytes, "byte")
	case !utf8.ValidString(c.Key + c.Value):
		return nil, "is not valid UTF-8"
	case text == "":
		return nil, `has no value; empty text is written ""`
	}
	var log faultLog
	root := parseDocument("", []byte("value = "+text), &log)
	switch {
	case log.total == 0 && len(root.items) == 1 && !isCutShort(root.items[0], text):
		return root.items[0], ""
	case !strings.ContainsAny(text[:1], `"'[{`) && !strings.ContainsFunc(text, unicode.IsControl):
		return &node{kind: unstable.String, raw: text, text: text, literal: true}, ""
	case log.total == 0:
		return nil, "must be one value"
	}
	return nil, log.files[""].kept[0].Cause
}

// isCutShort tells whether a number or the like is only the start of the text, as in "1 # of 2".
func isCutShort(value *node, text string) bool {
	return value.raw != "" && value.kind != unstable.String && value.raw != text
}
