package scenario

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// ParameterKind is the sort of value that a skill's parameter has.
type ParameterKind uint8

// The kinds. In ranges, a number may be a least and a most, a word a list to draw from, and a flag a chance.
const (
	NumberParameter ParameterKind = iota
	WordParameter
	FlagParameter
)

// skillField is a parameter that is drawn for a skill. A word is kept as its place in the list, and a flag as 0 or 1.
type skillField struct {
	key         string
	kind        ParameterKind
	unit        string
	least, most milli
	step        milli // between the values that can be drawn; with one, only whole numbers are allowed
	words       []string
	set         func(*Skill, milli)
	matters     func(*Skill) bool // nil if it always does
}

func measure(key, unit string, least, most, step milli, set func(*Skill, milli)) skillField {
	return skillField{key: key, unit: unit, least: least, most: most, step: step, set: set}
}

func countOf(key string, least, most milli, into func(*Skill) *int) skillField {
	return measure(key, "", least*one, most*one, one, func(s *Skill, v milli) { *into(s) = int(v / one) })
}

func lengthOf(key, unit string, least, most milli, into func(*Skill) *navmesh.Length) skillField {
	return measure(key, unit, least, most, one/10, func(s *Skill, v milli) { *into(s) = v.length() })
}

func wordOf(key string, words []string, set func(*Skill, milli)) skillField {
	return skillField{key: key, kind: WordParameter, words: words, set: set}
}

func flagOf(key string, into func(*Skill) *bool) skillField {
	return skillField{key: key, kind: FlagParameter, set: func(s *Skill, v milli) { *into(s) = v != 0 }}
}

func (f skillField) when(matters func(*Skill) bool) skillField {
	f.matters = matters
	return f
}

// The limits that the device's passes rely on.
const (
	mostSkillRange = 60 * one
	mostTargets    = 8
	mostSplits     = 8
	mostRecasts    = 8
	mostIterations = 20
)

const (
	statsKey      = "stats"
	extraStatsKey = "extra_stats"
	extrasKey     = "extras"
	amountTable   = "amount."
)

var skillFields = slices.Concat(castingFields, amountFields(), skillLookFields)

func sways(s *Skill) bool { return s.Trail == Sinusoidal }

var castingFields = []skillField{
	wordOf("targeting", targetingNames, func(s *Skill, v milli) { s.Targeting = Targeting(v) }),
	wordOf("trail", trailNames, func(s *Skill, v milli) { s.Trail = Trail(v) }),
	wordOf("scope", scopeNames, func(s *Skill, v milli) { s.Scope = Scope(v) }),
	countOf("targets", 2, mostTargets, func(s *Skill) *int { return &s.targets }).when(func(s *Skill) bool { return s.MostTargets() > 1 }),
	flagOf("centred", func(s *Skill) *bool { return &s.centred }).when(func(s *Skill) bool { return s.Targeting == AreaTarget }),
	flagOf("auto", func(s *Skill) *bool { return &s.Auto }),
	lengthOf("range", "m", 2*one, mostSkillRange, func(s *Skill) *navmesh.Length { return &s.Range }).
		when(func(s *Skill) bool { return !s.RoundCaster() || s.Recasts > 0 }),
	lengthOf("area", "m", one/2, 15*one, func(s *Skill) *navmesh.Length { return &s.Area }).when((*Skill).hasArea),
	lengthOf("width", "m", one/5, 12*one, func(s *Skill) *navmesh.Length { return &s.Width }).when(func(s *Skill) bool { return s.Targeting == VectorTarget }),
	lengthOf("height", "m", 0, 30*one, func(s *Skill) *navmesh.Length { return &s.Height }),
	lengthOf("speed", "m/s", 2*one, 200*one, func(s *Skill) *navmesh.Length { return &s.Speed }),
	lengthOf("sway", "m", 0, 10*one, func(s *Skill) *navmesh.Length { return &s.Sway }).when(sways),
	countOf("waves", 1, 8, func(s *Skill) *int { return &s.Waves }).when(sways),
	countOf("splits", 1, mostSplits, func(s *Skill) *int { return &s.Splits }),
	measure("spread", "degrees", 0, 45*one, one, func(s *Skill, v milli) { s.Spread = int(v / one) }).
		when(func(s *Skill) bool {
			return s.Splits > 1 && !s.RoundCaster() && (s.Trail != Circular || s.Targeting == AreaTarget)
		}),
	countOf("recasts", 0, mostRecasts, func(s *Skill) *int { return &s.Recasts }),
	measure("duration", "s", tickTime, 60*one, one/2, func(s *Skill, v milli) { s.Duration = v.ticks() }).when((*Skill).Lasts),
	countOf("iterations", 1, mostIterations, func(s *Skill) *int { return &s.Iterations }).
		when(func(s *Skill) bool { return !s.Changes[0].Stat.Returns() }),
	measure("cost", "mana", 0, 10_000*one, one/2, func(s *Skill, v milli) { s.Cost = Points(v) }),
	measure("cooldown", "s", tickTime, longestTime, one/2, func(s *Skill, v milli) { s.Cooldown = v.ticks() }),
}

// amountFields come after the stats have been drawn, and fill in those that were.
func amountFields() (fields []skillField) {
	for i, name := range statNames {
		stat, most := Stat(i), 10_000*one
		if stat >= Might && stat <= Intellect {
			most = mostAttribute
		}
		place := func(s *Skill) int {
			return slices.IndexFunc(s.Changes, func(c StatChange) bool { return c.Stat == stat })
		}
		fields = append(fields, measure(amountTable+name, "points", 1, most, one/2, func(s *Skill, v milli) {
			if at := place(s); at >= 0 {
				s.Changes[at].Amount = Points(v)
			}
		}).when(func(s *Skill) bool { return place(s) >= 0 }))
	}
	return fields
}

// SkillParameter is a key of a skill's table, with the value that one skill has.
type SkillParameter struct {
	Key  string // such as "range" or "look.trail.size"
	Kind ParameterKind
	// Value is a number, the place of a word among the Words, or 0 or 1. Text is the same in TOML.
	Value             float64
	Text              string
	Unit              string
	Least, Most, Step float64 // that a number may have; values are drawn by that step
	Words             []string
	Matters           bool // given the others, as a width does only to a vector
}

// Parameters returns all that was drawn for a skill, but for which stats it changes.
func (s *Skill) Parameters() []SkillParameter {
	all := make([]SkillParameter, len(s.values))
	number := func(v milli) float64 { return float64(v) / float64(one) }
	for i, v := range s.values {
		f := skillFields[i]
		p := SkillParameter{
			Key: f.key, Kind: f.kind, Value: float64(v), Unit: f.unit, Least: number(f.least), Most: number(f.most), Step: number(f.step),
			Words: slices.Clone(f.words), Matters: f.matters == nil || f.matters(s),
		}
		switch f.kind {
		case NumberParameter:
			p.Value, p.Text = number(v), v.String()
		case WordParameter:
			p.Text = `"` + f.words[v] + `"`
		case FlagParameter:
			p.Text = [...]string{"false", "true"}[v]
		}
		all[i] = p
	}
	return all
}
