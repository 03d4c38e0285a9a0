package gpu

import (
	"slices"
	"time"
)

// PassTime is the time that the dispatches or draws of one program took.
type PassTime struct {
	Name       string
	Dispatches int
	Time       time.Duration
}

type profile struct{ passes []PassTime }

// StartProfile times each later dispatch and draw on the clock, by waiting for the device before and
// after it. That slows a run, but the software driver's own timers cannot be trusted.
func (d *Device) StartProfile() { d.profile = &profile{} }

// StopProfile returns the times since StartProfile, in the order of first dispatch.
func (d *Device) StopProfile() []PassTime {
	if d.profile == nil {
		return nil
	}
	passes := d.profile.passes
	d.profile = nil
	return passes
}

func (p *profile) begin(d *Device) time.Time {
	if p == nil {
		return time.Time{}
	}
	d.driver.Finish()
	return time.Now()
}

func (p *profile) end(d *Device, name string, start time.Time) {
	if p == nil {
		return
	}
	d.driver.Finish()
	i := slices.IndexFunc(p.passes, func(pass PassTime) bool { return pass.Name == name })
	if i < 0 {
		i, p.passes = len(p.passes), append(p.passes, PassTime{Name: name})
	}
	p.passes[i].Dispatches++
	p.passes[i].Time += time.Since(start)
}
