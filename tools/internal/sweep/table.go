package sweep

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/sheet"
)

// columns are those of results.csv. None tells of the device or the clock, so the file is the same wherever it was made.
type columns struct {
	keys    []string
	nations []nation
	species []string
}

func columnsOf(d *design) columns { return columns{d.keys(), d.nations(), d.species()} }

func (c columns) header() string {
	cells := []string{"seed"}
	for _, key := range c.keys {
		if key == ticksKey {
			key = "set." + key // the result has a column of that name
		}
		cells = append(cells, sheet.TextCell(key))
	}
	cells = append(cells, "winner", "ending", "ticks", "hash")
	for _, n := range c.nations {
		for _, figure := range []string{"spawned.", "alive.", "dead.", "kills."} {
			cells = append(cells, sheet.TextCell(figure+n.Name))
		}
	}
	for _, name := range c.species { // none shares a prefix with a nation's, which may have the same name
		for _, figure := range []string{"survivors.", "born.", "died.", "restocked."} {
			cells = append(cells, sheet.TextCell(figure+name))
		}
	}
	return strings.Join(cells, ",") + "\n"
}

var numberForm = regexp.MustCompile(`^[-+]?\d+(\.\d+)?([eE][-+]?\d+)?$`)

func (c columns) row(of combination, r record) string {
	row, winner := fmt.Append(nil, r.Seed), ""
	for _, value := range r.Values {
		if !numberForm.MatchString(value) { // -5 is no formula
			value = sheet.TextCell(value)
		}
		row = fmt.Append(row, ",", value)
	}
	if r.Winner != nil {
		winner = sheet.TextCell(*r.Winner)
	}
	row = fmt.Appendf(row, ",%s,%s,%d,%s", winner, r.Ending, r.Ticks, r.Hash)
	for _, n := range c.nations {
		if i := indexOf(of.Nations, n.Name); i < 0 {
			row = append(row, ",,,,"...)
		} else {
			row = fmt.Appendf(row, ",%d,%d,%d,%d", r.Nations[i].Spawned, r.Nations[i].Alive, r.Nations[i].Dead, r.Nations[i].Kills)
		}
	}
	for _, name := range c.species {
		if p, has := r.Wildlife[name]; has {
			row = fmt.Appendf(row, ",%d,%d,%d,%d", p.Alive, p.Born, p.Died, p.Restocked)
		} else {
			row = append(row, ",,,,"...)
		}
	}
	return string(row) + "\n"
}

func (l *ledger) writeTable(w io.Writer) error {
	if _, err := io.WriteString(w, l.columns.header()); err != nil {
		return err
	}
	return l.each(func(id run, r record) error {
		_, err := io.WriteString(w, l.columns.row(l.design.Combinations[id.Combination], r))
		return err
	})
}
