package sandbox

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// document is the keys that a plan can hold. A Scenario would not do: it has lost the lines of walls and
// the outlines of forests, and there is none for a file with a fault, which the sandbox must open to mend.
type document struct {
	Version            float64
	Seed               uint64
	Ticks              scenario.Tick
	Map                *mapTable
	Economy, Diplomacy *struct{}
	Nation             []nationTable
	Relation           []relationTable
	Paint              []paintTable
	Deposit            []depositTable
	Forest             []forestTable
	Building           []buildingTable
	Army               []armyTable
	Order              []orderTable

	lore *lore
}

type mapTable struct {
	Size, Heights   []float64
	Cell            float64
	Exaggeration    float64
	Crop            any // four numbers, or a table
	Generate        any // true, or a table
	File, Heightmap string
	SeaLevel        *float64 `toml:"sea_level"`
	Walls           []any    // each four numbers, or a table
}

type nationTable struct {
	Name, Color string
	AI          bool
}

type relationTable struct {
	Between []string
	State   string
}

type outlineTable struct {
	Rectangle []float64
	Line      [][]float64
	Width     float64
}

type paintTable struct {
	Terrain string
	outlineTable
}

type depositTable struct {
	Resource string
	At       []float64
	Amount   int
}

type forestTable struct {
	depositTable
	Radius, Spacing float64
}

type ownedTable struct {
	Name, Nation, Unit string
	At                 []float64
	Facing             any // degrees, or a point of the compass
}

type buildingTable struct {
	ownedTable
	Line [][]float64
}

type armyTable struct {
	ownedTable
	Roster, Formation string
	Count, Ranks      int
	Frontage, Spacing float64
}

type orderTable struct {
	Army, Do, Target, Skill string
	To, From                []float64
	Tick                    int
	TargetUnit              *int `toml:"target_unit"`
	When                    any  // a word, a table or a list
}

func readDocument(path string) (doc document, unknown []string, err error) {
	const largest = 8 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return doc, nil, errors.New("it is not a scenario file")
	}
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return doc, nil, err
	}
	strays, few := straysIn(text)
	if !few {
		return doc, nil, fmt.Errorf("it can be run, but has over %d different keys, which is the most that the sandbox opens", mostKeys)
	}
	doc = document{Seed: usualSeed, Ticks: usualTicks, lore: loreOf(text)}
	for _, each := range strays {
		if !doc.lore.holds(each.key) {
			unknown = append(unknown, fmt.Sprintf("%s (line %d)", strings.Join(each.key, "."), each.line))
		}
	}
	if err = toml.Unmarshal(text, &doc); err != nil {
		return doc, nil, fmt.Errorf("it can be run, but the sandbox cannot read the way in which it is written: %w", err)
	}
	if doc.Version != 1 || doc.Map == nil {
		err = errors.New("it is not a scenario of version 1")
	}
	return doc, unknown, err
}
