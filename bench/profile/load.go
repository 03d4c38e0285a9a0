package profile

import (
	"image/color"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/twin"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// load is idle work of any amount, as one command.
type load struct {
	command string
	set     *gpu.Set
	target  *gpu.Target // nil for a dispatch
	run     func(amount int)
}

const mostAmount = 1 << 20

func shader(name string) gpu.Shader { return gpu.Shader(shaders.Lookup(name)) }

func newDispatchLoad(d *gpu.Device) (*load, error) {
	set, params := d.NewSet(nil), &twin.SpinParams{Rounds: 1024}
	set.Buffer("spun", 4*twin.SpinWords).Fill(0)
	spin := set.Program(nil, shader("spin.comp"))
	if set.Err() != nil {
		set.Close()
		return nil, set.Err()
	}
	return &load{command: "dispatch", set: set, run: func(amount int) { spin.Dispatch(amount*spin.GroupSize(), gpu.BytesOf(params)) }}, nil
}

// newDrawLoad returns nil for a device that does not draw.
func newDrawLoad(d *gpu.Device) (*load, error) {
	// It needs many vertices as well as pixels, since Mesa's software driver leaves vertices out of its timers.
	const side, vertices = 128, 30_000
	if d.Info().Backend != gpu.GL {
		return nil, nil
	}
	target, err := d.NewTarget("spun", side, side, 1)
	if err != nil {
		return nil, err
	}
	l := &load{command: "draw", set: d.NewSet(nil), target: target}
	program := l.set.Program(nil, shader("spin.vert"), shader("paint.frag"))
	if err := l.set.Err(); err != nil {
		l.close()
		return nil, err
	}
	target.Clear(color.RGBA{})
	l.run = func(amount int) {
		target.Draw(gpu.Draw{Program: program, Style: gpu.Overlay, Vertices: vertices, Instances: amount})
	}
	return l, nil
}

func (l *load) close() {
	if l.set.Close(); l.target != nil {
		l.target.Close()
	}
}

func (l *load) time(amount int) time.Duration {
	began := time.Now()
	l.run(amount)
	_ = l.set.Device.Finish() // the device keeps its failure for the caller
	return time.Since(began)
}

// amountFor returns an amount that takes at least that long.
func (l *load) amountFor(length time.Duration) (amount int) {
	// Each is tried twice, as the first run may compile the shader or lose the processor.
	for amount = 2; amount < mostAmount; amount *= 2 {
		if l.time(amount) >= length && l.time(amount) >= length {
			break
		}
	}
	return amount
}
