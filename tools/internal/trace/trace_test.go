package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
)

type event struct {
	Ph, Cat, Name string
	Tid           int
	Ts, Dur       float64
	Args          struct {
		Name          string
		Number, Draws int
	}
}

// tracksOf returns the slices by the names of their tracks, and requires that they nest as a viewer needs.
func tracksOf(t *testing.T, written []byte) map[string][]event {
	t.Helper()
	var document struct{ TraceEvents []event }
	if err := json.Unmarshal(written, &document); err != nil {
		t.Fatal(err)
	}
	names, tracks, open := map[int]string{}, map[string][]event{}, map[int][]event{}
	for _, e := range document.TraceEvents {
		if e.Name == "thread_name" {
			names[e.Tid] = e.Args.Name
		}
		if e.Ph != "X" {
			continue
		}
		earlier := tracks[names[e.Tid]]
		around := slices.DeleteFunc(open[e.Tid], func(o event) bool { return o.Ts+o.Dur <= e.Ts })
		if names[e.Tid] == "" || e.Ts < 0 || e.Dur < 0 || len(earlier) > 0 && e.Ts < earlier[len(earlier)-1].Ts ||
			len(around) > 1 || len(around) == 1 && e.Ts+e.Dur > around[0].Ts+around[0].Dur {
			t.Fatalf("%+v is out of place in %+v", e, around)
		}
		open[e.Tid], tracks[names[e.Tid]] = append(around, e), append(earlier, e)
	}
	return tracks
}

func micros(start, length int) gpu.Interval {
	return gpu.Interval{Start: time.Duration(start) * time.Microsecond, Length: time.Duration(length) * time.Microsecond}
}

func TestSectionsFollowEachOtherWithPassesAndWaitsInsideTheirFrames(t *testing.T) {
	var out bytes.Buffer
	w := New(&out, `a "GPU"`, profile.Timers{Timing: gpu.Timers})
	for _, section := range []string{"one", "%d\n\""} {
		w.Section(section)
		w.Frame("tick", gpu.Frame{CPU: micros(10, 30), Traffic: gpu.Traffic{Draws: 7}, Spans: []gpu.Span{
			{Name: "avoid", CPU: micros(12, 3), GPU: micros(20, 80)}, {Name: "submit", CPU: micros(15, 1)}, {Name: "swap", Waits: true, CPU: micros(20, 15)},
		}})
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for name, events := range tracksOf(t, out.Bytes()) {
		for _, e := range events {
			got[name] = append(got[name], fmt.Sprint(e.Cat, " ", e.Name, " ", e.Ts, e.Dur, e.Args.Draws))
		}
	}
	if diff := cmp.Diff(map[string][]string{
		"Sections": {"section one 0 100 0", "section %d\n\" 100 100 0"},
		"CPU": {
			"frame tick 10 30 7", "pass avoid 12 3 0", "pass submit 15 1 0", "wait swap 20 15 0",
			"frame tick 110 30 7", "pass avoid 112 3 0", "pass submit 115 1 0", "wait swap 120 15 0",
		},
		"GPU": {"frame tick 20 80 7", "pass avoid 20 80 0", "frame tick 120 80 7", "pass avoid 120 80 0"},
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestSlicesNestEvenWhenTheClocksDisagree(t *testing.T) {
	var out bytes.Buffer
	w, random := New(&out, "", profile.Timers{}), rand.New(rand.NewPCG(1, 2))
	near := func(at int) gpu.Interval {
		return gpu.Interval{Start: time.Duration(at*1000 + random.IntN(3000) - 2000), Length: time.Duration(random.IntN(3000))}
	}
	for i := range 300 {
		w.Frame("tick", gpu.Frame{CPU: near(2 * i), Spans: []gpu.Span{{CPU: near(2 * i), GPU: near(2 * i)}, {CPU: near(2*i + 1), GPU: near(2*i + 1)}}})
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if tracks := tracksOf(t, out.Bytes()); len(tracks["GPU"]) != 900 {
		t.Errorf("the GPU has %d slices", len(tracks["GPU"]))
	}
}

func TestRecorderPassesOnAndTracesEveryFrameInOrder(t *testing.T) {
	d, err := gpu.Open(gpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	buffer := d.NewSet(nil).Buffer("filled", 1<<16)
	for timing, track := range map[gpu.Timing]string{gpu.Timers: "GPU", gpu.Fences: "GPU, between fences"} {
		var out bytes.Buffer
		var order []int
		r := Record(d, profile.Timers{Timing: timing}, &out)
		for i := range 3 {
			err = errors.Join(err, r.Time("tick", func() error { buffer.Fill(0); return nil }, func(gpu.Frame) { order = append(order, i) }))
		}
		if err := errors.Join(err, r.Close()); err != nil || !slices.Equal(order, []int{0, 1, 2}) {
			t.Fatalf("%s: got %v, %v", timing, order, err)
		}
		if named := bytes.Contains(out.Bytes(), []byte("a software driver")); named != d.Info().Software {
			t.Errorf("%s: whether the trace names a software driver is %v", timing, named)
		}
		if slices := tracksOf(t, out.Bytes())[track]; len(slices) != 6 || slices[4].Args.Number != 3 || slices[5].Name != "transfer" {
			t.Errorf("%s: got %+v", timing, slices)
		}
	}
}

func TestFailureToWriteIsKept(t *testing.T) {
	reader, out := io.Pipe()
	_ = reader.Close()
	if err := New(out, "", profile.Timers{}).Close(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
