package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const redrawEvery = 100 * time.Millisecond

// Progress is a bar on standard error. It shows nothing unless that is a terminal.
type Progress struct {
	bar   *progressbar.ProgressBar
	drawn time.Time
}

// NewProgress returns a bar for that many steps.
func NewProgress(steps int) *Progress {
	if steps == 0 || !term.IsTerminal(int(os.Stderr.Fd())) || os.Getenv("TERM") == "dumb" {
		return &Progress{}
	}
	return &Progress{bar: progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetPredictTime(false), // a battle is usually decided before its last tick
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionClearOnFinish(),
	)}
}

// Show moves the bar. It asks for the caption only when it redraws.
func (p *Progress) Show(step int, caption func() string) {
	if p.bar == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn = time.Now()
	_ = p.bar.Set(step) // a bar that cannot be drawn is no reason to stop
	p.bar.Describe(caption())
}

// Clear removes the bar.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
