package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	cloudPace  = 2.5 // of the wind on the ground
	sailMetres = 24  // of wind, that turn a mill once
	// Lamps are lit as the sun sinks between these degrees. Rain has them lit as if it were lower by the last.
	firstLamp, lastLamp, rainGloom = 7, -5, 5
)

var moonlight = rgb{0.19, 0.23, 0.3}

// moment is the sky of one frame.
type moment struct {
	almanac
	palette
	toLight mgl64.Vec3
	// Each from 0 to 1.
	overcast, cover, fog, rain, wet, night, gloom float64

	wind, blown mgl64.Vec2 // in metres
	windRun     float64
}

func shareOf(f scenario.Fraction) float64 { return float64(f) / float64(scenario.Unity) }

// momentOf returns the sky so much of a tick before some weather.
func momentOf(rules *scenario.Sky, w sim.Weather, lag float64) moment {
	days, early := float64(w.Day-1)+float64(w.Time)/float64(scenario.WholeDay), lag/scenario.TicksPerSecond
	if rules.DayLength > 0 {
		days -= lag / float64(rules.DayLength)
	}
	m := moment{almanac: almanacOf(rules, days), wind: lens.Metres(w.Wind), wet: shareOf(w.Wet)}
	m.blown = mgl64.Vec2{float64(w.Blown[0]), float64(w.Blown[1])}.Mul(1 / float64(navmesh.Metre)).Sub(m.wind.Mul(early))
	m.windRun = float64(w.WindRun)/float64(navmesh.Metre) - w.WindSpeed.Metres()*early

	// Clouds gather before the first drop, and outlast the last.
	elevation, shine, clouding := elevationOf(m.almanac.sun), shareOf(w.Shine), ramp(0, 0.7, shareOf(w.Rain))
	m.rain, m.cover = ramp(0.4, 1, shareOf(w.Rain)), rules.Clouds*(1-0.8*shine)
	m.cover += (1 - m.cover) * clouding
	m.overcast, m.fog = ramp(0.7, 1, m.cover), 1-(1-rules.Fog*(1-0.7*shine))*(1-0.2*m.rain)
	m.night, m.gloom = ramp(2, -11, elevation), mgl64.Clamp((firstLamp-elevation+rainGloom*m.overcast)/(firstLamp-lastLamp), 0, 1)

	p := paletteAt(elevation)
	p, m.toLight = p.towards(p.sunny(), shine), m.almanac.sun
	if elevation < sunGone {
		strength := ramp(sunGone, -10, elevation) * ramp(-2, 10, elevationOf(m.moon)) * m.fullness()
		p.sunlight, m.toLight = moonlight.Mul(strength), m.moon
	}
	p = p.towards(p.overcast(m.night), m.overcast)
	m.palette, m.toLight = p.towards(p.foggy(m.night), m.fog), lifted(m.toLight)
	return m
}

// lifted raises a low light until its shadows are short enough to be drawn.
func lifted(way mgl64.Vec3) mgl64.Vec3 {
	return way.Vec2().Vec3(max(way.Z(), way.Vec2().Len()*100/twin.EveningShadow)).Normalize()
}

func pair(v mgl64.Vec2) [2]float32 { return [2]float32{float32(v[0]), float32(v[1])} }

// wrapped returns the share of a period that lies beyond whole ones.
func wrapped(value, period float64) float64 { return value/period - math.Floor(value/period) }

// light fills in the sky's part of a view.
func (m *moment) light(v *twin.View, l lens.Lens) {
	v.ToLight, v.Shadowward = packed.Vec4(m.toLight, 0), pair(m.toLight.Vec2().Mul(-1/m.toLight.Z()))
	v.Sunlight, v.Skylight, v.Groundlight = packed.Vec4(m.sunlight, 0), packed.Vec4(m.skylight, 0), packed.Vec4(m.groundlight, 0)
	v.Haze, v.Blush, v.Halo, v.Zenith = packed.Vec4(m.haze, 0), packed.Vec4(m.blush, 0), packed.Vec4(m.halo, 0), packed.Vec4(m.zenith, 0)
	// A shadow takes away about the sun's share of the light on the ground, and leaves it the sky's colour.
	grazing := 1 + 0.75*ramp(0.75, 0.3, m.toLight.Z())
	direct := m.sunlight.Len() * m.toLight.Z() * grazing
	shade := min(1.25*direct/(direct+m.skylight.Len()), 0.44)
	v.Grazing, v.Shadow = float32(grazing), packed.Vec4(rgb{0.08, 0.13, 0.2}.Mul(shade*m.skylight.Z()), shade)

	bearing, right := bearingOf(m.almanac.sun), l.Right.Vec2()
	v.SunBearing, v.SunAhead = pair(bearing), pair(mgl64.Vec2{bearing.Dot(mgl64.Vec2{right.Y(), -right.X()}), bearing.Dot(right)})
	const cloudPeriod = float64(1<<twin.CloudBits) / float64(navmesh.Metre)
	under := lens.Metres(l.Target).Sub(m.blown.Mul(cloudPace))
	v.CloudShift = pair(mgl64.Vec2{wrapped(under.X(), cloudPeriod), wrapped(under.Y(), cloudPeriod)})
	v.CloudShade, v.CloudEdge = float32(0.52*ramp(0, 0.15, m.cover)), float32(0.72-0.4*m.cover)

	v.Wind, v.Sails, v.Rain, v.Gloom = pair(m.wind), float32(wrapped(m.windRun, sailMetres)), float32(m.rain), float32(m.gloom)
	v.Fading, v.Soaking, v.FlameGain = float32(max(0.55*m.night, 0.12*m.overcast)), float32(1-0.14*m.wet*(1-m.night)), float32(1+0.55*m.gloom)
	v.NightSight = float32(m.night * (0.32 - 0.5*min(m.sunlight.X(), moonlight.X())))

	// Fog is measured against the camera's distance, so that it never hides what the camera is on.
	thick := 1 / (45 + 1.1*l.Eye.Len())
	v.HazeFrom *= float32(1 - 0.85*math.Sqrt(m.fog))
	v.HazeRate += float32(max(thick-float64(v.HazeRate), 0) * m.fog)
}

func (m *moment) heaven() twin.HeavenParams {
	open := (1 - m.overcast) * (1 - 0.6*m.fog)
	return twin.HeavenParams{
		ToSun: packed.Vec4(m.almanac.sun, open*ramp(-9, -1, elevationOf(m.almanac.sun))), SunColor: packed.Vec4(m.palette.sun, 0),
		ToMoon: packed.Vec4(m.moon, open*(0.4+0.6*m.night)), CloudLit: packed.Vec4(m.cloudLit, m.cover), CloudDark: packed.Vec4(m.cloudDark, m.fog*m.fog),
		Pole: packed.Vec4(m.pole, open*ramp(-4, -13, elevationOf(m.almanac.sun))), Equinox: packed.Vec4(m.equinox, 0),
	}
}
