package doctor

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// prober asks each probe in a new process.
type prober struct {
	ctx      context.Context
	command  []string
	patience time.Duration
}

// ask fails if no answer comes. Its error reads on from "the driver".
func (p prober) ask(probe Probe, flags ...string) (Answer, error) {
	ctx, cancel := context.WithTimeout(p.ctx, p.patience)
	defer cancel()
	process := exec.CommandContext(ctx, p.command[0], slices.Concat(p.command[1:], []string{string(probe), "--json"}, flags)...)
	var said, complained bytes.Buffer
	process.Stdout, process.Stderr, process.WaitDelay = &said, &complained, time.Second
	platform.Shield(process) // or Ctrl-C would pass for a crash
	err := process.Run()

	// Drivers print too, before the document and after it.
	var answer Answer
	if start := strings.Index(said.String(), "{\n"); start >= 0 && json.NewDecoder(bytes.NewReader(said.Bytes()[start:])).Decode(&answer) == nil {
		if err == nil || answer.Failure != "" {
			return answer, nil
		}
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return Answer{}, fmt.Errorf("hung for %v", p.patience)
	}
	return Answer{}, fmt.Errorf("crashed (%s)", lastWords(complained.String(), err))
}

// lastWords returns what Go says of a fatal signal, or else the first complaint.
func lastWords(complaints string, ending error) string {
	lines := strings.Split(strings.TrimSpace(complaints), "\n")
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "SIG") }); i >= 0 {
		return lines[i]
	}
	if lines[0] == "" && ending != nil {
		return ending.Error()
	}
	return lines[0]
}
