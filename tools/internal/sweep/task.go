package sweep

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/slurm"
)

// Part is what a task has done.
type Part struct {
	Task int `json:"task"`
	Runs int `json:"runs"`
}

// Text implements console.Document.
func (p Part) Text() string {
	return fmt.Sprintf("task %d made %s\n", p.Task, console.Counted(p.Runs, "run", "runs"))
}

// Task makes one task's share of the runs of the job array in that folder. It writes nothing but a part of its own.
func Task(ctx context.Context, path string, task int) (Part, error) {
	r, err := readRound(path)
	if err != nil {
		return Part{}, misuse.Error{Cause: err}
	}
	if task >= r.Tasks {
		return Part{}, misuse.Error{Cause: fmt.Errorf("%s has no task %d, only %d from 0", path, task, r.Tasks)}
	}
	choice, doubt, err := r.choice(ctx)
	if err != nil {
		return Part{}, err
	}
	done := map[run]bool{} // before Slurm preempted the task, or lost its node
	if err := r.readParts(strconv.Itoa(task)+".", newReader(r.Design), func(id run, _ record) error { done[id] = true; return nil }); err != nil {
		return Part{}, err
	}
	runs := slices.DeleteFunc(r.share(task), func(id run) bool { return done[id] })
	file, err := r.newPart(task)
	if err != nil {
		return Part{}, err
	}
	here, part := &runner{choice: choice, folder: folder(filepath.Join(path, "..", "..")), design: r.Design}, Part{Task: task}
	defer here.close()
	err = here.fightEach(ctx, runs, func(id run, fought record) error {
		(*warnings)(&fought.Warnings).add(doubt)
		if _, err := fought.appendTo(file); err != nil {
			return err
		}
		part.Runs++
		console.Tell(fmt.Sprintf("%s: %s on %s", r.Design.name(id), fought.Hash, fought.Device))
		return file.Sync()
	})
	if err == nil && part.Runs < len(runs) {
		err = fmt.Errorf("stopped after %d of %d runs, by a time limit, scancel or preemption", part.Runs, len(runs))
	}
	return part, errors.Join(err, file.Close())
}

// choice returns the GPU that Slurm gave this task, with the round's shaders, and any doubt about it.
func (r *round) choice(ctx context.Context) (c device.Choice, doubt string, err error) {
	if c.Backend = r.Backend; r.Edited {
		if c.Shaders, err = device.Shaders("--shaders", filepath.Join(r.folder, shadersFolder)); err != nil {
			return c, "", err
		}
	}
	if r.Design.Revision != sim.Revision || r.Design.Shaders != c.Shaders.Digest() {
		return c, "", errors.New("this build of Myriad has another engine revision or other shaders than the one that submitted the job")
	}
	grant := slurm.Granted(ctx)
	if !grant.Any() {
		return c, "", nil
	}
	devices, err := gpu.Devices()
	if err != nil {
		return c, "", err
	}
	picked, doubt, err := grant.Pick(devices, c.Backend)
	if picked != nil {
		c.Backend, c.Index = picked.Backend, &picked.Index
	}
	return c, doubt, err
}
