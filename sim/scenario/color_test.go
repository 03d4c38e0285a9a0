package scenario

import (
	"encoding/json"
	"testing"
)

func TestColourIsHexInJSON(t *testing.T) {
	var back Color
	text, err := json.Marshal(Color{1, 0xab, 255})
	if err != nil || string(text) != `"#01abff"` || json.Unmarshal(text, &back) != nil || back != (Color{1, 0xab, 255}) {
		t.Errorf("%s comes back as %v: %v", text, back, err)
	}
	for _, bad := range []string{"", "01abff", "#01abf", "#01abfg", "#+1abff", "#01abff00"} {
		if back.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is read as %v", bad, back)
		}
	}
}
