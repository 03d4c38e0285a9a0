package held

import (
	"encoding/json"
	"slices"
)

// Sample describes the fields that some JSON has, for a document that no Go type describes. The keys of the
// objects at the named paths are not its own, but names from a scenario.
func Sample(document string, text []byte, named ...string) (lines []string, err error) {
	var walk func(path string, value any)
	walk = func(path string, value any) {
		kind := "null"
		switch v := value.(type) {
		case bool:
			kind = "boolean"
		case float64:
			kind = "number"
		case string:
			kind = "string"
		case []any:
			kind = "list"
			for _, item := range v {
				walk(path+"[]", item)
			}
		case map[string]any:
			kind = "object"
			for key, member := range v {
				if slices.Contains(named, path) {
					key = "*"
				}
				walk(path+"."+key, member)
			}
		}
		lines = append(lines, lineOf(document, path, kind))
	}
	var whole any
	if err := json.Unmarshal(text, &whole); err != nil {
		return nil, err
	}
	walk("", whole)
	slices.Sort(lines)
	return slices.Compact(lines), nil
}
