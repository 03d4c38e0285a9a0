// Package report tells Go what happened on the device, a fixed number of ticks late.
package report

import (
	"unsafe"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Lag is how many ticks the device may run ahead of what Go knows. It is the same on every
// device, so that Go's decisions are too.
const Lag = 3

// Report is the state of the field after a tick. Its slices are reused.
type Report struct {
	Tick    scenario.Tick // the number of ticks run
	Tallies []twin.Tally  // by army
	Lost    []twin.Sample // units that need a field where there is none
	Walkers []twin.Sample // by field
	Members []twin.Sample // by army, then by named group
	Aims    []twin.Sample // likewise: the unit that it chases, or its leader on the march
}

// Ring carries reports from the device.
type Ring struct {
	tallies, samples, claims *gpu.Buffer
	describe                 *gpu.Program
	slots                    [Lag]*gpu.Readback
	sent                     scenario.Tick
	bytes                    []byte
	report                   Report
}

// New adds a ring to a set that holds the units and their orders.
func New(set *gpu.Set, tallies *gpu.Buffer, armies int) *Ring {
	commands := armies + scenario.MaxGroups
	count := twin.FirstMember + 2*commands
	r := &Ring{
		tallies:  tallies,
		samples:  set.Buffer("samples", twin.SizeOfSample*count),
		claims:   set.Table("sampleClaims", make([]byte, 4*(twin.FirstMember+commands))),
		describe: pass.New(set, "report"),
		bytes:    make([]byte, twin.SizeOfSample*count+twin.SizeOfTally*max(armies, 1)),
	}
	for i := range r.slots {
		r.slots[i] = set.Readback("report", len(r.bytes))
	}
	samples := unsafe.Slice((*twin.Sample)(unsafe.Pointer(&r.bytes[0])), count)
	r.report = Report{
		Tallies: unsafe.Slice((*twin.Tally)(unsafe.Pointer(&r.bytes[twin.SizeOfSample*count])), armies),
		Lost:    samples[:twin.LostSamples],
		Walkers: samples[twin.FirstWalker:twin.FirstMember],
		Members: samples[twin.FirstMember:][:commands],
		Aims:    samples[twin.FirstMember+commands:],
	}
	return r
}

// Send ends a tick with its report.
func (r *Ring) Send() {
	r.describe.Dispatch(r.samples.Size()/twin.SizeOfSample, nil)
	r.claims.Fill(0)
	r.slots[r.sent%Lag].Start(r.samples, r.tallies) // last, since it sends the whole tick to the device
	r.sent++
}

// Receive begins a tick with the report that is due, waiting only if the device is that far behind.
// It returns nil for the first ticks.
func (r *Ring) Receive() (*Report, error) {
	if r.sent < Lag {
		return nil, nil
	}
	r.report.Tick = r.sent - Lag + 1
	return &r.report, r.slots[r.sent%Lag].Await(r.bytes)
}

// AppendUnread appends the reports on their way, for a hash. They stay unread.
func (r *Ring) AppendUnread(state []byte) ([]byte, error) {
	for tick := max(r.sent, Lag) - Lag; tick < r.sent; tick++ {
		state = append(state, make([]byte, len(r.bytes))...)
		if err := r.slots[tick%Lag].Await(state[len(state)-len(r.bytes):]); err != nil {
			return nil, err
		}
	}
	return state, nil
}
