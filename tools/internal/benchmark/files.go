package benchmark

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"regexp"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/scoresheet"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

const (
	reportFile    = "report.json"
	againstFolder = "against"
)

var (
	files = []struct {
		name  string
		write func(io.Writer, *report.Report) error
	}{{reportFile, scoresheet.JSON}, {"report.html", scoresheet.HTML}, {"frames.csv", scoresheet.Frames}, {"bench.txt", scoresheet.Benchstat}}
	fileNames = regexp.MustCompile(`^(report\.json|report\.html|frames\.csv|bench\.txt)$`)
)

// labelOf names one of several devices, and its folder.
func labelOf(c device.Choice) string {
	if c.Index == nil {
		return "device"
	}
	return fmt.Sprintf("%s-%d", c.Backend, *c.Index)
}

func (j *Job) createFolders() error {
	if j.plan.Out == "" {
		return nil
	}
	names := []string{j.plan.Out}
	for i := 0; j.plan.Each && i < len(j.plan.Devices); i++ {
		names = append(names, filepath.Join(j.plan.Out, labelOf(j.plan.Devices[i])))
	}
	if j.plan.Interleaved {
		names = append(names, filepath.Join(j.plan.Out, againstFolder))
	}
	for _, name := range names {
		folder, err := j.outputs.CreateFolder("--out", name, fileNames)
		if err != nil {
			return err
		}
		j.folders = append(j.folders, folder)
	}
	if j.plan.Each {
		j.folders = j.folders[1:] // the first only holds the others
	}
	return nil
}

// write puts a report's files in its folder, if there is one.
func (j *Job) write(index int, r *report.Report) error {
	for i := 0; index < len(j.folders) && i < len(files); i++ {
		var data bytes.Buffer
		if err := files[i].write(&data, r); err != nil {
			return fmt.Errorf("writing %s: %w", files[i].name, err)
		}
		if err := j.folders[index].Add(files[i].name, data.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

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
