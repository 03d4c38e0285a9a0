package scenario

import (
	"fmt"
	"slices"
)

// origin is all that a scenario is made from, so that it can be read again. Copies of a scenario
// share one, which never changes once it has been read.
type origin struct {
	file     string // as faults name it
	title    string // the name of that file where it was first read, with no folder
	onDisk   bool   // the text came from file, which is then one of the scenario's Files
	text     []byte
	changes  []Change
	fresh    int // how many of those, at their end, the last call of With gave
	builtins *catalogues
	inputs   *inputs
	prints   fingerprints // of the scenario as it was read
}

// read makes the scenario. Any error is of type Faults.
func (o *origin) read() (*Scenario, error) {
	log := &faultLog{inputs: o.inputs}
	root := parseDocument(o.file, o.text, log)
	if root == nil {
		return nil, log.err()
	}
	document := setting{log: log, file: o.file, node: root}
	o.applyChanges(document)
	top, _ := document.section(slices.Concat(runKeys, tableKeys)...)
	applySkip(top)
	applyScale(top)
	s := readScenario(top, o.builtins)
	if err := log.err(); err != nil {
		return nil, err
	}
	if o.onDisk {
		s.Files = []string{o.file}
	}
	s.Files = append(s.Files, o.inputs.finish()...)
	s.origin, o.prints = o, fingerprintsOf(s)
	return s, nil
}

// freeFields are those that a program may set and still have the scenario packed or read again.
// They are carried as they are, but for Files and Warnings, which are no part of a battle.
var freeFields = []string{"Name", "Seed", "Ticks", "Cameras", "Files", "Warnings"}

// altered returns the fields that a program has set since the scenario was read. It refuses one
// that reading again would not bring back; deed is what then cannot be done, such as "packed".
func (s *Scenario) altered(deed string) ([]string, error) {
	refuse := func(cause string, args ...any) error {
		return Faults{{Source{File: s.Name}, "cannot be " + deed + ", since " + fmt.Sprintf(cause, args...)}}
	}
	if s.origin == nil {
		return nil, refuse("a program built it; write it as text, and read that with Parse")
	}
	fields := s.origin.prints.differences(fingerprintsOf(s))
	for _, field := range fields {
		if !slices.Contains(freeFields, field) {
			return nil, refuse("a program has changed its %s, which would be lost; make the change with With", field)
		}
	}
	return fields, nil
}
