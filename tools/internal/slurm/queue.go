package slurm

import (
	"context"
	"fmt"
	"strings"
)

// Job is what is left in the queue of an array. Its ID is empty once all its tasks have ended.
type Job struct {
	ID               string
	Running, Waiting int
	Reason           string // why the first that waits does, as Slurm words it
}

// Find looks for the array of that name.
func Find(ctx context.Context, name string) (Job, error) {
	queue, err := ask(ctx, nil, "squeue", "--noheader", "--all", "--array", "--name="+name, "--format=task|%F|%T|%r")
	return jobIn(queue), err
}

func jobIn(queue string) (job Job) {
	for line := range strings.Lines(queue) {
		fields := strings.SplitN(strings.TrimSpace(line), "|", 4)
		if len(fields) < 4 || fields[0] != "task" { // such as a cluster's name
			continue
		}
		if job.ID = fields[1]; fields[2] == "RUNNING" || fields[2] == "COMPLETING" {
			job.Running++
		} else if job.Waiting++; job.Reason == "" && fields[3] != "None" {
			job.Reason = fields[3]
		}
	}
	return job
}

func (j Job) String() string {
	text := fmt.Sprintf("job %s: %d running, %d waiting", j.ID, j.Running, j.Waiting)
	if j.Reason != "" {
		text += " (" + j.Reason + ")"
	}
	return text
}
