package manualtest

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// leftOut is the fault of a fragment that names what the rest of its scenario would declare.
var leftOut = regexp.MustCompile(`^(unknown (army|nation|technology|skill)\b|no such unit; ids)`)

func TestWholeExamplesAreValidAndFragmentsLackOnlyWhatTheyName(t *testing.T) {
	for _, page := range Pages(t) {
		file := filepath.Join(t.TempDir(), "example.toml")
		page.Furnish(t, filepath.Dir(file))
		for _, part := range page.Parts {
			if part.Language == "toml" {
				if err := faultsOf(file, part.Text); err != nil {
					t.Errorf("%s: %v", page.Place(part.Line), err)
				}
			}
		}
	}
}

func faultsOf(file, text string) error {
	var has struct {
		Version int
		Map     *struct{}
	}
	if err := toml.Unmarshal([]byte(text), &has); err != nil {
		return err
	}
	whole := has.Version != 0
	if !whole {
		if text = "version = 1\n" + text; has.Map == nil {
			text += "[map]\nsize = [2000, 2000]\n"
		}
	}
	s, err := scenario.Parse(file, []byte(text))
	if err == nil && whole {
		return sim.Check(s)
	}
	faults, listed := errors.AsType[scenario.Faults](err)
	if whole || !listed {
		return err
	}
	var own []error
	for _, fault := range faults {
		if !leftOut.MatchString(fault.Cause) {
			own = append(own, fault)
		}
	}
	return errors.Join(own...)
}

func TestASlipInAnExampleIsFound(t *testing.T) {
	for text, want := range map[string]string{
		"[sky]\nlattitude = 3\n":                 "unknown key",
		"[[order]]\narmy = 'a'\ndo = 'charge'\n": "charge",
		"[sky\n":                                 "toml",
		"version = 1\nmap.size = [9, 9]\n[[army]]\nname = 1": "army",
	} {
		if err := faultsOf("example.toml", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
