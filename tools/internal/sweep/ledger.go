package sweep

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// reportEvery is how stale a kill can leave the report.
const reportEvery = time.Minute

// ledger is a folder that is being added to. Of each run it remembers only where the journal has it.
type ledger struct {
	reader
	folder   folder
	seeds    []uint64
	warnings warnings

	lock, journal, table *os.File
	columns              columns
	size                 int64 // of the journal
	entries              map[run]entry
	longest              []scenario.Tick // by combination
	added                int
	reported             time.Time

	rounds []*round // whose jobs are not known to have ended
	job    string   // the id of one that is known to go on
}

type entry struct {
	offset int64
	length int
}

func newLedger(f folder, d *design, seeds []uint64, known []string) *ledger {
	return &ledger{
		reader: newReader(d), folder: f, seeds: seeds, warnings: slices.Clone(known), columns: columnsOf(d),
		entries: map[run]entry{}, longest: make([]scenario.Tick, len(d.Combinations)), reported: time.Now(),
	}
}

// open reads the journal, mends what a kill has left, and takes in what tasks have done meanwhile.
func (l *ledger) open() (err error) {
	path := l.folder.path(journalFile)
	if l.journal, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
		return err
	}
	number := 0
	l.size, err = readLines(path, 0, func(line []byte, offset int64) error {
		number++
		if id, r, ok := l.parse(line); !ok {
			l.warnings.add(fmt.Sprintf("%s:%d is damaged, and does not count", path, number))
		} else if !l.has(id) {
			l.note(id, r, entry{offset, len(line)})
		}
		return nil
	})
	if err == nil {
		err = os.Truncate(path, l.size) // Windows will not through a file that appends
	}
	if err == nil {
		err = l.renewTable()
	}
	if err == nil {
		l.rounds, err = l.folder.openRounds()
	}
	if err != nil {
		return err
	}
	return l.merge()
}

// renewTable writes the table whole, and opens it for further rows.
func (l *ledger) renewTable() (err error) {
	_ = l.table.Close() // Windows replaces no open file; at first it is nil
	if err = replace(l.folder.path(tableFile), l.writeTable); err == nil {
		l.table, err = os.OpenFile(l.folder.path(tableFile), os.O_WRONLY|os.O_APPEND, 0)
	}
	return err
}

func (l *ledger) close() {
	for _, file := range []*os.File{l.journal, l.table, l.lock} {
		_ = file.Close() // it is nil, or what matters of it has been synced
	}
}

func (l *ledger) has(id run) bool {
	_, has := l.entries[id]
	return has
}

func (l *ledger) note(id run, r record, e entry) {
	l.entries[id], l.longest[id.Combination] = e, max(l.longest[id.Combination], r.Ticks)
}

// missing returns the runs that were asked for and are not in the journal, in order.
func (l *ledger) missing() (runs []run) {
	for _, seed := range l.seeds {
		for i := range l.design.Combinations {
			if id := (run{i, seed}); !l.has(id) {
				runs = append(runs, id)
			}
		}
	}
	return runs
}

// add counts a run once, however often it is given.
func (l *ledger) add(id run, r record) error {
	if l.has(id) {
		first, err := l.read(id)
		if err == nil && first.Hash != r.Hash {
			l.warnings.add(fmt.Sprintf("%s gave the hash %s on %s, and then %s on %s: one of them computes wrongly. The first counts",
				l.design.name(id), first.Hash, first.Device, r.Hash, r.Device))
		}
		return err
	}
	length, err := r.appendTo(l.journal)
	if err != nil {
		return err
	}
	l.note(id, r, entry{l.size, length})
	l.size, l.added = l.size+int64(length), l.added+1
	_, err = l.table.WriteString(l.columns.row(l.design.Combinations[id.Combination], r))
	return err
}

// flush puts the runs so far on the disk, and now and then renews the report.
func (l *ledger) flush() error {
	if err := l.journal.Sync(); err != nil || time.Since(l.reported) < reportEvery {
		return err
	}
	_, err := l.report()
	l.reported = time.Now()
	return err
}

func (l *ledger) read(id run) (record, error) {
	e := l.entries[id]
	line := make([]byte, e.length)
	if _, err := l.journal.ReadAt(line, e.offset); err != nil {
		return record{}, fmt.Errorf("reading %s: %w", l.journal.Name(), err)
	}
	found, r, ok := l.parse(line)
	if !ok || found != id {
		return record{}, fmt.Errorf("%s was changed by another program", l.journal.Name())
	}
	return r, nil
}

// each visits all the journal's runs, in order.
func (l *ledger) each(visit func(run, record) error) error {
	for _, id := range slices.SortedFunc(maps.Keys(l.entries), run.compare) {
		r, err := l.read(id)
		if err == nil {
			err = visit(id, r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// publish sorts the table, and writes the report.
func (l *ledger) publish() (Outcome, error) {
	if err := l.renewTable(); err != nil {
		return Outcome{}, err
	}
	return l.report()
}

// name returns a run in words.
func (d *design) name(id run) string {
	name := fmt.Sprint("seed ", id.Seed)
	if len(d.Factors) > 0 {
		name += " with " + d.title(d.Combinations[id.Combination].Values)
	}
	return name
}
