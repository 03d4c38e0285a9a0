// Package trace writes a profile's frames in Chrome's trace format, which Perfetto opens.
package trace

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
)

// track is a row of the timeline. The format calls it a thread.
type track struct {
	id      int
	name    string
	reached time.Duration // the end of its last frame
}

// Writer streams one trace.
type Writer struct {
	out                *bufio.Writer
	err                error
	events             int
	cpu, gpu, sections track

	section string
	origin  time.Duration  // of the present section's clock
	counts  map[string]int // of its frames, by name
}

// New starts a trace of the named device.
func New(out io.Writer, device string, timers profile.Timers) *Writer {
	w := &Writer{
		out: bufio.NewWriterSize(out, 64<<10), counts: map[string]int{},
		sections: track{id: 1, name: "Sections"}, cpu: track{id: 2, name: "CPU"}, gpu: track{id: 3, name: "GPU"},
	}
	if timers.Timing == gpu.Fences {
		w.gpu.name = "GPU, between fences"
	}
	w.printf(`{"displayTimeUnit":"ms","otherData":{"device":%s,"timing":%s,"finding":%s},"traceEvents":[`,
		quoted(device), quoted(string(timers.Timing)), quoted(timers.Reason))
	w.event(`"ph":"M","name":"process_name","tid":0,"args":{"name":%s}`, quoted("Myriad on "+device))
	w.declare(w.cpu)
	w.declare(w.gpu)
	return w
}

func (w *Writer) declare(t track) {
	w.event(`"ph":"M","name":"thread_name","tid":%d,"args":{"name":%s}`, t.id, quoted(t.name))
	w.event(`"ph":"M","name":"thread_sort_index","tid":%d,"args":{"sort_index":%[1]d}`, t.id)
}

// Section says that later frames come from a new profile, whose clock starts again. They follow
// the earlier ones on the timeline, under that name unless it is empty.
func (w *Writer) Section(name string) {
	w.endSection()
	w.section, w.origin = name, max(w.cpu.reached, w.gpu.reached)
	clear(w.counts)
}

func (w *Writer) endSection() {
	end := max(w.cpu.reached, w.gpu.reached)
	if w.section == "" || end == w.origin {
		return
	}
	if w.sections.reached == 0 {
		w.declare(w.sections)
	}
	w.sections.reached = end
	w.slice(&w.sections, "section", w.section, w.origin, end, "")
}

// Frame adds a slice of that name to both tracks, with the frame's commands and waits inside it.
// It numbers those of each name from 1, in each section.
func (w *Writer) Frame(name string, f gpu.Frame) { w.Numbered(name, w.counts[name]+1, f) }

// Numbered is Frame for one that has a number of its own.
func (w *Writer) Numbered(name string, number int, f gpu.Frame) {
	w.counts[name] = number
	args := fmt.Sprintf(`,"args":{"number":%d,"ms":%.4f,"go_ms":%.4f,"dispatches":%d,"draws":%d,"barriers":%d,`+
		`"bytes_uploaded":%d,"bytes_downloaded":%d,"bytes_copied":%d}`,
		w.counts[name], 1000*f.Time.Length.Seconds(), 1000*f.Go.Seconds(), f.Dispatches, f.Draws, f.Barriers, f.Uploaded, f.Downloaded, f.Copied)
	var onCPU, onGPU []part
	for _, span := range f.Spans {
		if span.Waits {
			onCPU = append(onCPU, part{"wait", span.Name, span.CPU})
			continue
		}
		onCPU = append(onCPU, part{"pass", span.Name, span.CPU})
		if span.GPU == (gpu.Interval{}) {
			continue
		}
		onGPU = append(onGPU, part{"pass", span.Name, span.GPU})
		// Between fences, the CPU waits out the rest of each command.
		if span.GPU.Start == span.CPU.Start && span.GPU.Length > span.CPU.Length {
			onCPU = append(onCPU, part{"wait", "wait", gpu.Interval{Start: span.CPU.End(), Length: span.GPU.Length - span.CPU.Length}})
		}
	}
	w.nest(&w.cpu, part{"frame", name, f.CPU}, args, onCPU)
	if len(onGPU) > 0 {
		first, last := onGPU[0], onGPU[len(onGPU)-1]
		w.nest(&w.gpu, part{"frame", name, gpu.Interval{Start: first.Start, Length: last.End() - first.Start}}, args, onGPU)
	}
}

// part is a slice, on its profile's clock.
type part struct {
	category, name string
	gpu.Interval
}

// nest writes a slice and those inside it. A viewer drops slices that overlap, so it trims any that would.
func (w *Writer) nest(t *track, whole part, args string, parts []part) {
	at := max(w.origin+whole.Start, w.origin, t.reached)
	t.reached = max(w.origin+whole.End(), at)
	w.slice(t, whole.category, whole.name, at, t.reached, args)
	for _, p := range parts {
		start := min(max(w.origin+p.Start, at), t.reached)
		at = min(max(w.origin+p.End(), start), t.reached)
		w.slice(t, p.category, p.name, start, at, "")
	}
}

func (w *Writer) slice(t *track, category, name string, start, end time.Duration, args string) {
	start, end = start.Truncate(grain), end.Truncate(grain)
	w.event(`"ph":"X","cat":%q,"name":%s,"tid":%d,"ts":%s,"dur":%s%s`, category, quoted(name), t.id, micro(start), micro(end-start), args)
}

// Readers hold microseconds in floats. Eighths of one are exact there, so slices that touch do not come to overlap.
const grain = time.Microsecond / 8

func micro(d time.Duration) string {
	return fmt.Sprintf("%d.%03d", d.Microseconds(), d.Nanoseconds()%1000)
}

func (w *Writer) event(fields string, values ...any) {
	if w.events++; w.events > 1 {
		w.printf(",")
	}
	w.printf("\n"+`{"pid":1,`+fields+"}", values...)
}

func (w *Writer) printf(format string, values ...any) {
	if w.err == nil {
		_, w.err = fmt.Fprintf(w.out, format, values...)
	}
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text) // a string always can be
	return encoded
}

// Close ends the trace, and returns the first failure to write. It leaves the output open.
func (w *Writer) Close() error {
	w.endSection()
	w.printf("\n]}\n")
	return cmp.Or(w.err, w.out.Flush())
}
