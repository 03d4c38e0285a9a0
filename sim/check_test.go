package sim

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestBattleThatTheMachineCannotHoldIsRefused(t *testing.T) {
	s, err := scenario.Load("million")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		software  bool
		mebibytes int
		fits      bool
	}{{false, 16, false}, {false, 100, true}, {true, 100, false}, {true, 400, true}} {
		err := checkHostMemory(s, c.software, c.mebibytes<<20)
		if _, faulty := errors.AsType[scenario.Faults](err); faulty == c.fits || faulty && !strings.Contains(err.Error(), "of this machine's memory") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// FuzzCheck changes two numbers of a small scenario. One that can still be read must be laid out, or refused with a fault.
func FuzzCheck(f *testing.F) {
	paths, _ := filepath.Glob("scenario/testdata/small/*.toml")
	var texts [][]byte
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		texts = append(texts, text)
		f.Add(uint8(i), uint8(3), uint8(4), uint8(9), uint8(17))
	}
	number := regexp.MustCompile(`\b\d+(\.\d+)?\b`)
	edges := []string{"0", "0.001", "0.1", "0.25", "0.5", "1", "2", "3", "8", "16", "59.999", "60", "80", "100", "360", "5000"}
	f.Fuzz(func(t *testing.T, which, place, value, otherPlace, otherValue uint8) {
		text := texts[int(which)%len(texts)]
		for _, change := range [][2]int{{int(place), int(value)}, {int(otherPlace), int(otherValue)}} {
			all, written := number.FindAllIndex(text, -1), strconv.Itoa(change[1]/4)
			if change[1]%4 < 3 {
				written = edges[change[1]/4%len(edges)]
			}
			at := all[change[0]%len(all)]
			text = slices.Concat(text[:at[0]], []byte(written), text[at[1]:])
		}
		s, err := scenario.Parse("s.toml", text)
		const mostCells = 1 << 20 // more are only slower
		if err != nil || s.Map.Columns()*s.Map.Rows() > mostCells {
			return
		}
		field, err := survey(s)
		if faults, _ := errors.AsType[scenario.Faults](err); err != nil && (len(faults) == 0 || faults[0].File != "s.toml") {
			t.Fatalf("%v does not name the file:\n%s", err, text)
		}
		for i, starts := range field.starts {
			if army := s.Armies[i]; !army.Levy && len(starts) != army.Count {
				t.Errorf("%s has %d places for %d units:\n%s", army.Name, len(starts), army.Count, text)
			}
			for _, p := range starts {
				if p.X < 0 || p.Y < 0 || p.X > s.Map.Size.X || p.Y > s.Map.Size.Y {
					t.Fatalf("%v is off the map:\n%s", p, text)
				}
			}
		}
	})
}
