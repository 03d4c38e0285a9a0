package sweep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/slurm"
)

// Cluster is how to run a sweep on Slurm.
type Cluster struct {
	Options []string // of sbatch
	Tasks   int      // the most in one array
	AtOnce  int      // 0 for any number
	Retries int      // how many more arrays may be submitted for what the first leaves undone
	Detach  bool     // return once a job is in the queue
	// Command runs a Task, given its folder and its number.
	Command []string
}

// delegate has Slurm make the runs that a ledger lacks. One array is in the queue at a time.
func (s *Sweep) delegate(ctx context.Context, l *ledger) error {
	cluster := s.plan.Cluster
	for submitted := 0; ctx.Err() == nil; submitted++ {
		var failures []string
		for len(l.rounds) > 0 {
			r := l.rounds[0]
			if ended, err := l.follow(ctx, r, cluster.Detach); !ended || err != nil {
				return err
			}
			failures, l.rounds = append(failures, l.failuresOf(r)...), l.rounds[1:]
			if err := r.close(); err != nil {
				return err
			}
		}
		runs := l.missing()
		if len(runs) == 0 {
			return nil
		}
		if submitted > cluster.Retries {
			return fmt.Errorf("%s\n%s still missing after %s", strings.Join(failures, "\n"),
				console.Counted(len(runs), "run is", "runs are"), console.Counted(submitted, "job", "jobs"))
		}
		for _, failure := range failures {
			console.Tell(failure)
		}
		if err := s.submit(ctx, l, runs); err != nil || cluster.Detach {
			return err
		}
	}
	return nil
}

func (s *Sweep) submit(ctx context.Context, l *ledger, runs []run) error {
	cluster := s.plan.Cluster
	most, err := slurm.MostTasks(ctx)
	if ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	r, err := s.folder.newRound()
	if err != nil {
		return err
	}
	library := s.plan.Device.Shaders
	r.Design, r.Backend, r.Edited = s.design, s.plan.Device.Backend, library.Folder() != ""
	r.Runs, r.Tasks = runs, min(len(runs), cluster.Tasks, most)
	if err := copyShaders(library, filepath.Join(r.folder, shadersFolder)); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(r.folder, roundFile), r); err != nil {
		return err
	}
	l.job, err = slurm.Array{
		Name: r.Name, Tasks: r.Tasks, AtOnce: cluster.AtOnce, Folder: r.folder,
		Command: append(slices.Clone(cluster.Command), r.folder), Options: cluster.Options,
	}.Submit(l.lock)
	if errors.Is(err, slurm.ErrRefused) {
		return errors.Join(misuse.Error{Cause: err}, os.RemoveAll(r.folder))
	} else if err != nil {
		return err
	}
	l.rounds = append(l.rounds, r)
	console.Tell(fmt.Sprintf("submitted job %s: %s in %s", l.job, console.Counted(len(runs), "run", "runs"), console.Counted(r.Tasks, "task", "tasks")))
	return nil
}

// copyShaders gives the tasks a library, which may be nil, that no later edit reaches.
func copyShaders(library *shaders.Library, to string) error {
	if library.Folder() == "" {
		return nil
	}
	err := os.Mkdir(to, 0o777)
	for _, path := range device.ShaderFiles(library) {
		name, unrelated := filepath.Rel(library.Folder(), path)
		code, unread := os.ReadFile(path)
		copied := filepath.Join(to, name)
		if err = errors.Join(err, unrelated, unread); err == nil {
			err = errors.Join(os.MkdirAll(filepath.Dir(copied), 0o777), os.WriteFile(copied, code, 0o666))
		}
	}
	return err
}
