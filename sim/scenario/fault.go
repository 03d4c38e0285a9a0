package scenario

import (
	"fmt"
	"strings"
)

// Source is where in a user's file something was written.
type Source struct {
	File  string
	Line  int    // from 1; 0 when the whole file is meant
	Key   string // such as army.count; may be empty
	Value string // as written; may be empty
}

// Fault is one thing wrong with a user's file.
type Fault struct {
	Source
	Cause string
}

// Error returns "file:line: key = value: cause", less the parts that are not known.
func (f Fault) Error() string {
	var text strings.Builder
	text.WriteString(f.File)
	if f.Line > 0 {
		fmt.Fprintf(&text, ":%d", f.Line)
	}
	if f.Key != "" {
		text.WriteString(": " + f.Key)
		if f.Value != "" {
			text.WriteString(" = " + f.Value)
		}
	}
	return text.String() + ": " + f.Cause
}

// Faults is everything found wrong with a scenario and the files that it names.
type Faults []Fault

// Error lists the faults, one to a line.
func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}
