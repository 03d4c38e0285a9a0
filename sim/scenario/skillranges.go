package scenario

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	rangesKey     = "skill_range"
	defaultRanges = "random"
)

// skillKeysUnder returns the keys of a table of ranges, for "", or of one within it, for such as "look.".
func skillKeysUnder(prefix string) (keys []string) {
	for _, f := range skillFields {
		if rest, within := strings.CutPrefix(f.key, prefix); within {
			if key, _, _ := strings.Cut(rest, "."); !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	if prefix == "" {
		keys = append(keys, statsKey, extraStatsKey, extrasKey)
	}
	return keys
}

// rangeList holds the ranges that a scenario may use.
type rangeList struct {
	*directory
	list []*SkillRanges
}

// readRanges returns the built-in ranges with a scenario's changes, and then its own. Those that are
// built on a changed one take its changes too.
func readRanges(declared setting, builtins *catalogues) *rangeList {
	l := &rangeList{directory: newDirectory("skill range")}
	l.partial = declared.given() && !declared.is(unstable.Table, "one table for each, headed ["+rangesKey+".NAME]")
	own := map[string]setting{}
	if l.partial {
		declared.node = nil
	}
	for _, value := range namedTables(declared) {
		own[fold(value.node.key)] = value
	}
	for _, value := range namedTables(builtins.skillRanges(declared.log)) {
		l.declareRanges(value)
		if change, changed := own[value.node.key]; changed {
			l.declareRanges(change)
			delete(own, value.node.key)
		}
	}
	for _, value := range namedTables(declared) {
		if _, fresh := own[fold(value.node.key)]; fresh {
			l.declareRanges(value)
		}
	}
	return l
}

func (l *rangeList) declareRanges(value setting) {
	name := strings.TrimSpace(value.node.key)
	table, _ := value.section(append(skillKeysUnder(""), baseKey)...)
	entry, known := l.entries[fold(name)]
	ranges := l.baseOf(table, entry.index).with(table)
	if ranges.name = name; known {
		l.list[entry.index] = ranges
		return
	}
	l.add(name, len(l.list), value.node.line)
	l.list = append(l.list, ranges)
}

// baseOf returns the ranges that a table names, or else those at an index.
func (l *rangeList) baseOf(table section, index int) *SkillRanges {
	if named, found := l.find(table.get(baseKey)); found {
		index = named
	}
	if len(l.list) == 0 {
		return narrowestRanges()
	}
	return l.list[index]
}

// narrowestRanges lie under the first that are built in. They serve a parameter that is newer than a packed scenario.
func narrowestRanges() *SkillRanges {
	r := &SkillRanges{stats: 1 << Health}
	for _, f := range skillFields {
		r.spans = append(r.spans, span{least: f.least, most: f.least, words: []milli{0}})
	}
	return r
}

// with returns the ranges under the keys of a table.
func (r *SkillRanges) with(table section) *SkillRanges {
	next := *r
	next.spans = slices.Clone(r.spans)
	next.readSpans(table, "")
	stats, extraStats, extras := table.get(statsKey), table.get(extraStatsKey), table.get(extrasKey)
	faults := table.log.total
	if stats.given() {
		// A list of stats by itself says all that a skill changes.
		if next.stats = stats.bits("stat", statNames); !extraStats.given() && !extras.given() {
			next.extras = [2]int32{}
		}
	}
	if extraStats.given() {
		if next.extraStats = extraStats.bits("stat", statNames); next.extras[1] == 0 {
			next.extras = [2]int32{1, 1}
		}
	}
	if extras.given() {
		next.extras = extras.wholeBounds(0, len(statNames))
	}
	if next.stats == 0 && (next.extraStats == 0 || next.extras[0] == 0) {
		if table.log.total == faults {
			lineage{tables: []section{table}}.blame("a skill must change some stat: name one in stats, or draw at least one from extra_stats", statsKey, extrasKey, extraStatsKey)
		}
		next.stats = 1 << Health
	}
	return &next
}

func (r *SkillRanges) readSpans(table section, prefix string) {
	for _, key := range skillKeysUnder(prefix) {
		value := table.get(key)
		if !value.readable() || prefix == "" && slices.Contains([]string{statsKey, extraStatsKey, extrasKey}, key) {
			continue
		}
		if i := slices.IndexFunc(skillFields, func(f skillField) bool { return f.key == prefix+key }); i >= 0 {
			r.spans[i] = skillFields[i].readSpan(value)
		} else if inner, ok := value.section(skillKeysUnder(prefix + key + ".")...); ok {
			r.readSpans(inner, prefix+key+".")
		}
	}
}

// readSpan gives one that can be drawn from, even after a fault.
func (f skillField) readSpan(value setting) (s span) {
	switch {
	case f.kind == WordParameter:
		items := value.words()
		if items != nil && len(items) == 0 {
			value.fail("is empty; it must have a word to draw, such as %q", f.words[0])
		}
		for _, item := range items {
			if index, ok := item.choice(f.key[strings.LastIndex(f.key, ".")+1:], f.words); ok {
				s.words = append(s.words, milli(index))
			}
		}
		if s.words == nil {
			s.words = []milli{0}
		}
	case f.kind == FlagParameter && value.node.kind == unstable.Bool:
		if value.isTrue() {
			s.least = one
		}
	case f.kind == FlagParameter && (value.node.kind == unstable.Integer || value.node.kind == unstable.Float):
		s.least, _ = value.number(0, one, "(a chance)")
	case f.kind == FlagParameter:
		value.fail("must be true, false, or a chance from 0 to 1")
	case f.step == one:
		pair := value.wholeBounds(int(f.least/one), int(f.most/one))
		s.least, s.most = milli(pair[0])*one, milli(pair[1])*one
	default:
		pair := value.bounds(f.least, f.most, f.unit)
		s.least, s.most = pair[0], pair[1]
	}
	return s
}
