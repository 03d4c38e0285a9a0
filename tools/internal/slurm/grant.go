package slurm

import (
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
)

// Grant is the GPUs that Slurm gave a task. OpenGL and Vulkan heed none of the variables by which it says so.
type Grant struct {
	numbers []int    // among all the node's
	uuid    [16]byte // of the first, or zeros
}

// Granted returns this task's.
func Granted(ctx context.Context) (g Grant) {
	for text := range strings.SplitSeq(os.Getenv("SLURM_JOB_GPUS"), ",") {
		if number, err := strconv.Atoi(text); err == nil && number >= 0 {
			g.numbers = append(g.numbers, number)
		}
	}
	name, _, _ := strings.Cut(os.Getenv("CUDA_VISIBLE_DEVICES"), ",")
	if _, err := strconv.Atoi(name); err == nil && g.Any() {
		name, _ = ask(ctx, nil, "nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader", "--id="+name) // other makers have none
	}
	digits := strings.NewReplacer("GPU-", "", "-", "").Replace(strings.TrimSpace(name))
	if uuid, err := hex.DecodeString(digits); err == nil && len(uuid) == len(g.uuid) {
		g.uuid = [16]byte(uuid)
	}
	return g
}

// Any reports whether the task was given a GPU.
func (g Grant) Any() bool { return len(g.numbers) > 0 }

// Pick returns the first granted GPU among a node's devices of one back end or, with "", of either.
// It returns nil if no driver offers a GPU. The warning is empty unless the choice is in doubt.
func (g Grant) Pick(devices []gpu.Info, backend string) (picked *gpu.Info, warning string, err error) {
	gpus := slices.DeleteFunc(slices.Clone(devices), func(d gpu.Info) bool {
		return d.Software || d.Unusable != nil || backend != "" && d.Backend != backend
	})
	if len(gpus) == 0 {
		return nil, "Slurm gave a task a GPU, but no driver on its node offers one, so it ran on the CPU", nil
	}
	if i := slices.IndexFunc(gpus, func(d gpu.Info) bool { return d.UUID == g.uuid }); i >= 0 && g.uuid != [16]byte{} {
		return &gpus[i], "", nil
	}
	backend = gpus[0].Backend
	gpus = slices.DeleteFunc(gpus, func(d gpu.Info) bool { return d.Backend != backend })
	switch number := g.numbers[0]; {
	case len(gpus) <= len(g.numbers): // the node has no other, or hides them
		return &gpus[0], "", nil
	case number < len(gpus):
		return &gpus[number], "a node shows a task GPUs that are not its own, so it took the one with Slurm's number, though the driver may number them otherwise", nil
	default:
		return nil, "", fmt.Errorf("this task was given GPU %d, but %s offers only %d, numbered from 0", number, backend, len(gpus))
	}
}
