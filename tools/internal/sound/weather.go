package sound

import (
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// air makes the sounds that have no grain: the wind, and the hiss of rain. Each ear has its own noise.
type air struct {
	wind, rain, pan float64 // they follow the scene's slowly
	gust, nextGust  float64
	ears            [Channels]struct{ rush, whistle, patter resonator }
}

func (a *air) blow(b *bus, s *Scene, d *dice) {
	const (
		breath, gale = 1.2, 25 // metres a second. Even a calm has the first
		settling     = blockSeconds / 0.3
		gusting      = blockSeconds / 1.2
	)
	// It blows harder aloft.
	a.wind += settling * (min(math.Hypot(s.Wind, breath)*(1+0.25*math.Log10(1+s.Height/10)), gale) - a.wind)
	a.rain += settling * (s.Rain - a.rain + leastSignal)
	a.pan += settling * (s.WindPan - a.pan + leastSignal)
	if a.gust += gusting * (a.nextGust - a.gust); d.between(0, 1) < gusting {
		a.nextGust = d.noise()
	}
	speed := a.wind * (1 + 0.45*a.gust)
	rush, whistle, patter := 0.04*speed, 0.004*max(speed-5, 0), 0.1*a.rain
	left, right := sides(0.4 * a.pan)
	for side, share := range [Channels]float64{left, right} {
		ear := &a.ears[side]
		ear.rush.tune(160+32*speed, 0.8)
		ear.whistle.tune((250+42*speed)*(1+0.13*float64(side)), 14)
		ear.patter.tune(3800, 0.45)
		for i := range b {
			noise := d.noise()
			low, round := ear.rush.pass(noise)
			_, tone := ear.whistle.pass(noise)
			_, hiss := ear.patter.pass(d.noise())
			if x := float32(share*(rush*(0.4*low+round)+8*whistle*tone) + patter*hiss); side == 0 {
				b[i].left += x
			} else {
				b[i].right += x
			}
		}
	}
}

// Calls in a second, in each phase of the day.
var (
	songsASecond  = map[scenario.Phase]float64{scenario.Dawn: 1.5, scenario.Day: 0.6, scenario.Dusk: 0.3}
	chirpsASecond = map[scenario.Phase]float64{scenario.Dusk: 1, scenario.Night: 2.5}
)

// country returns what lives or falls round the ear in this block, each at a new place. A battle's din, as a power, hushes the animals.
func country(s *Scene, din float64, d *dice) [3]Source {
	const drizzle, alarming, dropsASecond = 0.2, 3e-4, 140
	calm := max(1-s.Rain/drizzle, 0) / (1 + din/alarming)
	somewhere := func(cause Cause, count, nearest, farthest float64) Source {
		return Source{cause, count, math.Hypot(d.between(nearest, farthest), s.Height), d.noise()}
	}
	return [...]Source{
		somewhere(birds, calm*songsASecond[s.Phase], 15, 90), somewhere(crickets, calm*chirpsASecond[s.Phase], 6, 40), somewhere(drops, s.Rain*dropsASecond, 1, 14),
	}
}
