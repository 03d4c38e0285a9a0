package sandbox

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// lore is a scenario's skills and its own types, which go with them. The sandbox cannot change
// them, so it keeps them as they were written. It never changes, so things share one.
type lore struct {
	keys, tables []string // lines that come before any table, and the rest
	types        map[string]*scenario.UnitType
	units        []string // of those, the ones that are no buildings and not built in
}

var loreKeys = []string{"skill", "skill_range", "unit", "max_spells", "max_effects"}

// loreOf returns nil if a scenario has no skills, or if they need more than the sandbox holds, such as a technology or a model's file.
func loreOf(text []byte) *lore {
	var written struct {
		Skill      map[string]struct{}
		SkillRange map[string]struct{} `toml:"skill_range"`
		Unit       map[string]struct{}
	}
	if toml.Unmarshal(text, &written) != nil || written.Skill == nil && written.SkillRange == nil {
		return nil
	}
	l := &lore{types: map[string]*scenario.UnitType{}}
	l.cut(text)
	d := &draft{}
	d.line("version = 1")
	d.lore(l)
	d.line("[map]\nsize = [64000, 100]\n[[nation]]\nname = 'n'")
	bare, err := scenario.Parse(unwritten, d.text)
	if err != nil {
		return nil
	}
	for i, name := range slices.Sorted(maps.Keys(written.Unit)) {
		if !isBuilding(bare, name) {
			d.line("[[army]]\nname = '%d'\nnation = 'n'\nunit = %s\ncount = 1\nat = [%d, 50]", i, console.TOMLString(name), 50*(i+1))
		}
	}
	s, err := scenario.Parse(unwritten, d.text)
	if err != nil || slices.ContainsFunc(s.Types, func(t scenario.UnitType) bool { return !t.Look.BuiltIn }) {
		return nil
	}
	for _, t := range s.Types {
		name := folded(t.Name)
		if l.types[name] = &t; builtIn().types[name] == nil {
			l.units = append(l.units, name)
		}
	}
	return l
}

// cut keeps the lines of its keys and tables. The order of those decides which skill is which, so they are not decoded and written anew.
func (l *lore) cut(text []byte) {
	var into *[]string // nil while the lines are another's
	start, headed, within := 0, false, false
	reach := func(offset int) {
		end := bytes.LastIndexByte(text[:offset], '\n') + 1
		if into != nil {
			*into = append(*into, strings.Split(strings.ReplaceAll(strings.TrimSpace(string(text[start:end])), "\r\n", "\n"), "\n")...)
		}
		start, into = end, nil
	}
	text = append(slices.Clip(text), '\n')
	parser := unstable.Parser{KeepComments: true}
	for parser.Reset(text); parser.NextExpression(); {
		e := parser.Expression()
		if e.Kind == unstable.Comment {
			reach(int(e.Raw.Offset))
			continue
		}
		keys := e.Key()
		keys.Next()
		reach(int(keys.Node().Raw.Offset))
		ours := slices.Contains(loreKeys, folded(string(keys.Node().Data)))
		if e.Kind != unstable.KeyValue {
			if headed, within = true, ours; ours {
				l.tables = append(l.tables, "")
			}
		}
		if within {
			into = &l.tables
		} else if ours && !headed {
			into = &l.keys
		}
	}
	reach(len(text))
}

// holds reports whether a key that the document lacks is among those that it keeps.
func (l *lore) holds(key []string) bool { return l != nil && slices.Contains(loreKeys, folded(key[0])) }

// unitNames returns those that an army may have.
func (l *lore) unitNames() []string {
	if l == nil {
		return builtIn().units
	}
	return slices.Concat(builtIn().units, l.units)
}

func (l *lore) typeNamed(name string) *scenario.UnitType {
	if l != nil && l.types[name] != nil {
		return l.types[name]
	}
	return builtIn().types[name]
}

func (d *draft) lore(l *lore) {
	if l != nil {
		for _, line := range slices.Concat(l.keys, l.tables) {
			d.line("%s", line)
		}
	}
}
