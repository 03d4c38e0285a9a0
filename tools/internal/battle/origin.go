package battle

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Origin is a setup that has been read: a scenario, a save or a replay.
type Origin struct {
	Scenario    *scenario.Scenario
	First, Last scenario.Tick // unless the battle is decided sooner
	Files       []string      // all that was read
	Warnings    []string
	// Nil unless it is one.
	Save   *sim.Save
	Replay *replay.Replay

	ownTicks scenario.Tick // the scenario's, before the setup's
}

// Read needs no device. The origin must be closed.
func (u Setup) Read() (o *Origin, err error) {
	o = &Origin{}
	switch {
	case u.Save != "":
		err = o.readSave(u.Save)
	case u.Replay != "":
		err = o.readReplay(u.Replay)
	default:
		err = o.readScenario(u.Scenario, u.Changes)
	}
	if err != nil {
		return nil, err
	}
	o.ownTicks = o.Scenario.Ticks
	if err := o.change(u); err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

// OriginOf returns that of a save which came from no file.
func OriginOf(save *sim.Save) *Origin {
	return &Origin{Scenario: save.Scenario, Save: save, First: save.Tick, Last: max(save.Scenario.Ticks, save.Tick), ownTicks: save.Scenario.Ticks}
}

// Afresh returns the origin of a scenario that has been read already.
func Afresh(s *scenario.Scenario) *Origin {
	return &Origin{Scenario: s, Last: s.Ticks, Files: s.Files, ownTicks: s.Ticks}
}

func (o *Origin) readScenario(name string, changes []scenario.Change) (err error) {
	if o.Scenario, err = scenario.Load(name); err != nil {
		return scenarioKind.refusal(name, err)
	}
	if len(changes) > 0 {
		if o.Scenario, err = o.Scenario.With(changes...); err != nil {
			return err
		}
	}
	o.Last, o.Files = o.Scenario.Ticks, o.Scenario.Files
	return nil
}

func (o *Origin) readSave(path string) (err error) {
	if o.Save, err = sim.LoadSave(path); err != nil {
		return saveKind.refusal(path, err)
	}
	o.Scenario, o.First, o.Last, o.Files = o.Save.Scenario, o.Save.Tick, max(o.Save.Scenario.Ticks, o.Save.Tick), []string{path}
	if o.Save.Revision != sim.Revision {
		o.Warnings = append(o.Warnings, fmt.Sprintf("%s was saved by revision %d of the engine, and this is %d: the battle goes on from it, but not as it would have",
			path, o.Save.Revision, sim.Revision))
	}
	return nil
}

func (o *Origin) readReplay(path string) (err error) {
	if o.Replay, err = replay.Load(path); err != nil {
		return replayKind.refusal(path, err)
	}
	o.Scenario, o.First, o.Last, o.Files, o.Warnings = o.Replay.Scenario, o.Replay.First, o.Replay.Last, []string{path}, o.Replay.Warnings
	return nil
}

// change makes the setup's changes, and refuses those that a battle which has begun cannot have.
func (o *Origin) change(u Setup) error {
	var failures []error
	if u.Seed != nil && (o.Save != nil || o.Replay != nil) {
		failures = append(failures, misuse.Flag("--seed", strconv.FormatUint(*u.Seed, 10), fmt.Errorf("%s has its own, since its battle has begun", o.Files[0])))
	} else if u.Seed != nil {
		o.Scenario.Seed = *u.Seed
	}
	if len(u.Changes) > 0 && (o.Save != nil || o.Replay != nil) {
		failures = append(failures, misuse.Flag("--set", u.Changes[0].Key, fmt.Errorf("%s cannot be changed, since its battle has begun", o.Files[0])))
	}
	if u.Ticks != nil {
		failures = append(failures, o.reaches("--ticks", *u.Ticks))
		o.Scenario.Ticks, o.Last = *u.Ticks, *u.Ticks
	} else if o.Save != nil && o.First == o.Last {
		o.Warnings = append(o.Warnings, fmt.Sprintf("%s is at its battle's last tick, %d; --ticks sets a later one", o.Files[0], o.Last))
	}
	if u.Start != nil {
		failures = append(failures, o.startAt(*u.Start))
	}
	return errors.Join(failures...)
}

// reaches refuses a flag's tick if the battle never comes to it.
func (o *Origin) reaches(flag string, tick scenario.Tick) error {
	switch value := strconv.Itoa(int(tick)); {
	case o.Save != nil && tick < o.Save.Tick:
		return misuse.Flag(flag, value, fmt.Errorf("%s is at tick %d already; ticks count from the scenario's start", o.Files[0], o.Save.Tick))
	case o.Replay != nil && (tick < o.Replay.First || tick > o.Replay.Last):
		return misuse.Flag(flag, value, fmt.Errorf("%s has the ticks from %d to %d", o.Files[0], o.Replay.First, o.Replay.Last))
	}
	return nil
}

func (o *Origin) startAt(tick scenario.Tick) error {
	value := strconv.Itoa(int(tick))
	if o.Replay == nil {
		return misuse.Flag("--start", value, errors.New("only a replay can start at another tick"))
	}
	if err := o.reaches("--start", tick); err != nil {
		return err
	}
	if o.First = tick; tick > o.Last {
		return misuse.Flag("--start", value, fmt.Errorf("is later than --ticks %d", o.Last))
	}
	return nil
}

// Check finds, with no device, the faults that show only once a scenario's armies are placed. Those of a save have been.
func (o *Origin) Check() error {
	if o.Save != nil || o.Replay != nil {
		return nil
	}
	return sim.Check(o.Scenario)
}

// Open puts the battle on a device, and starts the tape. A replay may open before First, at one of its saves.
func (o *Origin) Open(d *gpu.Device, tape *Tape) (c *Course, err error) {
	c = &Course{origin: o, tape: tape}
	switch {
	case o.Replay != nil:
		c.player, err = o.Replay.Open(d, o.First)
	case o.Save != nil:
		c.world, err = o.Save.Open(d)
	default:
		c.world, err = sim.Open(d, o.Scenario)
	}
	if err != nil {
		return nil, err
	}
	tape.Start(c.World())
	return c, nil
}

// Close lets go of a replay's file.
func (o *Origin) Close() {
	if o.Replay != nil {
		o.Replay.Close()
	}
}
