package sweep

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// run is one battle of a sweep.
type run struct {
	Combination int    `json:"combination"`
	Seed        uint64 `json:"seed"`
}

// compare puts runs in order of seed, so that a sweep cut short has tried all its combinations alike.
func (r run) compare(other run) int {
	return cmp.Or(cmp.Compare(r.Seed, other.Seed), r.Combination-other.Combination)
}

// record is how a run ended: a line of the journal, or of a task's part of it.
type record struct {
	Seed     uint64                       `json:"seed"`
	Values   []string                     `json:"values"`
	Hash     string                       `json:"hash"`
	Ticks    scenario.Tick                `json:"ticks"`
	Ending   battle.Ending                `json:"ending"`
	Winner   *string                      `json:"winner"`
	Nations  []battle.Tally               `json:"nations"` // as the combination lists them
	Wildlife map[string]battle.Population `json:"wildlife,omitempty"`
	Curve    curve                        `json:"curve"`
	Device   string                       `json:"device"`
	Warnings []string                     `json:"warnings,omitempty"`
}

func (r record) appendTo(file *os.File) (length int, err error) {
	line, err := json.Marshal(r)
	if err != nil {
		return 0, err
	}
	return file.Write(append(line, '\n'))
}

var hashForm = regexp.MustCompile(`^[0-9a-f]{16}$`)

// reader tells which of a design's runs a line is.
type reader struct {
	design  *design
	numbers map[string]int
}

func newReader(d *design) reader { return reader{d, d.numbers()} }

// parse reports false for a line that is damaged, or is no run of the design.
func (p reader) parse(line []byte) (id run, r record, ok bool) {
	if json.Unmarshal(line, &r) != nil {
		return id, r, false
	}
	number, known := p.numbers[identity(r.Values)]
	nations, species := p.design.Combinations[number].Nations, p.design.Combinations[number].Species
	ok = known && len(r.Values) == len(p.design.Factors) && hashForm.MatchString(r.Hash) &&
		(r.Ending == battle.Decided || r.Ending == battle.OutOfTicks) && (r.Winner == nil || indexOf(nations, *r.Winner) >= 0) &&
		len(r.Nations) == len(nations) && len(r.Wildlife) == len(species) && r.Curve.Every > 0 &&
		!slices.ContainsFunc(r.Curve.Dead, func(dead []int) bool { return len(dead) != len(nations) })
	return run{number, r.Seed}, r, ok
}

// readLines visits a file's whole lines from an offset on, and returns where they end. What follows
// them is still being written, or was torn by a kill. A line lasts only for its visit, and one that is too long comes empty.
func readLines(path string, offset int64, visit func(line []byte, offset int64) error) (int64, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return offset, fmt.Errorf("%s is a folder, device or pipe, not a journal", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return offset, err
	}
	defer func() { _ = file.Close() }() // it was only read
	lines := bufio.NewReaderSize(io.NewSectionReader(file, offset, math.MaxInt64-offset), mostLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		length := len(line)
		for errors.Is(err, bufio.ErrBufferFull) {
			line, err = lines.ReadSlice('\n')
			length, line = length+len(line), nil
		}
		if errors.Is(err, io.EOF) {
			return offset, nil
		}
		if err == nil {
			err = visit(line, offset)
		}
		if err != nil {
			return offset, err
		}
		offset += int64(length)
	}
}
