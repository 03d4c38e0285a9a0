// Package report tells Go what happened on the device, a fixed number of ticks late.
package report

import (
	"unsafe"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/keep"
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
	set              *gpu.Set
	armies, commands int
	samples, claims  *gpu.Buffer
	sources          []*gpu.Buffer // all that a report holds, in order
	parts            []*Attachment // one for each source
	describe         *gpu.Program
	slots            [Lag]*gpu.Readback
	sent             scenario.Tick
	bytes            []byte
	report           Report
}

// Attachment is a system's own part of each report.
type Attachment struct {
	Bytes []byte // its buffer, as the last report received had it

	keep func(k *keep.Keeper, prefix string)
}

// New adds a ring to a set that holds the units and their orders.
func New(set *gpu.Set, armies int) *Ring {
	commands := armies + scenario.MaxGroups
	r := &Ring{
		set: set, armies: armies, commands: commands,
		samples:  set.Buffer("samples", twin.SizeOfSample*(twin.FirstMember+2*commands)),
		claims:   set.Table("sampleClaims", make([]byte, 4*(twin.FirstMember+commands))),
		describe: pass.New(set, "report"),
	}
	Attach[twin.Sample](r, "samples")
	Attach[twin.Tally](r, "tallies")
	return r
}

// Attach adds the buffer of that name, whose size must not change, to every report.
func Attach[Record any](r *Ring, name string) *Attachment {
	a := &Attachment{}
	a.keep = func(k *keep.Keeper, prefix string) { k.Fixed(prefix+"."+name, new(Records[Record](a))) }
	r.sources, r.parts = append(r.sources, r.set.Buffers[name]), append(r.parts, a)
	return a
}

// Seal readies the ring, once all is attached and the set has no error.
func (r *Ring) Seal() {
	size := 0
	for _, b := range r.sources {
		size += b.Size()
	}
	r.bytes = make([]byte, size)
	for i := range r.slots {
		r.slots[i] = r.set.Readback("report", size)
	}
	rest := r.bytes
	for i, a := range r.parts {
		size := r.sources[i].Size()
		a.Bytes, rest = rest[:size], rest[size:]
	}
	samples := Records[twin.Sample](r.parts[0])
	r.report = Report{
		Tallies: Records[twin.Tally](r.parts[1])[:r.armies],
		Lost:    samples[:twin.LostSamples],
		Walkers: samples[twin.FirstWalker:twin.FirstMember],
		Members: samples[twin.FirstMember:][:r.commands],
		Aims:    samples[twin.FirstMember+r.commands:][:r.commands],
	}
}

// Records returns an attachment's bytes as records, which must hold no pointers, without copying.
func Records[Record any](a *Attachment) []Record {
	var record Record
	return unsafe.Slice((*Record)(unsafe.Pointer(unsafe.SliceData(a.Bytes))), len(a.Bytes)/int(unsafe.Sizeof(record)))
}

// Send ends a tick with its report.
func (r *Ring) Send() {
	r.describe.Dispatch(r.samples.Size()/twin.SizeOfSample, nil)
	r.claims.Fill(0)
	r.slots[r.sent%Lag].Start(r.sources...) // last, since it sends the whole tick to the device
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
