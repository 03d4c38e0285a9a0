package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"
)

// offsetError is a fault at a known byte of a file.
type offsetError struct {
	offset int64
	cause  string
}

func (e offsetError) Error() string { return e.cause }

// outline is enough of a document to tell what it is, whatever its version.
type outline struct {
	Version, Scenes, Reports              json.RawMessage
	Error, Nations, TraceEvents, Baseline json.RawMessage
}

// decode returns the report that a document is, or those that it lists.
func decode(text []byte) ([]*Report, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("is empty")
	}
	var top outline
	if err := json.Unmarshal(text, &top); err != nil {
		return nil, explain(err)
	}
	if top.Scenes != nil || top.Reports == nil {
		r := new(Report)
		if err := top.check(); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(text, r); err != nil {
			return nil, explain(err)
		}
		return []*Report{r}, r.settle()
	}
	return decodeList(text)
}

func decodeList(text []byte) ([]*Report, error) {
	var outlines struct{ Reports []outline }
	if err := json.Unmarshal(text, &outlines); err != nil {
		return nil, explain(err)
	}
	if len(outlines.Reports) == 0 {
		return nil, errors.New(`its list of "reports" is empty`)
	}
	for i, o := range outlines.Reports {
		if err := o.check(); err != nil {
			return nil, fmt.Errorf("reports[%d]: %w", i, err)
		}
	}
	var list struct{ Reports []*Report }
	if err := json.Unmarshal(text, &list); err != nil {
		return nil, explain(err)
	}
	for i, r := range list.Reports {
		if err := r.settle(); err != nil {
			return nil, fmt.Errorf("reports[%d]: %w", i, err)
		}
	}
	return list.Reports, nil
}

// check refuses all but a report of a version that can be read. It comes before the rest is
// decoded, since a later version may give a key another type.
func (o outline) check() error {
	const notOne = "not a benchmark's report; 'myriad bench --out DIR' writes one"
	var version int
	known := json.Unmarshal(o.Version, &version) == nil && version >= 1
	switch {
	case known && version > Version && o.Scenes != nil:
		return fmt.Errorf("is a report of version %d, and this build reads up to version %d; use a newer myriad", version, Version)
	case known && o.Scenes != nil:
		return nil
	case o.Nations != nil:
		return errors.New("is the result of a run, " + notOne)
	case o.TraceEvents != nil:
		return errors.New("is a trace, " + notOne)
	case o.Baseline != nil:
		return errors.New("is a comparison, " + notOne)
	case o.Error != nil:
		return fmt.Errorf("is the message of a command that failed, not a report: %.200s", o.Error)
	case o.Scenes == nil:
		return errors.New(`has no "scenes", so it is ` + notOne)
	case o.Version == nil:
		return errors.New(`has no "version", so it is ` + notOne)
	}
	return fmt.Errorf("version: %.40s must be a whole number from 1", o.Version)
}

// explain puts an error of package json in the file's terms, not Go's.
func explain(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return offsetError{syntax.Offset, "is not JSON: " + syntax.Error()}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("is a JSON %s, and a report is an object", wrong.Value)
		}
		return offsetError{wrong.Offset, fmt.Sprintf("%s: found a JSON %.60s, where %s belongs", wrong.Field, wrong.Value, kindOf(wrong.Type))}
	}
	if wrong, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("started: %.60q must be a time such as 2026-01-31T12:00:00Z", wrong.Value)
	}
	return fmt.Errorf("is a damaged report: %w", err)
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}
