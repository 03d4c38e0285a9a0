package rulesheet

import (
	"encoding/json"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// No field can have these names.
const (
	layersKey     = "$layers"
	trainedAtKey  = "$trained_at"
	unlockedByKey = "$unlocked_by"
	triggersKey   = "$triggers"
)

// value is a field's, or null.
type value struct{ *scenario.FieldValue }

func (v value) MarshalJSON() ([]byte, error) {
	switch {
	case v.FieldValue == nil:
		return []byte("null"), nil
	case v.Names != nil:
		return json.Marshal(v.Names)
	case v.Word != "":
		return json.Marshal(v.Word)
	}
	return json.Marshal(v.Number)
}

type step struct {
	Layer  string `json:"layer"`
	Effect string `json:"effect"`
	Value  value  `json:"value"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
}

type (
	table    map[string]value
	layers   map[string][]step
	triggers map[string]table
)

func (t table) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]value(t)) }

func (l layers) MarshalJSON() ([]byte, error) { return json.Marshal(map[string][]step(l)) }

func (t triggers) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]table(t)) }

func (l layers) add(name string, field scenario.Field) {
	for _, one := range field.Steps {
		l[name] = append(l[name], step{one.Layer, one.Effect, value{one.Value}, one.Source.File, one.Source.Line})
	}
}

// MarshalJSON gives each field under its name, with those of a table inside it.
func (s sheet) MarshalJSON() ([]byte, error) {
	document, steps := map[string]json.Marshaler{}, layers{}
	for _, field := range s.Fields {
		if group, member, grouped := strings.Cut(field.Name, "."); !grouped {
			document[field.Name] = value{&field.Value}
		} else if members, begun := document[group].(table); begun {
			members[member] = value{&field.Value}
		} else {
			document[group] = table{member: {&field.Value}}
		}
		steps.add(field.Name, field)
	}
	all := triggers{}
	for _, trigger := range s.Triggers {
		all[trigger.Name] = table{}
		for _, key := range trigger.Keys {
			all[trigger.Name][key.Name] = value{&key.Value}
			steps.add(triggersKey+"."+trigger.Name+"."+key.Name, key)
		}
	}
	document[triggersKey] = all
	document[trainedAtKey], document[unlockedByKey] = value{&scenario.FieldValue{Names: s.origin.trainedAt}}, value{&scenario.FieldValue{Names: s.origin.unlockedBy}}
	if s.explained {
		document[layersKey] = steps
	}
	return json.Marshal(document)
}
