package battle

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Interval is how often a run checkpoints: by ticks or by the clock. The zero value is never.
type Interval struct {
	Ticks scenario.Tick
	Time  time.Duration
}

// Stored describes a save or a replay that was written.
type Stored struct {
	Path  string        `json:"path"`
	Tick  scenario.Tick `json:"tick"`
	Bytes int           `json:"bytes"`
}

func (s Stored) String() string {
	return fmt.Sprintf("%s, to tick %s, %s bytes", s.Path, console.Count(int(s.Tick)), console.Count(s.Bytes))
}

// counter counts the bytes that pass.
type counter struct {
	out   io.Writer
	bytes int
}

func (c *counter) Write(data []byte) (int, error) {
	n, err := c.out.Write(data)
	c.bytes += n
	return n, err
}

// Keeper writes the file of --save: at each checkpoint, and at the end. A nil Keeper writes nothing.
type Keeper struct {
	name     string
	every    Interval
	outputs  *outfile.Set
	file     *outfile.File
	ownTicks scenario.Tick
	last     time.Time // when it began, or last tried a checkpoint
}

// NewKeeper adds the file to outputs, and returns nil for no name. It may be the save that the battle began from.
func NewKeeper(outputs *outfile.Set, name string, every Interval, origin *Origin) (*Keeper, error) {
	if name == "" {
		return nil, nil
	}
	if every != (Interval{}) && outfile.IsStream(name) {
		return nil, misuse.Flag("--save", name, errors.New("is a pipe or a device, in which --checkpoint cannot replace a save"))
	}
	if inputs := outputs.Inputs; origin.Save != nil {
		defer func() { outputs.Inputs = inputs }()
		outputs.Inputs = slices.DeleteFunc(slices.Clone(inputs), func(file string) bool { return slices.Contains(origin.Files, file) })
	}
	file, err := outputs.Reserve("--save", name)
	if err != nil {
		return nil, err
	}
	return &Keeper{name: name, every: every, outputs: outputs, file: file, ownTicks: origin.ownTicks, last: time.Now()}, nil
}

// Due reports whether a checkpoint is.
func (k *Keeper) Due(tick scenario.Tick) bool {
	return k != nil && (k.every.Ticks > 0 && tick%k.every.Ticks == 0 || k.every.Time > 0 && time.Since(k.last) >= k.every.Time)
}

// Checkpoint only warns of a failure: the run is worth more than the checkpoint, and the next may find room.
func (k *Keeper) Checkpoint(world *sim.World) {
	if _, err := k.write(world); err != nil {
		console.Warn(fmt.Sprintf("the checkpoint of tick %d failed, and the run goes on: %v", world.Tick(), err))
	}
	k.last = time.Now()
}

// End writes the last save, and adds it to the outcome.
func (k *Keeper) End(world *sim.World, o *Outcome) {
	if k == nil {
		return
	}
	// A run that --ticks has stopped is to go on to the scenario's end, and one that was interrupted to its own.
	if s := world.Scenario(); world.Tick() >= s.Ticks {
		defer func(ticks scenario.Tick) { s.Ticks = ticks }(s.Ticks)
		s.Ticks = max(s.Ticks, k.ownTicks)
	}
	size, err := k.write(world)
	if o.Fail(err); err == nil {
		o.Save = &Stored{k.name, world.Tick(), size}
	}
}

func (k *Keeper) write(world *sim.World) (size int, err error) {
	var written counter
	err = k.outputs.Rewrite(k.file, func(out io.Writer) error {
		written.out = out
		return world.Save(&written)
	})
	return written.bytes, err
}
