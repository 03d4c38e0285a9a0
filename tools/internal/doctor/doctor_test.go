package doctor

import (
	"errors"
	"strings"
	"testing"
)

// reply is what a faked probe gives.
type reply struct {
	Answer
	err error
}

// examined returns the report on a machine whose probes give these replies, by their command lines.
func examined(t *testing.T, replies map[string]reply) Report {
	t.Helper()
	e := examination{ask: func(probe Probe, flags ...string) (Answer, error) {
		r, known := replies[strings.TrimSpace(string(probe)+" "+strings.Join(flags, " "))]
		if !known {
			r.Failure = "nothing. Install something"
		}
		return r.Answer, r.err
	}}
	if err := e.tryDevices(); err != nil {
		t.Fatal(err)
	}
	e.tryWindow()
	return e.conclude()
}

func TestAMachineIsSoundIfADeviceIsRightAndNoneIsWrong(t *testing.T) {
	right := reply{Answer: Answer{Hash: trialHash}}
	for name, c := range map[string]struct {
		second  Device
		trial   reply
		sound   bool
		verdict Verdict
		says    string
	}{
		"right":   {trial: right, sound: true, verdict: Right, says: "Myriad runs here, and computes"},
		"too old": {second: Device{Verdict: Unusable, Problem: "it offers 3.3"}, sound: true, verdict: Unusable, says: "warning: OpenGL's device 1 cannot be used: it offers 3.3."},
		"wrong":   {trial: reply{Answer: Answer{Hash: "bad"}}, verdict: Wrong, says: "wrong: bad, not " + trialHash},
		"failing": {trial: reply{Answer: Answer{Failure: "no room"}}, verdict: Failed, says: "did not finish the battle: no room."},
		"hanging": {trial: reply{err: errors.New("hung")}, verdict: Failed, says: "did not finish the battle: its driver hung."},
	} {
		c.second.Backend, c.second.Index = "gl", 1
		r := examined(t, map[string]reply{
			"list --backend gl":             {Answer: Answer{Devices: []Device{{Backend: "gl"}, c.second}}},
			"trial --backend gl --device 0": right,
			"trial --backend gl --device 1": c.trial,
		})
		if r.Sound != c.sound || (r.Failure() == nil) != c.sound || r.Devices[1].Verdict != c.verdict || !strings.Contains(r.Text(), c.says) {
			t.Errorf("%s: sound is %v, and the report is\n%s", name, r.Sound, r.Text())
		}
	}
}

func TestNoDeviceIsTheFirstFinding(t *testing.T) {
	if r := examined(t, nil); r.Sound || !strings.HasPrefix(r.Text(), "error: No device can run a battle.") {
		t.Errorf("got\n%s", r.Text())
	}
}

func TestAWindowOnTheCPUBesideAGPUIsAWarning(t *testing.T) {
	r := examined(t, map[string]reply{
		"list --backend gl":             {Answer: Answer{Devices: []Device{{Backend: "gl"}}}},
		"trial --backend gl --device 0": {Answer: Answer{Hash: trialHash}},
		"window":                        {Answer: Answer{Devices: []Device{{Software: true}}}},
	})
	if !r.Sound || !strings.Contains(r.Text(), "warning: A window is drawn on the CPU") {
		t.Errorf("got\n%s", r.Text())
	}
}

func TestVariablesAreNamedUnlessSwitchedOff(t *testing.T) {
	set := map[string]string{"LIBGL_ALWAYS_SOFTWARE": "1", "MESA_NO_ERROR": "false", "LP_NUM_THREADS": "0", "HOME": "/root"}
	var got []string
	for _, f := range inspectEnvironment(func(name string) string { return set[name] }) {
		got = append(got, string(f.Level)+" "+strings.Fields(f.Problem)[0])
	}
	if got := strings.Join(got, ", "); got != "warning LIBGL_ALWAYS_SOFTWARE=1, note LP_NUM_THREADS=0" {
		t.Errorf("got %s", got)
	}
}
