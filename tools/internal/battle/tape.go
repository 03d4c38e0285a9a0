package battle

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Tape records a battle in the file of --record. A failure stops the tape and not the battle, and
// becomes the outcome's. A nil Tape records nothing.
type Tape struct {
	name     string
	outputs  *outfile.Set
	file     *outfile.File
	written  counter
	world    *sim.World
	first    scenario.Tick
	recorder *replay.Recorder // nil until it starts, and once it has stopped
	ended    bool
	exposed  bool // the file is in its place
	err      error
}

// NewTape adds the file to outputs, and returns nil for no name. It replaces an older file only once it has something to play.
func NewTape(outputs *outfile.Set, name string) (*Tape, error) {
	if name == "" {
		return nil, nil
	}
	file, err := outputs.Create("--record", name)
	if err != nil {
		return nil, err
	}
	return &Tape{name: name, outputs: outputs, file: file, written: counter{out: file}}, nil
}

func (t *Tape) running() bool { return t != nil && t.recorder != nil }

// Start begins with a world, or goes on with another of the same battle.
func (t *Tape) Start(world *sim.World) {
	switch {
	case t.running():
		t.world = world
		t.note(t.recorder.Leap(world))
	case t != nil && t.world == nil:
		var err error
		t.world, t.first = world, world.Tick()
		t.recorder, err = replay.Record(&t.written, world)
		t.note(err)
	}
}

// Fresh reports whether it has yet to start.
func (t *Tape) Fresh() bool { return t != nil && t.world == nil }

// Follows reports whether it can go on from an origin: a save of its own battle, from no sooner than it began.
func (t *Tape) Follows(o *Origin) bool {
	if !t.running() || o.Save == nil || o.Save.Tick < t.first || o.Save.Revision != sim.Revision {
		return false
	}
	own := *t.world.Scenario()
	own.Ticks = o.Scenario.Ticks
	ours, err := own.Pack()
	theirs, otherErr := o.Scenario.Pack()
	return err == nil && otherErr == nil && bytes.Equal(ours, theirs)
}

// Submit queues an order in a world, and records it if that accepts it.
func (t *Tape) Submit(world *sim.World, order scenario.Order) error {
	err := world.Submit(order)
	if err == nil && t.running() {
		t.note(t.recorder.Order(order))
	}
	return err
}

// Step runs a world's next tick, and records it.
func (t *Tape) Step(world *sim.World) error {
	if err := world.Step(); err != nil || !t.running() {
		return err
	}
	err := t.recorder.Tick()
	if err == nil && !t.exposed && t.world.Tick()%replay.HashEvery == 0 {
		err = t.outputs.Expose(t.file)
		t.exposed = err == nil
	}
	t.note(err)
	return nil
}

// Look notes the camera of a frame.
func (t *Tape) Look(camera render.Camera, lag float64) {
	if t.running() {
		t.recorder.Look(scenario.Viewpoint(camera), lag)
	}
}

// End completes the replay, while the world is open, and adds it to the outcome. A second call does nothing.
func (t *Tape) End(o *Outcome) {
	if t == nil || t.ended {
		return
	}
	if t.ended = true; t.running() {
		t.note(t.recorder.Close())
	}
	switch t.recorder = nil; {
	case t.err != nil:
		o.Fail(t.err)
	case t.world == nil || o.Ending == Interrupted && o.Ticks == t.first && !t.exposed:
		t.file.Withdraw()
	default:
		o.Record = &Stored{t.name, o.Ticks, t.written.bytes}
	}
}

func (t *Tape) note(err error) {
	if err == nil {
		return
	}
	left := "no replay was written"
	if t.exposed {
		left = "the replay is cut short"
	}
	t.file.Withdraw()
	t.recorder, t.err = nil, cmp.Or(t.err, fmt.Errorf("%w; %s", err, left))
	console.Warn(fmt.Sprintf("the recording stops at tick %d, and the battle goes on: %v", t.world.Tick(), err))
}
