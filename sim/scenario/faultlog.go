package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// faultLog gathers faults. It keeps each file's earliest and only counts the rest, so that a
// million bad rows take no more memory than fifty.
type faultLog struct {
	files  map[string]*fileFaults
	inputs *inputs // the files that the scenario names
	total  int
	terse  bool // it tells no fault twice, for tables that are read for each of their heirs
}

type fileFaults struct {
	kept  Faults
	total int
}

func (l *faultLog) add(at Source, format string, args ...any) {
	if l.files == nil {
		l.files = map[string]*fileFaults{}
	}
	file := l.files[at.File]
	if file == nil {
		file = &fileFaults{}
		l.files[at.File] = file
	}
	l.total++
	file.total++
	if len(file.kept) == maxFaultsPerFile && at.Line >= file.kept[maxFaultsPerFile-1].Line {
		return
	}
	at.Key, at.Value = excerpt(at.Key), excerpt(at.Value)
	after, _ := slices.BinarySearchFunc(file.kept, at.Line+1, func(f Fault, line int) int { return cmp.Compare(f.Line, line) })
	fault := Fault{at, strings.Map(printable, fmt.Sprintf(format, args...))}
	if l.terse && slices.Contains(file.kept, fault) {
		file.total--
		return
	}
	file.kept = slices.Insert(file.kept, after, fault)
	file.kept = file.kept[:min(len(file.kept), maxFaultsPerFile)]
}

// flooded tells whether a further fault is so unlikely to be shown that it merits no costly hint.
func (l *faultLog) flooded() bool { return l.total > 4*maxFaultsPerFile }

// err returns the faults by file and line, or nil when there are none.
func (l *faultLog) err() error {
	if l.total == 0 {
		return nil
	}
	var all Faults
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		file := l.files[name]
		all = append(all, file.kept...)
		if more := file.total - len(file.kept); more > 0 {
			all = append(all, Fault{Source{File: name}, "and " + counted(more, "more fault")})
		}
	}
	return all
}

// excerpt makes a user's text fit on one line of a terminal.
func excerpt(text string) string {
	const longest = 80
	var short strings.Builder
	length := 0
	for _, character := range text {
		if length++; length > longest {
			return short.String() + "..."
		}
		short.WriteRune(printable(character))
	}
	return short.String()
}

func printable(character rune) rune {
	if unicode.IsControl(character) {
		return ' '
	}
	return character
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
