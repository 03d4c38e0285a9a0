package benchmark

import (
	"fmt"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

// tracer writes each repeat as a section of one trace.
type tracer struct {
	file    *outfile.File // nil without --trace
	device  string
	writer  *trace.Writer // nil until the first frame
	section string
}

func (t *tracer) frame(timers profile.Timers, scene string, repeat, number int, frame gpu.Frame) {
	if t.writer == nil {
		t.writer = trace.New(t.file, t.device, timers)
	}
	if section := fmt.Sprintf("%s, repeat %d", scene, repeat); section != t.section {
		t.writer.Section(section)
		t.section = section
	}
	t.writer.Numbered("frame", number, frame)
}

func (t *tracer) close() error {
	if t.writer != nil {
		return t.writer.Close()
	}
	if t.file != nil {
		t.file.Withdraw()
	}
	return nil
}
