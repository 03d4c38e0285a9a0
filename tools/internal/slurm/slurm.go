// Package slurm submits job arrays and follows them, through Slurm's own commands. It never asks the accounting database.
package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// errMissing is the error of a machine that has no Slurm.
var errMissing = errors.New("Slurm's commands are not on the path; run this where sbatch works, such as on a login node") //nolint:staticcheck // it is a name

// Installed returns an error unless all the commands that this package runs are there.
func Installed() error {
	for _, name := range []string{"sbatch", "squeue", "scontrol"} {
		if _, err := exec.LookPath(name); err != nil {
			return errMissing
		}
	}
	return nil
}

// overridden are the user's settings that would hide a job from squeue, or keep sbatch from returning.
var overridden = []string{"SQUEUE_", "SBATCH_CLUSTERS=", "SBATCH_WAIT="}

// ask runs one of Slurm's commands, which holds those files open until it ends. Ctrl-C does not reach it.
func ask(ctx context.Context, held []*os.File, name string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, name, args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc(overridden, func(prefix string) bool { return strings.HasPrefix(setting, prefix) })
	})
	var complaints bytes.Buffer
	command.Stderr, command.ExtraFiles = &complaints, held
	platform.Shield(command)
	answer, err := command.Output()
	switch complaint := strings.TrimSpace(complaints.String()); {
	case err == nil:
		return string(answer), nil
	case complaint == "":
		return "", fmt.Errorf("%s: %w", name, err)
	default:
		return "", errors.New(complaint)
	}
}

var arrayLimit = regexp.MustCompile(`(?im)(?:^MaxArraySize\s*=\s*|\bmax_array_tasks=)(\d+)`)

// MostTasks returns how many tasks one array may have on this cluster.
func MostTasks(ctx context.Context) (int, error) {
	config, err := ask(ctx, nil, "scontrol", "show", "config")
	if err != nil {
		return 0, err
	}
	return mostTasksIn(config)
}

func mostTasksIn(config string) (int, error) {
	most := math.MaxInt
	for _, match := range arrayLimit.FindAllStringSubmatch(config, -1) {
		if limit, err := strconv.Atoi(match[1]); err == nil {
			most = min(most, limit)
		}
	}
	if most == 0 {
		return 0, errors.New("this cluster allows no job arrays: its MaxArraySize is 0")
	}
	return most, nil
}
