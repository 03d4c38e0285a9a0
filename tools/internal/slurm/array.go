package slurm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Array is a job of tasks that run the same command.
type Array struct {
	Name          string // by which Find knows it
	Tasks, AtOnce int    // an AtOnce of 0 sets no limit
	Folder        string // an absolute path, which gets the script and each task's log
	// Command is given the task's number, from 0, as one more argument.
	Command []string
	// Options are those of sbatch, and have passed CheckOption. Unless they name GPUs, each task asks for one.
	Options []string
}

// ErrRefused is in the error of a job that Slurm is known not to have taken.
var ErrRefused = errors.New("Slurm refused the job") //nolint:staticcheck // it is a name

var longOption = regexp.MustCompile(`(?s)^--([a-z][a-z-]*)(=.*)?$`)

// reserved are the options that Submit gives, and those after which it would have no job to follow.
var reserved = []string{
	"array", "job-name", "output", "error", "open-mode", "chdir", "parsable", "quiet", "wrap", "wait", "test-only", "clusters", "help", "usage", "version",
}

// CheckOption returns why an option cannot be passed on to sbatch, or nil.
func CheckOption(option string) error {
	match := longOption.FindStringSubmatch(option)
	if match == nil {
		return errors.New("must be one long option of sbatch, such as --mem=8G or --exclusive")
	}
	// sbatch takes any beginning of a name.
	if i := slices.IndexFunc(reserved, func(name string) bool { return strings.HasPrefix(name, match[1]) }); i >= 0 {
		return fmt.Errorf("cannot be passed on: with another --%s, Myriad could not follow the job", reserved[i])
	}
	return nil
}

// Log returns the path of what a task of the array in that folder has printed.
func Log(folder string, task int) string { return filepath.Join(folder, fmt.Sprintf("%d.log", task)) }

// Submit queues the array, and returns its id. Even if this program is killed, lock stays open until
// sbatch has ended, so whoever takes it next can Find the job.
func (a Array) Submit(lock *os.File) (string, error) {
	script := filepath.Join(a.Folder, "job.sh")
	if err := os.WriteFile(script, []byte(a.script()), 0o666); err != nil {
		return "", err
	}
	answer, err := ask(context.Background(), []*os.File{lock}, "sbatch", append(a.arguments(), script)...)
	if id := submittedID.FindStringSubmatch(answer); id != nil {
		return id[1], nil
	}
	if err == nil {
		err = fmt.Errorf("sbatch gave no job's id, but %q", answer)
	}
	// A busy controller may take a job, and answer too late.
	job, unknown := Find(context.Background(), a.Name)
	switch {
	case unknown != nil:
		return "", err
	case job.ID == "":
		return "", fmt.Errorf("%w:\n%w", ErrRefused, err)
	}
	return job.ID, nil
}

var submittedID = regexp.MustCompile(`(?m)^(\d+)(;.*)?$`)

func (a Array) arguments() []string {
	indices := fmt.Sprintf("0-%d", a.Tasks-1)
	if a.AtOnce > 0 {
		indices += fmt.Sprintf("%%%d", a.AtOnce)
	}
	// Slurm's own messages, such as of a time limit, join the log where its patterns can spell the path.
	output := strings.ReplaceAll(a.Folder, "%", "%%") + "/%a.log"
	if strings.Contains(a.Folder, `\`) {
		output = os.DevNull
	}
	arguments := []string{
		"--parsable", "--job-name=" + a.Name, "--array=" + indices, "--chdir=" + a.Folder,
		"--output=" + output, "--error=" + output, "--open-mode=append", "--nodes=1", "--ntasks=1",
	}
	if !slices.ContainsFunc(a.Options, namesGPUs) {
		arguments = append(arguments, "--gres=gpu:1") // unlike --gpus, it works with every select plugin
	}
	return append(arguments, a.Options...)
}

func namesGPUs(option string) bool {
	return strings.HasPrefix(option, "--gres=") || strings.HasPrefix(option, "--gpus")
}

// script begins with a command, after which sbatch reads no directive out of a path.
func (a Array) script() string {
	const task = `"$SLURM_ARRAY_TASK_ID"`
	words := make([]string, len(a.Command))
	for i, word := range a.Command {
		words[i] = quoted(word)
	}
	return fmt.Sprintf("#!/bin/sh\nset -eu\nexec >>%s/%s.log 2>&1\nexec %s %s\n", quoted(a.Folder), task, strings.Join(words, " "), task)
}

func quoted(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
