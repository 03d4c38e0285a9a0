package rulesheet

import (
	"encoding/json"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// No field can have this name.
const layersKey = "$layers"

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
	table  map[string]value
	layers map[string][]step
)

func (t table) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]value(t)) }

func (l layers) MarshalJSON() ([]byte, error) { return json.Marshal(map[string][]step(l)) }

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
		for _, one := range field.Steps {
			steps[field.Name] = append(steps[field.Name], step{one.Layer, one.Effect, value{one.Value}, one.Source.File, one.Source.Line})
		}
	}
	if s.explained {
		document[layersKey] = steps
	}
	return json.Marshal(document)
}
