package slurm

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/gpu"
)

// standIns puts those shell scripts on the path, by name, and nothing else.
func standIns(t *testing.T, scripts map[string]string) {
	t.Helper()
	folder := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
}

func TestScriptKeepsWordsAsText(t *testing.T) {
	words := []string{"a b", `it's "so"`, "$HOME `id` $(id)", `100% \n`, "x\n#SBATCH --hold", "*", ""}
	a := Array{Folder: filepath.Join(t.TempDir(), strings.Join(words, " ")), Command: append([]string{"printf", "<%s>"}, words...)}
	if err := os.Mkdir(a.Folder, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SLURM_ARRAY_TASK_ID", "7")
	if said, err := exec.Command("sh", "-c", a.script()).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	log, err := os.ReadFile(Log(a.Folder, 7))
	if want := "<" + strings.Join(words, "><") + "><7>"; err != nil || string(log) != want {
		t.Errorf("the command got %q, want %q (%v)", log, want, err)
	}
}

func TestOneGPUIsAskedForUnlessOptionsSayOtherwise(t *testing.T) {
	for option, want := range map[string]bool{"--mem=8G": true, "--gres-flags=enforce-binding": true, "--gres=shard:1": false, "--gpus=0": false, "--gpus-per-task=1": false} {
		arguments := Array{Tasks: 5, AtOnce: 2, Folder: "/5% off", Options: []string{option}}.arguments()
		if slices.Contains(arguments, "--gres=gpu:1") != want || arguments[len(arguments)-1] != option ||
			!slices.Contains(arguments, "--array=0-4%2") || !slices.Contains(arguments, "--output=/5%% off/%a.log") {
			t.Errorf("with %s, sbatch gets %q", option, arguments)
		}
	}
}

func TestOptionsThatWouldLoseTheJobAreRefused(t *testing.T) {
	for option, allowed := range map[string]bool{
		"--mem=8G": true, "--exclusive": true, "--comment=a b": true, "--wait-all-nodes=1": true, "--export=NONE": true,
		"--array=1-3": false, "--job=x": false, "--wait": false, "--clusters=far": false, "-Jx": false, "--mem 8G": false, "other.sh": false, "--": false,
	} {
		if err := CheckOption(option); (err == nil) != allowed {
			t.Errorf("%s: %v", option, err)
		}
	}
}

func TestArrayHeedsTheLeastLimit(t *testing.T) {
	for config, want := range map[string]int{
		"MaxArraySize            = 1001\nMaxJobCount = 5\n":                       1001,
		"MaxArraySize = 1001\nSchedulerParameters = defer,max_array_tasks=50,x\n": 50,
		"MaxArraySize = 0\n": 0,
	} {
		if got, err := mostTasksIn(config); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q allows %d: %v", config, got, err)
		}
	}
}

func TestQueueIsCountedWhateverTheUserHasSet(t *testing.T) {
	standIns(t, map[string]string{"squeue": `[ -n "$SQUEUE_STATES" ] || printf '%s\n' 'CLUSTER: far' 'task|12|RUNNING|None' 'task|12|SUSPENDED|None' 'task|12|PENDING|Resources'`})
	t.Setenv("SQUEUE_STATES", "failed")
	job, err := Find(t.Context(), "name")
	if want := (Job{ID: "12", Running: 1, Waiting: 2, Reason: "Resources"}); job != want || err != nil {
		t.Errorf("found %+v: %v", job, err)
	}
}

func TestFailedSubmissionIsRefusedOnlyIfTheQueueLacksIt(t *testing.T) {
	for squeue, want := range map[string]struct {
		id      string
		refused bool
	}{"echo 'task|9|PENDING|None'": {id: "9"}, "true": {refused: true}, "exit 1": {}} {
		standIns(t, map[string]string{"sbatch": "echo timed out >&2; exit 1", "squeue": squeue})
		id, err := Array{Folder: t.TempDir(), Tasks: 1}.Submit(nil)
		if id != want.id || errors.Is(err, ErrRefused) != want.refused || id == "" && !strings.Contains(err.Error(), "timed out") {
			t.Errorf("where squeue does %q, the job is %q: %v", squeue, id, err)
		}
	}
}

func TestTaskTakesTheGPUThatItWasGiven(t *testing.T) {
	standIns(t, map[string]string{"nvidia-smi": `[ "$3" = --id=3 ] && echo GPU-0b000000-0000-0000-0000-000000000000`})
	cpu := gpu.Info{Name: "cpu", Backend: gpu.GL, Software: true}
	a, b := gpu.Info{Name: "a", Backend: gpu.GL, UUID: [16]byte{10}}, gpu.Info{Name: "b", Backend: gpu.GL, UUID: [16]byte{11}}
	hidden, vulkan := gpu.Info{Backend: gpu.GL, Unusable: os.ErrPermission}, gpu.Info{Name: "vulkan b", Backend: gpu.Vulkan, UUID: b.UUID}
	type choice struct {
		Name           string
		Doubted, Fails bool
	}
	for name, c := range map[string]struct {
		granted, visible, backend string
		devices                   []gpu.Info
		want                      choice
	}{
		"by the driver's identity": {"3", "3", "", []gpu.Info{a, b, cpu, vulkan}, choice{Name: "b"}},
		"on the chosen back end":   {"3", "3", gpu.Vulkan, []gpu.Info{a, b, cpu, vulkan}, choice{Name: "vulkan b"}},
		"by Slurm's identity":      {"0", "GPU-0b000000-0000-0000-0000-000000000000", "", []gpu.Info{a, b}, choice{Name: "b"}},
		"the only one in reach":    {"2", "0", "", []gpu.Info{hidden, hidden, a, cpu, vulkan}, choice{Name: "a"}},
		"by number":                {"1", "", "", []gpu.Info{cpu, a, b, vulkan}, choice{Name: "b", Doubted: true}},
		"never another's":          {"2", "", "", []gpu.Info{a, b}, choice{Fails: true}},
		"with no driver":           {"0", "0", "", []gpu.Info{cpu}, choice{Doubted: true}},
	} {
		t.Setenv("SLURM_JOB_GPUS", c.granted)
		t.Setenv("CUDA_VISIBLE_DEVICES", c.visible)
		picked, warning, err := Granted(t.Context()).Pick(c.devices, c.backend)
		got := choice{Doubted: warning != "", Fails: err != nil}
		if picked != nil {
			got.Name = picked.Name
		}
		if difference := cmp.Diff(c.want, got); difference != "" {
			t.Errorf("%s: %s", name, difference)
		}
	}
}
