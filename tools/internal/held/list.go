// Package held describes, a line each, what users may rely on from release to release: the exported
// names, the flags and the fields of documents. Tests hold those lines against lists in files.
package held

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// List is a file of sorted lines, each "name: description".
type List string

func (l List) read() ([]string, error) {
	text, err := os.ReadFile(string(l))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

func byName(lines []string) map[string][]string {
	names := map[string][]string{}
	for _, line := range lines {
		names[nameOf(line)] = append(names[nameOf(line)], line)
	}
	return names
}

func nameOf(line string) string {
	name, _, _ := strings.Cut(line, ": ")
	return name
}

// Compare tells of each listed line that is not among the present ones, and returns those that are new.
// A line that has taken a listed one's place is not new.
func (l List) Compare(present []string) (broken, added []string, err error) {
	listed, err := l.read()
	was, now, changed := byName(listed), byName(present), map[string]bool{}
	for _, line := range listed {
		switch lines := now[nameOf(line)]; {
		case slices.Contains(lines, line):
		case len(lines) == 0:
			broken = append(broken, "gone  "+line)
		default:
			changed[nameOf(line)] = true
			broken = append(broken, fmt.Sprintf("was   %s\nis    %s", line, lines[0]))
		}
	}
	for _, line := range present {
		if name := nameOf(line); !changed[name] && !slices.Contains(was[name], line) {
			added = append(added, line)
		}
	}
	slices.Sort(added)
	return broken, slices.Compact(added), err
}

// Add puts lines in the file, and takes none out.
func (l List) Add(lines []string) error {
	listed, err := l.read()
	if err != nil {
		return err
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(listed, lines))))
	return os.WriteFile(string(l), []byte(strings.Join(all, "\n")+"\n"), 0o644)
}
