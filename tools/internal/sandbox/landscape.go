package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// landscape is the value of generate.
type landscape struct {
	navmesh.Landscape
	rocks string // as it was written, or empty
}

func (g *ground) isGenerated() bool { return g.landscape != landscape{} }

// landscapeOf has the reader of scenarios read the value of generate, in any of its forms.
func landscapeOf(generate any) (l landscape, err error) {
	if generate == nil {
		return l, nil
	}
	text, err := toml.Marshal(map[string]any{"version": 1, "map": map[string]any{"size": []int{100, 100}, "generate": generate}})
	if err != nil {
		return l, err
	}
	s, err := scenario.Parse(unwritten, text)
	if err == nil && s.Map.Landscape != nil {
		l.Landscape = *s.Map.Landscape
	}
	if table, ok := generate.(map[string]any); ok && table["rocks"] != nil {
		l.rocks = fmt.Sprint(table["rocks"])
	}
	return l, err
}

// landscape writes the seed, and what else differs from the usual.
func (d *draft) landscape(l landscape) {
	keys, usual := []string{fmt.Sprint("seed = ", l.Seed)}, settingsOf(navmesh.DefaultLandscape())
	for i, setting := range settingsOf(l.Landscape) {
		if setting != usual[i] {
			keys = append(keys, setting)
		}
	}
	if l.rocks != "" {
		keys = append(keys, "rocks = "+l.rocks)
	}
	d.line("generate = { %s }", strings.Join(keys, ", "))
}

func settingsOf(l navmesh.Landscape) []string {
	var seas []string
	edges := [...]navmesh.Edges{navmesh.NorthEdge, navmesh.EastEdge, navmesh.SouthEdge, navmesh.WestEdge}
	for i, name := range []string{"north", "east", "south", "west"} {
		if l.Sea&edges[i] != 0 {
			seas = append(seas, strconv.Quote(name))
		}
	}
	share := func(thousandths int) float64 { return float64(thousandths) / 1000 }
	return []string{
		fmt.Sprint("hills = ", l.Hills), fmt.Sprint("spread = ", l.Spread), fmt.Sprint("cliffs = ", share(l.Cliffs)),
		fmt.Sprint("forest = ", share(l.Forest)), fmt.Sprint("lakes = ", share(l.Lakes)), fmt.Sprint("rivers = ", l.Rivers),
		fmt.Sprint("fords = ", l.Fords), "sea = [" + strings.Join(seas, ", ") + "]", fmt.Sprint("deposits = ", l.Deposits),
	}
}

// layLandscape offers the settings that change the ground most. The rest are kept as they were read.
func (e *Editor) layLandscape(room *ui.Rect, g *ground) {
	generated, l := g.isGenerated(), &g.landscape
	if e.u.Check(e.labelled(room, "Generate"), "Make hills, woods and rivers", &generated) {
		if *l = (landscape{}); generated {
			l.Landscape = navmesh.DefaultLandscape()
		}
	}
	if !generated {
		return
	}
	const mostSeed = 1_000_000_000
	if seed := int(min(l.Seed, mostSeed)); e.whole(room, "Variant", &seed, 0, mostSeed) {
		l.Seed = uint64(seed)
	}
	e.length(room, "Height", &l.Hills, scale{least: navmesh.MinHills.Metres(), most: navmesh.MaxHills.Metres()})
	share := func(label string, thousandths *int) {
		if percent := float64(*thousandths) / 10; e.number(room, label+", %", &percent, scale{most: 100, step: 5}) {
			*thousandths = int(math.Round(10 * percent))
		}
	}
	share("Cliffs", &l.Cliffs)
	share("Forest", &l.Forest)
	share("Lakes", &l.Lakes)
}
