package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// givenFlags are the flags that the user typed, which their values cannot tell from defaults.
type givenFlags []string

func flagsOf(line *kong.Context) (given givenFlags) {
	for _, step := range line.Path {
		if step.Flag != nil {
			given = append(given, "--"+step.Flag.Name)
		}
	}
	return given
}

// hasArgument reports whether the user typed one, which its value cannot tell from its default.
func hasArgument(line *kong.Context) bool {
	return slices.ContainsFunc(line.Path, func(step *kong.Path) bool { return step.Positional != nil })
}

func (g givenFlags) has(flag string) bool { return slices.Contains(g, flag) }

// onlyWith refuses flags that have no effect without one of some others.
func (g givenFlags) onlyWith(others []string, flags ...string) error {
	var failures []error
	for _, flag := range flags {
		if g.has(flag) && !slices.ContainsFunc(others, g.has) {
			failures = append(failures, misuse.Error{Cause: fmt.Errorf("%s does nothing without %s", flag, strings.Join(others, " or "))})
		}
	}
	return errors.Join(failures...)
}

// idleSize warns of a --size with none of the outputs that it affects. It is not refused, as
// scripts pass it whether or not they ask for a picture.
func (g givenFlags) idleSize(outputs ...string) []string {
	if err := g.onlyWith(outputs, "--size"); err != nil {
		return []string{err.Error()}
	}
	return nil
}

func (g givenFlags) notBoth(one, other string) error {
	if g.has(one) && g.has(other) {
		return misuse.Error{Cause: fmt.Errorf("%s and %s cannot be used together", one, other)}
	}
	return nil
}
