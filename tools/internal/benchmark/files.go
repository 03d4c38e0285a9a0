package benchmark

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/scoresheet"
)

const (
	reportFile, pageFile, summaryFile = "report.json", "report.html", "devices.txt"
	againstFolder                     = "against"
)

// A run replaces all of these, so that no older report is taken for its own.
var fileNames = regexp.MustCompile(`^(report\.json|report\.html|frames\.csv|bench\.txt|devices\.txt)$`)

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
	names := []string{""}
	for i := 0; j.plan.Each && i < len(j.plan.Devices); i++ {
		names = append(names, labelOf(j.plan.Devices[i]))
	}
	if j.plan.Interleaved {
		names = append(names, againstFolder)
	}
	j.folders = map[string]*outfile.Folder{}
	for _, name := range names {
		folder, err := j.createFolder(filepath.Join(j.plan.Out, name))
		if err != nil {
			return err
		}
		j.folders[name] = folder
	}
	return nil
}

// createFolder also makes those that it lies in, which a failed run removes with it.
func (j *Job) createFolder(path string) (*outfile.Folder, error) {
	parent := filepath.Dir(path)
	if _, err := os.Lstat(parent); errors.Is(err, fs.ErrNotExist) && parent != path {
		if _, err := j.createFolder(parent); err != nil {
			return nil, err
		}
	}
	return j.outputs.CreateFolder("--out", path, fileNames)
}

// write puts each report's files in its folder, if there are any.
func (j *Job) write(o Outcome) error {
	if j.folders == nil {
		return nil
	}
	comparison := o.comparison()
	page := func(w io.Writer, r *report.Report) error { return scoresheet.HTML(w, r, comparison) }
	for i, r := range o.reports {
		for name, write := range map[string]func(io.Writer, *report.Report) error{
			reportFile: scoresheet.JSON, pageFile: page, "frames.csv": scoresheet.Frames, "bench.txt": scoresheet.Benchstat,
		} {
			var data bytes.Buffer
			if err := write(&data, r); err != nil {
				return fmt.Errorf("writing %s: %w", name, err)
			}
			if err := j.folders[o.folderOf(i)].Add(name, data.Bytes()); err != nil {
				return err
			}
		}
	}
	if j.plan.Each {
		return j.folders[""].Add(summaryFile, []byte(o.Text()))
	}
	return nil
}
