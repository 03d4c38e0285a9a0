package sheet

import (
	"encoding/csv"
	"io"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for text, want := range map[string]string{
		"west": "west", "a-b": "a-b", `the "1st", west`: `the "1st", west`, "two\nlines": "two\nlines",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@x": "'@x", "\t=1": "'\t=1",
	} {
		row, err := csv.NewReader(strings.NewReader(TextCell(text) + ",end\n")).Read()
		if err != nil || len(row) != 2 || row[0] != want {
			t.Errorf("%q reads as %q, %v", text, row, err)
		}
	}
}

func TestThousandthsAreExact(t *testing.T) {
	for n, want := range map[int64]string{0: "0.000", 7: "0.007", -250: "-0.250", 63_999_999: "63999.999"} {
		if got := string(appendThousandths(nil, n)); got != want {
			t.Errorf("%d is written %s", n, got)
		}
	}
}

func TestRowsOfTracksAllocateNothing(t *testing.T) {
	tracks := NewTracks(io.Discard, &scenario.Scenario{
		Nations: []scenario.Nation{{Name: "Red"}}, Types: []scenario.UnitType{{Name: "knight"}}, Armies: []scenario.Army{{Name: "west"}},
	})
	units := make([]sim.Unit, 100_000)
	var err error
	if allocations := testing.AllocsPerRun(2, func() { err = tracks.Write(1, units) }); allocations > 10 || err != nil {
		t.Errorf("a frame took %v allocations, %v", allocations, err)
	}
}

func TestPopulationsHaveWholeRowsWhateverTheNames(t *testing.T) {
	var file strings.Builder
	wildlife := &scenario.Wildlife{Day: 1200, Species: []scenario.Species{{Name: "=a,b"}}, Plants: []scenario.Plant{{Name: `"c`}}}
	census := sim.Census{Species: []sim.Population{{Alive: 5, Killed: 2}}, Plants: []int{9}}
	if err := NewPopulations(&file, &scenario.Scenario{Wildlife: wildlife}).Write(1500, census); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatalf("%q, %v", rows, err)
	}
	for i, want := range []string{"1500|1.250|species|'=a,b|5|0|0|0|0|0|0|0|0|2|", `1500|1.250|plant|"c|||||||||||9`} {
		if got := strings.Join(rows[i+1], "|"); got != want {
			t.Errorf("row %d is %s", i+1, got)
		}
	}
}
