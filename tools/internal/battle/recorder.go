package battle

import (
	"errors"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chronicle"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/sheet"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// recorder fills a battle's sheets, and the history for its report, as it runs.
type recorder struct {
	world        *sim.World
	first, every scenario.Tick
	history      chronicle.History
	// Nil when they were not asked for.
	tracks      *sheet.Tracks
	casualties  *sheet.Casualties
	nations     *sheet.Nations
	populations *sheet.Populations
	report      *outfile.File
}

func newRecorder(b *Battle, world *sim.World) *recorder {
	r := &recorder{world: world, first: world.Tick(), every: b.plan.Every, report: b.report}
	if b.tracks != nil {
		r.tracks = sheet.NewTracks(b.tracks, b.origin.Scenario)
	}
	if b.casualties != nil {
		r.casualties = sheet.NewCasualties(b.casualties, b.origin.Scenario)
	}
	if b.nations != nil {
		r.nations = sheet.NewNations(b.nations, b.origin.Scenario)
	}
	if b.populations != nil {
		r.populations = sheet.NewPopulations(b.populations, b.origin.Scenario)
	}
	return r
}

// due reports whether the present tick must wait for the device. A report does only at the start, which no tick reports.
func (r *recorder) due() bool {
	hasSheets := r.tracks != nil || r.casualties != nil || r.nations != nil || r.populations != nil
	return r.hasRows() && hasSheets || r.world.Tick() == r.first && r.report != nil
}

// hasRows goes by the battle's ticks and not the run's, so that a run from a save has the rows of an unbroken one.
func (r *recorder) hasRows() bool { return r.world.Tick()%r.every == 0 }

// tick writes the rows of the present tick, if it has any. It leaves the totals of the last to wrap.
func (r *recorder) tick(last bool) error {
	if !r.due() {
		return nil
	}
	if err := r.writeTracks(); err != nil || last {
		return err
	}
	tallies, err := r.world.Tallies()
	if err != nil {
		return err
	}
	census, err := r.world.Census()
	if err != nil {
		return err
	}
	nations := standing.Now(r.world, tallies)
	if r.world.Tick() == r.first {
		r.history.Add(r.first, nations, census)
	}
	if !r.hasRows() {
		return nil
	}
	return r.writeTotals(tallies, nations, census)
}

// glance adds to the history from what Go knows already, so that a report slows no tick.
func (r *recorder) glance() {
	if r.report == nil || r.world.Tick() == r.first || !r.history.Wants(r.world.Tick()) {
		return
	}
	if late := r.world.Report(); late.Tick > 0 {
		r.history.Add(r.world.Tick(), standing.Now(r.world, late.Armies), r.world.ReportedCensus())
	}
}

// wrap writes the last tick's totals, which are those of the result, and the report.
func (r *recorder) wrap(result sim.Result, outcome Outcome) error {
	tallies, err := r.world.Tallies()
	if err != nil {
		return err
	}
	nations := standing.Final(r.world.Scenario(), tallies, result)
	if err := r.writeTotals(tallies, nations, result.Wildlife); err != nil || r.report == nil {
		return err
	}
	r.history.End(result.Tick, nations, result.Wildlife)
	return chronicle.Write(r.report, outcome.story(r.world.Scenario(), result, r.history))
}

func (r *recorder) writeTracks() error {
	if r.tracks == nil || !r.hasRows() {
		return nil
	}
	units, err := r.world.Units()
	if err != nil {
		return err
	}
	return r.tracks.Write(r.world.Tick(), units)
}

func (r *recorder) writeTotals(armies []sim.Tally, nations []standing.Nation, census sim.Census) (err error) {
	if r.casualties != nil {
		err = r.casualties.Write(r.world.Tick(), armies)
	}
	if r.nations != nil {
		err = errors.Join(err, r.nations.Write(r.world.Tick(), nations))
	}
	if r.populations != nil {
		err = errors.Join(err, r.populations.Write(r.world.Tick(), census))
	}
	return err
}
