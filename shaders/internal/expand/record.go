package expand

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Record is a GLSL struct with no padding, so that it is the same in std140, std430 and Go.
type Record struct {
	Name   string
	Fields []Field
	Words  int
}

// Field is a member of a Record.
type Field struct {
	Name, Type string
	Scalar     string // int, uint or float
	Words      int
}

var (
	typePattern   = regexp.MustCompile(`^(?:(int|uint|float)|([iu]?)vec([24]))$`)
	fieldPattern  = regexp.MustCompile(`^(\w+)\s+(\w+)$`)
	structPattern = regexp.MustCompile(`struct\s+(\w+)\s*\{([^}]*)\}`)
	scalars       = map[string]string{"i": "int", "u": "uint", "": "float"}
)

func basicField(name, kind string) (Field, bool) {
	m := typePattern.FindStringSubmatch(kind)
	if m == nil {
		return Field{}, false
	}
	if m[1] != "" {
		return Field{Name: name, Type: kind, Scalar: kind, Words: 1}, true
	}
	words, _ := strconv.Atoi(m[3])
	return Field{Name: name, Type: kind, Scalar: scalars[m[2]], Words: words}, true
}

// FindRecord reads the struct of that name from GLSL with no comments.
func FindRecord(text, name string) (Record, error) {
	for found := true; found; {
		_, text, found = strings.Cut(text, "struct")
		if head, rest, _ := strings.Cut(text, "{"); strings.TrimSpace(head) == name {
			body, _, _ := strings.Cut(rest, "}")
			return readRecord(name, body)
		}
	}
	return Record{}, fmt.Errorf("there is no struct %s", name)
}

func readRecord(name, body string) (Record, error) {
	record, widest := Record{Name: name}, 1
	for text := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(body), ";"), ";") {
		m := fieldPattern.FindStringSubmatch(strings.TrimSpace(text))
		if m == nil {
			return Record{}, fmt.Errorf("struct %s: %q is not one field", name, strings.TrimSpace(text)+";")
		}
		field, ok := basicField(m[2], m[1])
		if !ok {
			return Record{}, fmt.Errorf("struct %s: %s is not a scalar or a vector of 2 or 4", name, m[1])
		}
		if record.Words%field.Words != 0 {
			return Record{}, fmt.Errorf("struct %s has padding before %s", name, field.Name)
		}
		record.Fields = append(record.Fields, field)
		record.Words += field.Words
		widest = max(widest, field.Words)
	}
	if record.Words%widest != 0 {
		return Record{}, fmt.Errorf("struct %s has padding at its end", name)
	}
	return record, nil
}
