package netplay

import (
	"bytes"
	"errors"
	"io"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// stage is a player's present world, and the tape of all that a session does to it.
type stage struct {
	*sim.World
	tape *battle.Tape
}

// Submit implements lockstep.World.
func (s *stage) Submit(order scenario.Order) error { return s.tape.Submit(s.World, order) }

// Step implements lockstep.World.
func (s *stage) Step() error { return s.tape.Step(s.World) }

// Replace implements lockstep.Stage.
func (s *stage) Replace(data []byte) (lockstep.World, error) {
	save, err := readSave(data)
	if err != nil {
		return nil, err
	}
	s.Close() // first, since there may not be room for two
	world, err := save.Open(s.Device())
	if err != nil {
		return nil, err
	}
	s.World = world
	s.tape.Start(world)
	return s, nil
}

// Keep implements lockstep.Stage, in the working folder.
func (s *stage) Keep(label string, tick scenario.Tick, write func(io.Writer) error) (string, error) {
	var save bytes.Buffer
	if err := write(&save); err != nil {
		return "", err
	}
	return outfile.WriteNew(outfile.Stem(".", s.Scenario().Name, tick)+"-desync-"+label, ".save", save.Bytes())
}

func readSave(data []byte) (*sim.Save, error) {
	save, err := sim.ReadSave("the host's battle", bytes.NewReader(data))
	return save, hostsFault(err)
}

// hostsFault keeps what a host has sent from passing for the user's bad input.
func hostsFault(err error) error {
	if errors.As(err, new(scenario.Faults)) {
		return errors.New(err.Error())
	}
	return err
}
