package sim

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Books is a nation's stocks, and all that has come into them and gone out. Stock is what it began with,
// plus the second line, less the third.
type Books struct {
	Stock                                scenario.Goods
	Collected, Produced, Taxes, Received scenario.Goods // the last as tribute
	Spent, Wages, Tribute                scenario.Goods
	Lost                                 scenario.Goods // with workers who died on the way, so never in stock
	Score                                int64          // in thousandths
}

// Audit is where all the goods of an economy are. What was Found in deposits and trees is Left there,
// or else Carried, Lost or Collected.
type Audit struct {
	Books       []Books          // by nation
	Carried     []scenario.Goods // likewise
	Left, Found scenario.Goods
}

// Books returns those of one of the scenario's nations, as of the last report. They are empty if there is no economy.
func (w *World) Books(nation scenario.NationID) Books {
	if w.economy == nil {
		return Books{}
	}
	return Books(w.economy.Books(nation))
}

// Building is one that a nation owns. Its Health and Level are up to a second old.
type Building struct {
	ID         scenario.UnitID
	Army       scenario.ArmyID
	At         navmesh.Point
	Level      int
	Health     scenario.Points
	FullHealth scenario.Points
	Built      scenario.Fraction // scenario.Unity once it is finished
	Repairing  bool
	Queue      []Job
	Rally      *navmesh.Point // where what it trains goes, if anywhere
}

// Job is an entry in a building's queue: a Technology, or else Count of an Army's units, in formations of Size.
type Job struct {
	Technology  string
	Army        scenario.ArmyID
	Count, Size int
	Done        scenario.Fraction // of the technology, or of the first unit or formation
	Repeat      bool
	Waits       string // why it does not go on, if it is the first
}

// Town returns the buildings of one of the scenario's nations, oldest first, without waiting. It is empty if there is no economy.
func (w *World) Town(nation scenario.NationID) (town []Building) {
	if w.economy == nil {
		return nil
	}
	for e := range w.economy.Estates(nation) {
		b := Building{ID: e.ID, Army: e.Army, At: e.Centre, Level: e.Type.Level, Health: e.Life, Built: e.Built, Repairing: e.Repairing}
		b.FullHealth, b.Rally = e.Type.Health, w.economy.RallyOf(e)
		for _, job := range w.economy.QueueOf(e) {
			b.Queue = append(b.Queue, Job(job))
		}
		town = append(town, b)
	}
	return town
}

// Source is a deposit, or a Grove: up to 32 trees that are worked together.
type Source struct {
	Resource scenario.ResourceID
	At       navmesh.Point
	Grove    bool
	Left     scenario.Amount // up to a second ago
	Found    scenario.Amount // at the start
	Mined    bool            // a mine of Miner's stands on it, or is rising there
	Miner    scenario.NationID
}

// SourceAt returns the deposit within 5 m of a point, or the grove with a tree within 3 m, without waiting. One that is spent is not found.
func (w *World) SourceAt(p navmesh.Point) (Source, bool) {
	if w.economy == nil {
		return Source{}, false
	}
	source, found := w.economy.SourceAt(p)
	return Source(source), found
}

// audit returns nil if there is no economy.
func (w *World) audit() (*Audit, error) {
	if w.economy == nil {
		return nil, nil
	}
	found, err := w.economy.Audit()
	a := &Audit{Carried: found.Carried, Left: found.Left, Found: found.Found}
	for _, books := range found.Books {
		a.Books = append(a.Books, Books(books))
	}
	return a, err
}
