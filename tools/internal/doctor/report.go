package doctor

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// Report is what the doctor found.
type Report struct {
	Sound    bool      `json:"ok"` // a device runs, and none computes wrongly
	Expected string    `json:"expected"`
	Devices  []Device  `json:"devices"`
	Window   []string  `json:"window"` // sentences on the device that would draw one
	Findings []Finding `json:"findings"`
}

// Device is one device, and how it did in the trial.
type Device struct {
	Backend  string  `json:"backend"`
	Index    int     `json:"index"`
	Name     string  `json:"name"`
	Version  string  `json:"version"`
	Software bool    `json:"software"`
	Verdict  Verdict `json:"verdict"`
	Hash     string  `json:"hash,omitempty"`
	Problem  string  `json:"problem,omitempty"`
}

// Verdict is how a device did.
type Verdict string

// The verdicts.
const (
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
	Failed   Verdict = "failed"
	Unusable Verdict = "unusable"
)

func (d Device) isGPU() bool { return !d.Software && d.Verdict != Unusable }

// Finding is one thing that is amiss. Its texts have no last full stop.
type Finding struct {
	Level   Level  `json:"level"`
	Topic   string `json:"topic"`
	Problem string `json:"problem"`
	Remedy  string `json:"remedy"`
}

// Level is how grave a finding is.
type Level string

// The levels. Only an error makes a machine unsound.
const (
	Error   Level = "error"
	Warning Level = "warning"
	Note    Level = "note"
)

// Failure returns nil for a sound machine.
func (r Report) Failure() error {
	switch {
	case r.Sound:
		return nil
	case slices.ContainsFunc(r.Devices, func(d Device) bool { return d.Verdict == Right }):
		return errors.New("not every driver is sound; use only a device whose hash is right")
	}
	return errors.New("no device gave the right hash")
}

// Text implements console.Document.
func (r Report) Text() string {
	var parts []string
	if len(r.Devices) > 0 {
		parts = append(parts, r.table())
	}
	if len(r.Window) > 0 {
		parts = append(parts, console.Plain(strings.Join(r.Window, " "))+"\n")
	}
	for _, f := range r.Findings {
		parts = append(parts, f.text())
	}
	if r.Sound {
		where := ", on the CPU alone"
		if slices.ContainsFunc(r.Devices, Device.isGPU) {
			where = ""
		}
		parts = append(parts, "Myriad runs here"+where+", and computes the right thing.\n")
	}
	return strings.Join(parts, "\n")
}

func (r Report) table() string {
	rows := [][]string{{"Backend", "Device", "Hash", "Name", "Version"}}
	for _, d := range r.Devices {
		verdict := string(d.Verdict)
		if d.Verdict == Wrong {
			verdict += ": " + d.Hash + ", not " + r.Expected
		}
		rows = append(rows, []string{d.Backend, strconv.Itoa(d.Index), verdict, device.Title(d.Name, d.Software), d.Version})
	}
	return console.Table(len(rows[0]), rows)
}

func (f Finding) text() string {
	text := string(f.Level) + ": " + console.Plain(f.Problem) + ".\n"
	if f.Remedy != "" {
		text += "  " + console.Plain(f.Remedy) + ".\n"
	}
	return text
}
