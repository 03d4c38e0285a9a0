package skillrank

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Text returns a table, and how to read it.
func (r *Ranking) Text() string {
	rows := [][]string{{"Rank", "Could be", "Seed", "Name", "Flag", "Per mana", "Effect, %", "Mana", "Touches"}}
	gists := []string{"What it does"}
	for _, p := range r.Skills {
		span := ""
		if p.Best < p.Worst {
			span = fmt.Sprintf("%d-%d", p.Best, p.Worst)
		}
		rows, gists = append(rows, p.row(strconv.Itoa(p.Rank), span, strconv.FormatUint(p.Seed, 10))), append(gists, p.gist)
	}
	if r.Plain != nil {
		rows, gists = append(rows, r.Plain.row("", "", "")), append(gists, r.Plain.gist)
	}
	var text strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(console.Table(5, rows), "\n"), "\n") {
		text.WriteString(line + "  " + gists[i] + "\n")
	}
	t := r.Thresholds
	fmt.Fprintf(&text, `
Each fought %d bouts. Effect is the gain in health and lives over a control, as a share of a side's %s points;
per mana, it is in points. Margins hold 19 times in 20, and a flag with a ? lies within its margin.
Useless: an effect below %g%%. Overpowering: above %g%%, or above %g%% at over %g points a mana.
`, r.Bouts, console.Count(int(r.Worth)), t.Useless, t.Crushing, t.Telling, t.Cheap)
	return text.String()
}

func (s *Score) row(rank, span, seed string) []string {
	flag, perMana := strings.ReplaceAll(string(s.Flag), "_", " "), "-"
	if flag != "" && !s.Sure {
		flag += "?"
	}
	if s.PerMana != nil {
		perMana = fmt.Sprintf("%.2f ± %.2f", s.PerMana.Value, s.PerMana.Margin)
		perMana = strings.Replace(perMana, "-0.00", "0.00", 1)
	} else if s.cast {
		perMana = "free"
	}
	effect := console.Tenths(s.Effect.Value) + " ± " + console.Tenths(s.Effect.Margin)
	return []string{rank, span, seed, s.Name, flag, perMana, effect, console.Count(int(s.Mana + 0.5)), console.Count(int(s.Touches + 0.5))}
}
