// Package load gives a device idle work: to test its timers, and to keep it warm.
package load

import (
	"image/color"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/twin"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// Load is idle work of any amount, as one command.
type Load struct {
	Command string // "dispatch" or "draw"
	set     *gpu.Set
	target  *gpu.Target // nil for a dispatch
	Run     func(amount int)
}

const mostAmount = 1 << 20

func shader(name string) gpu.Shader { return gpu.Shader(shaders.Lookup(name)) }

// OfDispatches returns a load for any device.
func OfDispatches(d *gpu.Device) (*Load, error) {
	set, params := d.NewSet(nil), &twin.SpinParams{Rounds: 1024}
	set.Buffer("spun", 4*twin.SpinWords).Fill(0)
	spin := set.Program(nil, shader("spin.comp"))
	if set.Err() != nil {
		set.Close()
		return nil, set.Err()
	}
	return &Load{Command: "dispatch", set: set, Run: func(amount int) { spin.Dispatch(amount*spin.GroupSize(), gpu.BytesOf(params)) }}, nil
}

// OfDraws returns nil for a device that does not draw.
func OfDraws(d *gpu.Device) (*Load, error) {
	// It needs many vertices as well as pixels, since Mesa's software driver leaves vertices out of its timers.
	const side, vertices = 128, 30_000
	if d.Info().Backend != gpu.GL {
		return nil, nil
	}
	target, err := d.NewTarget("spun", side, side, 1)
	if err != nil {
		return nil, err
	}
	l := &Load{Command: "draw", set: d.NewSet(nil), target: target}
	program := l.set.Program(nil, shader("spin.vert"), shader("paint.frag"))
	if err := l.set.Err(); err != nil {
		l.Close()
		return nil, err
	}
	target.Clear(color.RGBA{})
	l.Run = func(amount int) {
		target.Draw(gpu.Draw{Program: program, Style: gpu.Overlay, Vertices: vertices, Instances: amount})
	}
	return l, nil
}

// Close frees what the load created.
func (l *Load) Close() {
	if l.set.Close(); l.target != nil {
		l.target.Close()
	}
}

func (l *Load) time(amount int) time.Duration {
	began := time.Now()
	l.Run(amount)
	_ = l.set.Device.Finish() // the device keeps its failure for the caller
	return time.Since(began)
}

// Long returns an amount that dwarfs the time that it takes to start a device and to hear back.
func (l *Load) Long() (amount int) {
	const length = 8 * time.Millisecond
	// Each is tried twice, as the first run may compile the shader or lose the processor.
	for amount = 2; amount < mostAmount; amount *= 2 {
		if min(l.time(amount), l.time(amount)) >= length {
			break
		}
	}
	return amount
}
