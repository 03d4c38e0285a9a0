package play

import (
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// A frame spends as long on ticks as the last one took to draw, within these bounds.
const (
	leastBudget = 25 * time.Millisecond
	mostBudget  = 200 * time.Millisecond
)

// pace decides how many ticks each frame runs.
type pace struct {
	speed  float64
	paused bool
	steps  int     // single ones, still to run
	lag    float64 // how far the picture is behind the world, from 0 to 1 tick
	clock  func() time.Time
}

func (p *pace) togglePause() { p.paused, p.steps = !p.paused, 0 }

// step pauses, and asks for one tick. A key that repeats does not run ahead of a slow device.
func (p *pace) step(repeat bool) {
	if p.paused = true; !repeat || p.steps == 0 {
		p.steps++
	}
}

// advance runs the ticks that fall due in the elapsed time, and always the first of them. Those that do
// not fit in the frame are forgotten, so a slow device slows the battle. Tick reports false once it has no more.
func (p *pace) advance(elapsed, drawing time.Duration, tick func() bool) {
	deadline := p.deadline(drawing)
	if p.paused {
		for inTime := true; p.steps > 0 && inTime; inTime = p.clock().Before(deadline) {
			tick()
			p.steps, p.lag = p.steps-1, 0
		}
		return
	}
	p.lag -= elapsed.Seconds() * scenario.TicksPerSecond * p.speed
	for inTime := true; p.lag < 0 && inTime && tick(); inTime = p.clock().Before(deadline) {
		p.lag++
	}
	p.lag = max(p.lag, 0)
}

// hurry runs as many ticks as fit in the frame, even in a pause, until tick reports false.
func (p *pace) hurry(drawing time.Duration, tick func() bool) {
	for deadline := p.deadline(drawing); tick() && p.clock().Before(deadline); {
	}
	p.lag = 0
}

func (p *pace) deadline(drawing time.Duration) time.Time {
	return p.clock().Add(min(max(drawing, leastBudget), mostBudget))
}

// meter measures a running battle, a second or so at a time.
type meter struct {
	framesASecond, speed float64 // 0 until they are known

	elapsed time.Duration
	frames  int
	ticks   float64
}

// count adds a frame that took so long, and moved the picture on by so many ticks.
func (m *meter) count(elapsed time.Duration, ticks float64) {
	m.elapsed, m.frames, m.ticks = m.elapsed+elapsed, m.frames+1, m.ticks+ticks
	if seconds := m.elapsed.Seconds(); seconds >= 1 {
		*m = meter{framesASecond: float64(m.frames) / seconds, speed: m.ticks / seconds / scenario.TicksPerSecond}
	}
}

// changeSpeed forgets what was measured of the old one.
func (m *meter) changeSpeed() { *m = meter{framesASecond: m.framesASecond} }

// slowed reports whether the battle falls well short of a speed.
func (m *meter) slowed(speed float64) bool { return m.speed > 0 && m.speed < 0.9*speed }
