package benchmark

import (
	"context"
	"fmt"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// runInWindow presents every frame as soon as it is drawn. Closing the window interrupts the run.
func (j *Job) runInWindow(ctx context.Context, choice device.Choice) (reports []*report.Report, err error) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	size := j.benchmark.Size()
	settings := window.Settings{Title: "Myriad: benchmark", Size: size, Unsynced: true, Instead: "Without --window, the same frames are drawn off screen"}
	listen := func(_ *window.Window, e window.Event) {
		if e.Kind == window.Closed || e.Kind == window.Pressed && e.Key == window.Escape {
			leave()
		}
	}
	err = window.Run(settings, listen, func(w *window.Window) error {
		d, err := device.OpenWindow(w, choice.Shaders)
		if err != nil {
			return err
		}
		defer d.Close()
		w.Show(true)
		rig := rigOf(d, choice.Shaders)
		rig.Swap = w.Swap
		reports, err = j.run(ctx, rig)
		if shown := w.Shape().Size; len(reports) > 0 && (shown.X < size.X || shown.Y < size.Y) {
			reports[0].Warnings = append(reports[0].Warnings, fmt.Sprintf(
				"frames were drawn at %dx%d, but the window showed only %dx%d of each", size.X, size.Y, shown.X, shown.Y))
		}
		return err
	})
	return reports, err
}
