package shaders

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

const rebuildAdvice = "to change both sides, run 'go generate ./shaders' in a clone and rebuild"

// checkTwins holds a user's files against what Go was compiled with. Go would misread a changed
// struct. It does not use every constant that it has, so a changed one may do no harm.
func checkTwins(user *overlay) (warnings []string, err error) {
	shared := slices.Concat(slices.Collect(maps.Values(expand.Twins))...)
	var failures []error
	for _, name := range user.names() {
		if !slices.Contains(shared, name) {
			continue
		}
		file := user.own[name]
		builtIn, _ := files.ReadFile(name)
		constants, records, _ := expand.Shared(string(builtIn)) // the twins were generated from it
		text := expand.Bare(string(file.data))
		for _, record := range records {
			if edited, err := expand.FindRecord(text, record.Name); err != nil || !slices.Equal(edited.Fields, record.Fields) {
				failures = append(failures, fmt.Errorf("%s: struct %s is shared with Go, and must keep its fields (%s); %s",
					file.path, record.Name, fieldsOf(record), rebuildAdvice))
			}
		}
		edited := expand.Constants(text)
		for _, constant := range constants {
			if !slices.Contains(edited, constant) {
				warnings = append(warnings, fmt.Sprintf("%s: %s was changed, but is still %s wherever Go uses it; %s",
					file.path, constant.Name, constant.Value, rebuildAdvice))
			}
		}
	}
	return warnings, errors.Join(failures...)
}

func fieldsOf(record expand.Record) string {
	fields := make([]string, len(record.Fields))
	for i, field := range record.Fields {
		fields[i] = field.Type + " " + field.Name
	}
	return strings.Join(fields, ", ")
}
