package sweep

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/slurm"
)

const (
	// The controller serves the whole cluster, so a long job is asked after less often.
	shortestPause, longestPause = 500 * time.Millisecond, 30 * time.Second
	// longestSilence outlasts a restart of the controller.
	longestSilence = 10 * time.Minute

	mostFailuresTold = 3
)

// follow merges a round's parts until its job has left the queue, and reports whether it has. With once, it does not wait.
func (l *ledger) follow(ctx context.Context, r *round, once bool) (ended bool, err error) {
	asked := len(l.seeds) * len(l.design.Combinations)
	progress := console.NewProgress(asked)
	defer progress.Clear()
	tell := func(line string) { progress.Clear(); console.Tell(line) }
	began, done, reasons := time.Now(), asked-len(l.missing())-l.added, []string{""}
	for answered := (time.Time{}); ; {
		job, silence := slurm.Find(ctx, r.Name)
		if err := l.merge(); err != nil || ctx.Err() != nil { // after asking, so that an ended job has no more to add
			return false, err
		}
		switch {
		case silence != nil && time.Since(answered) > longestSilence:
			return false, fmt.Errorf("cannot tell whether the job %s goes on:\n%w", r.Name, silence)
		case silence != nil:
			tell("waiting for Slurm to answer: " + silence.Error())
		case job.ID == "":
			l.job = ""
			return true, nil
		default:
			if l.job != job.ID || !slices.Contains(reasons, job.Reason) { // a job may wait for what never comes
				tell(job.String())
			}
			l.job, answered, reasons = job.ID, time.Now(), slices.Compact(append(reasons, job.Reason))
			progress.Show(min(done+l.added, asked-1), job.String)
		}
		if once {
			return false, nil
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(max(time.Since(began)/10, shortestPause), longestPause)):
		}
	}
}

// failuresOf tells of the tasks of an ended round that left runs undone.
func (l *ledger) failuresOf(r *round) (failures []string) {
	undone := func(id run) bool {
		return !l.has(run{l.numbers[identity(r.Design.Combinations[id.Combination].Values)], id.Seed})
	}
	failed := 0
	for task := range r.Tasks {
		if !slices.ContainsFunc(r.share(task), undone) {
			continue
		}
		if failed++; failed <= mostFailuresTold {
			failures = append(failures, fmt.Sprintf("task %d did not finish; %s", task, lastWords(slurm.Log(r.folder, task))))
		}
	}
	if more := failed - mostFailuresTold; more > 0 {
		failures = append(failures, "nor did "+console.Counted(more, "other task", "other tasks"))
	}
	return failures
}

func lastWords(log string) string {
	text, err := os.ReadFile(log)
	if err != nil {
		return "it left no log, so it never started or its node does not share the folder"
	}
	said := strings.TrimSpace(string(text))
	if said == "" {
		return log + " is empty"
	}
	return log + " ends: " + said[strings.LastIndexByte(said, '\n')+1:]
}
