package workshop

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Source is the ranges that skills can be rolled from.
type Source struct {
	scenario *scenario.Scenario
	origins  []origin
	ranges   int // how many of those are; the rest are skills, which bring their seeds
	first    int // to begin with
}

// origin is a [skill_range.NAME] or a [skill.NAME], and the seed to begin with.
type origin struct {
	name string
	seed uint64
}

const usualSeed = 1

// BuiltIn returns the ranges that need no scenario.
func BuiltIn() *Source { return sourceOf(&scenario.Scenario{}) }

// Open takes the name of a built-in scenario, or a file: a scenario, or tables of skills alone, as the workshop saves.
func Open(nameOrPath string) (*Source, error) {
	s, err := scenario.Load(nameOrPath)
	if text := tablesIn(nameOrPath); err != nil && text != nil {
		s, err = parseTables(nameOrPath, text)
	}
	if err != nil {
		return nil, err
	}
	return sourceOf(s), nil
}

// tablesIn returns the text of a file that has skills or ranges, and does not claim to be a scenario.
func tablesIn(path string) []byte {
	const largest = 8 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil
	}
	text, err := os.ReadFile(path)
	// Decoding it would take time as the square of its keys.
	top, headed := map[string]bool{}, false
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		e := parser.Expression()
		if parts := e.Key(); parts.Next() && (!headed || e.Kind != unstable.KeyValue) {
			top[strings.ToLower(string(parts.Node().Data))] = true
		}
		headed = headed || e.Kind != unstable.KeyValue
	}
	if err != nil || parser.Error() != nil || top["version"] || !top["skill"] && !top["skill_range"] {
		return nil
	}
	return text
}

// parseTables makes them a scenario. Its faults keep the numbers of their lines.
func parseTables(path string, text []byte) (*scenario.Scenario, error) {
	s, err := scenario.Parse(path, fmt.Appendf(nil, "version = 1\n%s\n[map]\nsize = [10, 10]\n", text))
	faults := faultsOf(err)
	for i := range faults {
		faults[i].Line = max(faults[i].Line-1, 0)
	}
	return s, err
}

func sourceOf(s *scenario.Scenario) *Source {
	source := &Source{scenario: s}
	for _, name := range s.SkillRangeNames() {
		source.origins = append(source.origins, origin{name, usualSeed})
	}
	source.ranges = len(source.origins)
	for _, name := range s.SkillNames() { // ranges come before a skill of the same name
		if !slices.ContainsFunc(source.origins, func(o origin) bool { return strings.EqualFold(o.name, name) }) {
			source.origins = append(source.origins, origin{name, s.SkillsNamed(name)[0].Seed})
		}
	}
	if builtIn := len(new(scenario.Scenario).SkillRangeNames()); len(source.origins) > builtIn {
		source.first = builtIn
	}
	return source
}
