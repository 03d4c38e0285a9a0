package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The keys that a flag also sets. A scenario takes other spellings of them, and a Factor has only these.
const seedKey, ticksKey = "seed", "ticks"

// Factor is a key of the scenario, and the values that it takes in turn.
type Factor struct {
	Key    string   `json:"key"`
	Values []string `json:"values"`
}

// ParseFactor reads KEY=V1,V2. A comma within quotes or brackets is part of its value.
func ParseFactor(text string) (Factor, error) {
	f, err := parseFactor(text)
	if err != nil {
		return f, fmt.Errorf("%q %w", text, err)
	}
	return f, nil
}

func parseFactor(text string) (f Factor, err error) {
	if !utf8.ValidString(text) {
		return f, errors.New("is not UTF-8")
	}
	key, rest, more, err := cut(text, '=')
	if f.Key = strings.TrimSpace(key); err != nil || !more || f.Key == "" {
		return f, errors.New("must be a key and its values, such as army.west.count=1000,2000")
	}
	if plain := strings.ToLower(strings.Trim(f.Key, `"'`)); plain == seedKey || plain == ticksKey {
		f.Key = plain
	}
	for more {
		var value string
		if value, rest, more, err = cut(rest, ','); err != nil {
			return f, err
		}
		switch value = strings.TrimSpace(value); {
		case value == "":
			return f, errors.New(`has an empty value; write "" for an empty string`)
		case len(f.Values) == mostCombinations:
			return f, fmt.Errorf("has more than %d values", mostCombinations)
		case slices.Contains(f.Values, value):
			return f, fmt.Errorf("has %s twice", value)
		}
		f.Values = append(f.Values, value)
	}
	return f, nil
}

// cut is strings.Cut at the first separator that is outside quotes and brackets. A quote within a
// word, as in King's, opens nothing.
func cut(text string, separator byte) (before, after string, found bool, err error) {
	const opening, closing = "[{(", "]})"
	var awaited []byte
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote == '"' && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case (c == '"' || c == '\'') && (i == 0 || strings.IndexByte(opening+",=. \t\n", text[i-1]) >= 0):
			quote = c
		case strings.IndexByte(opening, c) >= 0:
			awaited = append(awaited, closing[strings.IndexByte(opening, c)])
		case strings.IndexByte(closing, c) >= 0:
			if len(awaited) == 0 || awaited[len(awaited)-1] != c {
				return "", "", false, fmt.Errorf("has a %c that closes nothing", c)
			}
			awaited = awaited[:len(awaited)-1]
		case c == separator && len(awaited) == 0:
			return text[:i], text[i+1:], true, nil
		}
	}
	if quote != 0 {
		awaited = append(awaited, quote)
	}
	if len(awaited) > 0 {
		return "", "", false, fmt.Errorf("lacks a closing %c", awaited[len(awaited)-1])
	}
	return text, "", false, nil
}

func (f Factor) String() string { return f.Key + "=" + strings.Join(f.Values, ",") }

// cross returns every choice of one value of each factor. The last factor changes fastest.
func cross(factors []Factor) [][]string {
	choices := [][]string{{}}
	for _, f := range factors {
		var longer [][]string
		for _, choice := range choices {
			for _, value := range f.Values {
				longer = append(longer, append(slices.Clone(choice), value))
			}
		}
		choices = longer
	}
	return choices
}
