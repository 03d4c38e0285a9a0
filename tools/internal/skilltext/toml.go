// Package skilltext puts a skill into words, and into TOML.
package skilltext

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

var builtinRanges = sync.OnceValue(new(scenario.Scenario).SkillRangeNames)

// TOML returns a [skill.NAME] table with everything pinned, which any scenario reads as the same skill.
// It names its base only if that is built in. A pin, whose value must be TOML, takes the place of the key's own value.
func TOML(name string, s *scenario.Skill, pins ...scenario.Change) string {
	var table strings.Builder
	write := func(key, value string) {
		for _, pin := range pins {
			if pin.Key == key {
				value = pin.Value
			}
		}
		fmt.Fprintf(&table, "%s = %s\n", key, value)
	}
	fmt.Fprintf(&table, "[skill.%s]\n", keyOf(name))
	write("title", console.TOMLString(s.Title))
	if slices.Contains(builtinRanges(), s.Base) {
		write("base", console.TOMLString(s.Base))
	}
	write("seed", strconv.FormatUint(s.Seed, 10))
	stats := make([]string, len(s.Changes))
	for i, change := range s.Changes {
		stats[i] = console.TOMLString(change.Stat.String())
	}
	write("stats", "["+strings.Join(stats, ", ")+"]")
	for _, p := range s.Parameters() {
		write(p.Key, p.Text)
	}
	return table.String()
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func keyOf(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return console.TOMLString(name)
}
