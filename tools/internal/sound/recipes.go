package sound

import (
	"math"
	"sync"
)

// recipe is how a cause sounds.
type recipe struct {
	record func(*studio)
	takes  int
	level  float64 // the energy of one at usualDistance, in decibels from a second at full scale
	rate   float64 // how often in a second one who goes on makes it; 0 for what happens
	most   float64 // takes in a second. Beyond that, each stands for several and is so much louder
}

var recipes = [causes]recipe{
	Feet:      {footfall, 10, -54, 2, 150},
	Hooves:    {gallop, 6, -42, 2.2, 40},
	Wheels:    {trundle, 5, -40, 3, 10},
	Shouts:    {shout, 16, -31, 0.2, 45},
	Flames:    {blaze, 6, -44, 4, 14},
	Flights:   {whoosh, 6, -54, 2, 30},
	Blows:     {clash, 16, -33, 0, 110},
	Battering: {thud, 8, -36, 0, 40},
	Deaths:    {groan, 8, -33, 0, 10},
	Collapses: {collapse, 2, -11, 0, 2},
	Bows:      {twang, 6, -43, 0, 90},
	Engines:   {release, 3, -26, 0, 10},
	Arrows:    {thwack, 6, -46, 0, 120},
	Stones:    {crash, 4, -19, 0, 8},
	Lightning: {thunder, 3, -15, 0, 4},
	Casts:     {conjure, 6, -36, 0, 30},
	Blasts:    {blast, 6, -29, 0, 30},
	Blessings: {chime, 6, -35, 0, 14},
	birds:     {song, 15, -24, 1, 3},
	crickets:  {chirps, 3, -34, 1, 4},
	drops:     {drip, 8, -60, 1, 150},
}

var recorded = sync.OnceValue(func() (takes [causes][]take) {
	for cause, r := range recipes {
		d := dice(0x9E3779B97F4A7C15 * uint64(cause+1))
		for range r.takes {
			s := studio{dice: &d}
			r.record(&s)
			takes[cause] = append(takes[cause], s.finish())
		}
	}
	return takes
})

// footfall is a heel, the scuff of the sole, and the chink of gear.
func footfall(s *studio) {
	s.knock(0, s.between(130, 220), 0.02, 1)
	s.knock(s.between(0.01, 0.04), s.between(900, 1800), 0.018, 0.25)
	s.ring(s.between(0.02, 0.05), s.between(3500, 6500), 0.012, s.between(0, 0.06))
}

func gallop(s *studio) {
	for beat := range 3 {
		at := float64(beat) * s.between(0.085, 0.11)
		s.knock(at, s.between(90, 140), 0.03, 1)
		s.knock(at, 1400, 0.006, 0.3)
		s.ring(at, s.between(380, 560), 0.01, 0.35)
	}
}

// trundle is a rumble, loose timber, and an axle that creaks.
func trundle(s *studio) {
	s.hiss(0, 0.8, band{110, 130, 1}, 0.6, swell)
	for range 4 {
		s.ring(s.between(0.1, 0.7), s.between(200, 420), 0.015, s.between(0.1, 0.5))
	}
	for at, hertz, gap := 0.2, s.between(700, 1100), s.between(0.012, 0.03); at < 0.45; at, gap = at+gap, 0.96*gap+0.0004 {
		s.ring(at, hertz, 0.004, 0.15)
	}
}

func shout(s *studio) {
	from := [...]vowel{ah, ah, eh, oh}[s.below(4)]
	s.cry(s.between(0.45, 1.3), s.between(170, 310), s.between(0.1, 0.3), from, [...]vowel{ah, uh}[s.below(2)])
}

func groan(s *studio) {
	length := s.between(0.3, 0.8)
	s.cry(length, s.between(200, 380), s.between(0.4, 0.6), ah, oh)
	s.knock(0.8*length, 120, 0.04, 0.3) // the fall
}

func blaze(s *studio) {
	s.hiss(0, 1.1, band{s.between(130, 220), s.between(130, 220), 0.6}, 0.3, swell)
	s.hiss(0, 1.1, band{2500, 3500, 0.4}, 0.04, swell)
	for range 14 {
		s.knock(s.between(0, 1), s.between(1200, 6000), s.between(0.001, 0.003), 1.5*math.Pow(s.between(0.2, 1), 3))
	}
}

func whoosh(s *studio) {
	hertz := s.between(2200, 4200)
	s.hiss(0, s.between(0.35, 0.6), band{hertz, 0.6 * hertz, 4}, 1, func(share float64) float64 { return math.Pow(swell(share), 2) })
}

// barModes are the pitches of a free bar, as multiples of its lowest. That they are no harmonics is what sounds like metal.
var barModes = [...]float64{1, 2.756, 5.404, 8.933, 13.34, 18.64}

// clash is two blades, or at times a shield.
func clash(s *studio) {
	if s.below(3) == 0 {
		s.knock(0, 2500, 0.004, 0.8)
		thud(s)
		return
	}
	s.knock(0, 4500, 0.007, 1)
	s.knock(0, 400, 0.012, 0.5)
	for range 2 {
		lowest, decay := s.between(330, 620), s.between(0.04, 0.09)
		for k, mode := range barModes[1:] {
			s.ring(0, lowest*mode*s.between(0.97, 1.03), decay/(1+0.2*float64(k)), s.between(0.08, 0.25))
		}
	}
}

func thud(s *studio) {
	s.knock(0, 1100, 0.008, 0.7)
	for _, mode := range [...]float64{1, 1.6, 2.3, 3.4} {
		s.ring(0, s.between(150, 210)*mode, 0.035/mode, 0.5)
	}
}

// debris adds pieces that fall, fewer and fainter as time goes on.
func debris(s *studio, pieces int, length, gain float64) {
	for range pieces {
		share := math.Pow(s.between(0, 1), 2)
		s.knock(share*length, s.between(300, 2200), s.between(0.005, 0.025), gain*s.between(0.3, 1)*(1-0.8*share))
	}
}

func crash(s *studio) {
	s.knock(0, 85, 0.16, 1)
	s.knock(0, 600, 0.03, 0.8)
	debris(s, 14, 0.7, 0.25)
}

func collapse(s *studio) {
	s.hiss(0, 3, band{120, 55, 0.7}, 1, func(share float64) float64 { return min(12*share, 1) * (1 - share) * (1 - share) })
	debris(s, 90, 2.4, 0.7)
}

func twang(s *studio) {
	s.knock(0, 1800, 0.005, 0.7)
	for hertz, k := s.between(110, 170), 1.0; k <= 4; k++ {
		s.ring(0, k*hertz, 0.035/math.Sqrt(k), 0.4/k)
	}
	s.hiss(0.01, 0.16, band{3500, 1800, 2}, 0.2, swell)
}

// release is a catch, an arm that swings, and the beam that stops it.
func release(s *studio) {
	s.knock(0, 1500, 0.006, 0.4)
	s.hiss(0, 0.16, band{250, 700, 1.5}, 0.25, swell)
	s.knock(0.13, 500, 0.02, 0.8)
	for _, mode := range barModes[:3] {
		s.ring(0.13, s.between(65, 90)*mode, 0.1/math.Sqrt(mode), 0.6)
	}
}

func thwack(s *studio) {
	s.knock(0, s.between(1500, 3000), 0.004, 1)
	s.knock(0, s.between(250, 500), 0.014, 0.7)
}

func thunder(s *studio) {
	for range 7 {
		s.knock(s.between(0, 0.12), s.between(1500, 6000), 0.018, 0.8)
	}
	s.knock(0, 700, 0.09, 0.7)
	for range 4 {
		at := s.between(0.03, 0.9)
		s.hiss(at, 1.4, band{s.between(110, 200), 60, 0.7}, 0.5*(1-at), func(share float64) float64 { return min(20*share, 1) * math.Pow(1-share, 2.5) })
	}
}

// conjure is a breath that rises, with a tone gliding up through it.
func conjure(s *studio) {
	length, hertz := s.between(0.3, 0.45), s.between(420, 640)
	s.hiss(0, length, band{hertz, 4 * hertz, 3}, 1, swell)
	s.whistle(0, length, hertz, 2*hertz, 0, 0.25)
}

// blast is a soft thump, a rush that falls, and sparks.
func blast(s *studio) {
	s.knock(0, s.between(110, 170), 0.07, 1)
	s.hiss(0, s.between(0.35, 0.55), band{s.between(1400, 2200), 300, 1.5}, 0.45, func(share float64) float64 { return min(25*share, 1) * (1 - share) * (1 - share) })
	for range 6 {
		s.ring(s.between(0.03, 0.35), s.between(2500, 6000), 0.01, s.between(0.04, 0.12))
	}
}

// chime is bells that rise through a pentatonic scale, in which any number of them agree.
func chime(s *studio) {
	scale := [...]float64{880, 990, 1100, 1320, 1467, 1760, 1980, 2200}
	for note, step := 0, s.below(3); note < 3; note, step = note+1, step+1+s.below(2) {
		at := 0.07 * float64(note)
		s.ring(at, scale[step], 0.14, 1)
		s.ring(at, scale[step]*barModes[1], 0.04, 0.2)
	}
}

func song(s *studio) {
	switch at := 0.0; s.below(3) {
	case 0: // two notes by turns, as a tit has
		high, low := s.between(4600, 5600), s.between(3100, 3800)
		for range 3 + s.below(3) {
			s.whistle(at, 0.08, high, 0.93*high, 0.04, 0.7)
			s.whistle(at+0.12, 0.12, low, 0.97*low, 0, 1)
			at += 0.34
		}
	case 1: // trills that step down to a flourish, as a finch has
		for hertz := s.between(5200, 6000); hertz > 3300; hertz *= 0.8 {
			gap := s.between(0.055, 0.09)
			for range 4 + s.below(3) {
				s.whistle(at, 0.7*gap, 1.15*hertz, 0.8*hertz, 0, 0.5+0.4*at)
				at += gap
			}
		}
		s.whistle(at+0.03, 0.16, 3000, 2700, 0.6, 1)
	default: // slow and fluted, as a blackbird has
		for range 4 + s.below(4) {
			length, hertz := s.between(0.09, 0.26), s.between(1700, 2900)
			s.whistle(at, length, hertz, hertz*s.between(0.8, 1.3), s.between(-0.12, 0.2), s.between(0.6, 1))
			at += length + s.between(0.02, 0.09)
		}
	}
}

func chirps(s *studio) {
	hertz, gap := s.between(4200, 4700), s.between(0.3, 0.4)
	for pulse := range 16 {
		s.whistle(float64(pulse/4)*gap+float64(pulse%4)*0.032, 0.02, hertz, 0.97*hertz, 0, 1)
	}
}

func drip(s *studio) {
	s.knock(0, s.between(2000, 7000), s.between(0.0015, 0.004), 1)
	s.ring(0, s.between(900, 2600), 0.004, s.between(0, 0.5))
}
