// Package doctor explains what is wrong with a machine's drivers, and checks that each device computes the right thing.
//
// A bad driver may crash or hang, so every question to one is a Probe, asked in a process of its own.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Plan is what to examine.
type Plan struct {
	Backend string   // "" for both
	Index   *int     // of one device, or nil for all
	Command []string // answers a Probe, given its name and the flags of its device
}

// A software driver on one busy core takes about a minute to compile the trial's shaders.
const patience = 5 * time.Minute

// Examine looks at this machine.
func Examine(ctx context.Context, plan Plan) (Report, error) {
	e := examination{plan: plan, ask: prober{ctx, plan.Command, patience}.ask}
	if err := e.tryDevices(); err != nil {
		return Report{}, err
	}
	e.tryWindow()
	if ctx.Err() != nil {
		return Report{}, errors.New("interrupted")
	}
	if plan.Index == nil { // one device says nothing of the GPUs that are missing
		e.note(inspectSystem(e.backends(), e.report.Devices)...)
	}
	e.note(inspectEnvironment(os.Getenv)...)
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		e.note(Finding{Note, "ffmpeg", "ffmpeg is not on the PATH, so a film is written as a folder of PNGs", ffmpegAdvice})
	}
	return e.conclude(), nil
}

// examination is a report in the making.
type examination struct {
	plan   Plan
	ask    func(probe Probe, flags ...string) (Answer, error)
	report Report
}

func (e *examination) note(findings ...Finding) {
	e.report.Findings = append(e.report.Findings, findings...)
}

func (e *examination) backends() []string {
	switch {
	case e.plan.Backend != "":
		return []string{e.plan.Backend}
	case e.plan.Index != nil:
		return []string{gpu.GL}
	}
	return []string{gpu.GL, gpu.Vulkan}
}

func (e *examination) tryDevices() error {
	for _, backend := range e.backends() {
		devices := e.list(backend)
		if i := e.plan.Index; i != nil && devices != nil {
			if *i >= len(devices) {
				return misuse.Flag("--device", strconv.Itoa(*i), fmt.Errorf("this machine has %d on %s, numbered from 0", len(devices), backend))
			}
			devices = devices[*i:][:1]
		}
		for _, d := range devices {
			e.try(&d)
			e.report.Devices = append(e.report.Devices, d)
		}
	}
	return nil
}

func (e *examination) list(backend string) []Device {
	answer, err := e.ask(listProbe, "--backend", backend)
	if err != nil {
		e.note(Finding{Error, "crash", fmt.Sprintf("Asked for its devices, a driver of %s %v", titles[backend], err),
			"Install it anew, and remove the drivers of GPUs that the machine no longer has"})
	} else if answer.Failure != "" {
		problem, advice := splitAdvice(answer.Failure)
		e.note(Finding{Warning, "backend", "On " + titles[backend] + " there is " + problem + ". " + losses[backend], advice})
	}
	return answer.Devices
}

var (
	titles = map[string]string{gpu.GL: "OpenGL", gpu.Vulkan: "Vulkan"}
	losses = map[string]string{gpu.GL: "Pictures and films need one", gpu.Vulkan: "Myriad can do without, if OpenGL has one"}
)

// try gives a device its verdict.
func (e *examination) try(d *Device) {
	who := fmt.Sprintf("%s's device %d", titles[d.Backend], d.Index)
	if d.Verdict == Unusable {
		e.note(Finding{Warning, "unusable", who + " cannot be used: " + d.Problem,
			"Mend any fault of access that is named here, or update its driver. A GPU from before 2012 is too old"})
		return
	}
	who += ", " + d.Name + ","
	const advice = "Update its driver, undo any overclocking, and meanwhile choose another with --backend and --device"
	answer, err := e.ask(trialProbe, "--backend", d.Backend, "--device", strconv.Itoa(d.Index))
	switch d.Hash = answer.Hash; {
	case err != nil:
		d.Verdict, d.Problem = Failed, "its driver "+err.Error()
		e.note(Finding{Error, "crash", who + " did not finish the battle: " + d.Problem, advice})
	case answer.Failure != "":
		d.Verdict, d.Problem = Failed, answer.Failure
		e.note(Finding{Error, "failure", who + " did not finish the battle: " + d.Problem, advice})
	case d.Hash != trialHash:
		d.Verdict = Wrong
		e.note(Finding{Error, "hash", who + " computes the battle wrongly, so its results, replays and network games will differ from those of others", advice})
	default:
		d.Verdict = Right
	}
}

func (e *examination) tryWindow() {
	if e.plan.Backend == gpu.Vulkan || e.plan.Index != nil {
		return // neither can be asked of a window
	}
	answer, err := e.ask(windowProbe)
	switch {
	case err != nil:
		e.note(Finding{Warning, "window", "Asked for a window, the display's driver " + err.Error(), "Install it anew"})
	case answer.Failure != "":
		problem, advice := splitAdvice(answer.Failure)
		e.note(Finding{Note, "window", "'myriad play' cannot start: " + problem, advice})
	default:
		shown := answer.Devices[0]
		e.report.Window = answer.Note
		if shown.Software && slices.ContainsFunc(e.report.Devices, Device.isGPU) {
			e.note(Finding{Warning, "window", "A window is drawn on the CPU, though a GPU works without one",
				"Play on the machine's own desktop, not through ssh, VNC or a remote desktop, and check that the display runs on the GPU's driver"})
		}
	}
}

// conclude puts the gravest findings first.
func (e *examination) conclude() Report {
	r := e.report
	if !slices.ContainsFunc(r.Devices, func(d Device) bool { return d.Verdict != Unusable }) {
		r.Findings = append(r.Findings, Finding{Error, "devices", "No device can run a battle", "Mend one of the faults below. Mesa's drivers need no GPU"})
	}
	r.Devices, r.Window, r.Findings = append([]Device{}, r.Devices...), append([]string{}, r.Window...), append([]Finding{}, r.Findings...)
	levels := []Level{Error, Warning, Note}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int { return slices.Index(levels, a.Level) - slices.Index(levels, b.Level) })
	r.Expected, r.Sound = trialHash, len(r.Findings) == 0 || r.Findings[0].Level != Error
	return r
}

// splitAdvice parts the error of a device or a window from the sentences after it, which say what to do.
func splitAdvice(failure string) (problem, advice string) {
	problem, advice, _ = strings.Cut(failure, ". ")
	return problem, strings.TrimSuffix(advice, ".")
}
