// Package frontier decides which plots of a streamed map are made: those near units, ahead of their
// routes and round their goals. It goes by late reports and counts alone, so each plot comes and goes on the same tick everywhere.
package frontier

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A tick makes one plot ahead of need, and one more for each so many slots. It drops as many.
	slotsPerPlot = 50_000
	// leadTicks is how long a unit may go unreported, and its next plots wait their turn.
	leadTicks   = 6 * twin.PresencePeriod
	leastMargin = 24 * navmesh.Metre
	holdPeriod  = shortLife / 2
)

// Frontier is the system of a streamed map.
type Frontier struct {
	world    system.World
	margin   navmesh.Length // round a plot with units
	claims   claims
	held     []navmesh.Plot
	reported *report.Attachment
	buffer   *gpu.Buffer
	presence pass.With[twin.PresenceParams]
}

// New takes over the plots that were made for placing the armies. Those that are held are never dropped.
func New(w system.World, held []navmesh.Plot) *Frontier {
	f := &Frontier{world: w, held: held, buffer: w.Set.Table("presence", make([]byte, 4*twin.PresencePlaces))}
	f.presence, f.reported = pass.Taking[twin.PresenceParams](pass.New(w.Set, "presence")), report.Attach[uint32](w.Reports, "presence")
	f.claims = newClaims(w.Mesh.Plots(), w.Mesh.MostPlots())
	w.Staff.Consult(f)
	return f
}

// Margin returns how much ground must be made round units of those types: what they can cover before
// more is, and half of what they can shoot over, since their targets have the rest.
func Margin(types []scenario.UnitType) navmesh.Length {
	margin := leastMargin
	for i := range types {
		margin = max(margin, types[i].Speed*leadTicks/scenario.TicksPerSecond, types[i].Weapon.Range*3/4)
	}
	return margin
}

// SetRows implements system.System.
func (f *Frontier) SetRows(rows []scenario.UnitType) { f.margin = Margin(rows) }

// Occupy implements orders.Surveyor.
func (f *Frontier) Occupy(points []navmesh.Point) {
	for _, plot := range f.world.Mesh.PlotsUnder(points, leastMargin) {
		f.claims.want(plot, underfoot)
	}
}

// Request implements orders.Surveyor.
func (f *Frontier) Request(area navmesh.Rect) (made bool) {
	made = true
	for plot := range f.world.Mesh.PlotsOver(area, 0) {
		f.claims.want(plot, afar)
		made = made && f.world.Mesh.Made(plot)
	}
	return made
}

// Direct takes in a report, which may be nil, and makes and drops the tick's plots.
func (f *Frontier) Direct(tick scenario.Tick, late *report.Report) error {
	mesh, staff := f.world.Mesh, f.world.Staff
	f.claims.now = tick
	for _, word := range report.Records[uint32](f.reported) {
		if plot := navmesh.Plot(word - 1); late != nil && word != 0 && mesh.HasPlot(plot) {
			f.claims.want(plot, underfoot)
			f.wantAround(mesh.BoundsOf(plot), f.margin)
		}
	}
	for i := int(tick % holdPeriod); i < len(f.held); i += holdPeriod {
		f.claims.want(f.held[i], underfoot)
	}
	for p := range staff.WaysAhead() {
		f.wantAround(navmesh.Rect{Min: p, Max: p}, staff.FieldMargin())
	}
	for p := range staff.Goals() {
		f.Request(navmesh.Rect{Min: p, Max: p})
	}
	if err := staff.Remake(f.claims.settle(1 + f.world.Store.Slots/slotsPerPlot)); err != nil {
		return fmt.Errorf("the map cannot take the ground that is needed at tick %d: %w", tick, err)
	}
	return nil
}

func (f *Frontier) wantAround(area navmesh.Rect, margin navmesh.Length) {
	for plot := range f.world.Mesh.PlotsOver(area, margin) {
		f.claims.want(plot, near)
	}
}

// Watch finds where the units whose turn it is stand, for the tick's report.
func (f *Frontier) Watch() {
	slots := f.world.Store.Slots
	run := (slots + twin.PresencePeriod - 1) / twin.PresencePeriod
	first := min(int(f.claims.now%twin.PresencePeriod)*run, slots)
	f.buffer.Fill(0)
	f.presence.Run(min(run, slots-first), twin.PresenceParams{First: uint32(first), Slots: uint32(min(run, slots-first))})
}

// Buffers implements system.System.
func (f *Frontier) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (f *Frontier) AppendState(state []byte) []byte {
	c := &f.claims
	state = hashing.Ints(state, int(c.now), c.refused, c.sweep, len(c.list))
	for _, claim := range c.list {
		state = hashing.Ints(state, int(claim.plot), int(claim.wanted), int(claim.need))
	}
	for _, queue := range c.queues {
		state = hashing.List(state, queue)
	}
	return state
}

// Keep implements system.System.
func (f *Frontier) Keep(state *keep.State) { f.claims.keep(state.Section("frontier"), f.world.Mesh) }

// Warnings implements system.System.
func (f *Frontier) Warnings() ([]string, error) {
	if f.claims.refused == 0 {
		return nil, nil
	}
	return []string{fmt.Sprintf("the units were spread over more ground than %d plots hold, so some walked on a rough guess of it; raise map.cell", f.claims.room)}, nil
}
