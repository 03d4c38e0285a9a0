package sound

import "math"

// take is one instance of a sound, made once and played many times.
type take []float32

// studio makes a take by adding parts to it. Times are in seconds, and a part's gain is about its greatest amplitude.
type studio struct {
	*dice
	take take
}

// retuning is how many samples lie between changes of a filter's pitch.
const retuning = 64

// span returns the samples of some time, and lengthens the take to hold them.
func (s *studio) span(at, length float64) take {
	first, end := int(at*Rate), int((at+length)*Rate)
	s.take = append(s.take, make(take, max(end-len(s.take), 0))...)
	return s.take[first:end]
}

// A part has died away after so many of its decay times.
const decays = 5

// ring adds a struck thing's tone.
func (s *studio) ring(at, hertz, decay, gain float64) {
	sine, cosine := math.Sincos(2 * math.Pi * hertz / Rate)
	fall := math.Exp(-1 / (decay * Rate))
	tone, turn := complex(gain, 0), complex(fall*cosine, fall*sine)
	for i, part := 0, s.span(at, decays*decay); i < len(part); i++ {
		part[i] += float32(imag(tone))
		tone *= turn
	}
}

// band is noise round a pitch that glides.
type band struct{ from, to, sharpness float64 }

// hiss adds a band under an envelope, which is given the share of the length that has passed.
func (s *studio) hiss(at, length float64, b band, gain float64, envelope func(float64) float64) {
	var filter, again resonator
	gain *= math.Sqrt(b.sharpness * Rate / (b.from + b.to) / 4) // a narrow band has less of the noise
	part, level, rise := s.span(at, length), 0.0, 0.0
	for i := range part {
		if i%retuning == 0 {
			share := min(float64(i+retuning)/float64(len(part)), 1)
			hertz := b.from * math.Pow(b.to/b.from, share)
			filter.tune(hertz, b.sharpness)
			again.tune(hertz, b.sharpness)
			rise = (gain*envelope(share) - level) / retuning
		}
		_, x := filter.pass(s.noise())
		_, x = again.pass(x)
		level += rise
		part[i] += float32(level * x)
	}
}

// knock adds noise that starts at once, and falls in pitch as it dies.
func (s *studio) knock(at, hertz, decay, gain float64) {
	s.hiss(at, decays*decay, band{hertz, 0.6 * hertz, 0.8}, gain, func(share float64) float64 { return math.Exp(-decays * share) })
}

// swell rises and falls, so that takes which overlap run together.
func swell(share float64) float64 { return math.Sin(math.Pi * share) }

// whistle adds a bird's note, whose pitch glides and bows out in the middle by some share.
func (s *studio) whistle(at, length, from, to, bow, gain float64) {
	const overtone = 0.08
	part, phase := s.span(at, length), 0.0
	for i := range part {
		share := float64(i) / float64(len(part))
		arch := 4 * share * (1 - share)
		phase += 2 * math.Pi * (from + (to-from)*share) * (1 + bow*arch) / Rate
		sine, cosine := math.Sincos(phase)
		part[i] += float32(gain * arch * sine * (1 + 2*overtone*cosine))
	}
}

// vowel is the pitches at which a throat and mouth resonate.
type vowel [3]float64

var (
	ah = vowel{780, 1250, 2600}
	eh = vowel{600, 1750, 2550}
	oh = vowel{560, 900, 2500}
	uh = vowel{640, 1190, 2400}
)

// cry adds a raised voice: the pulses of a throat, rough with strain, through a mouth that closes from one vowel to another.
// Its pitch leaps up, and then falls by some share.
func (s *studio) cry(length, hertz, fall float64, from, to vowel) {
	var mouth [len(vowel{})]resonator
	weights, size := vowel{1, 0.9, 0.5}, s.between(0.92, 1.1)
	part, phase, jitter, force, waver := s.span(0, length), 0.0, 1.0, 1.0, 0.0
	for i := range part {
		share := float64(i) / float64(len(part))
		if i%retuning == 0 {
			for k := range mouth {
				mouth[k].tune(size*(from[k]+(to[k]-from[k])*share), 7)
			}
			waver += 0.006*s.noise() - 0.01*waver
		}
		leap := 1 - 0.3/(1+200*share*share)
		step := hertz * leap * (1 - fall*share*share + waver) * jitter / Rate
		if phase += step; phase >= 1 {
			phase, jitter, force = phase-1, s.between(0.97, 1.03), s.between(0.7, 1)
		}
		// A sawtooth whose edge is spread over two samples, or it would alias.
		throat, x := 2*min(phase/(1-2*step), (1-phase)/(2*step))-1, 0.0
		throat = force*throat + 0.5*s.noise()*phase
		for k := range mouth {
			_, formant := mouth[k].pass(throat)
			x += weights[k] * formant
		}
		part[i] += float32(x * min(float64(i)/(0.05*Rate), 1) * min(2.5*(1-share), 1))
	}
}

// finish fades the take's end, and gives it the energy of a second at an amplitude of 1.
func (s *studio) finish() take {
	const fade = Rate / 200
	energy := 0.0
	for i := range s.take {
		s.take[i] *= min(float32(len(s.take)-1-i)/fade, 1)
		energy += float64(s.take[i]*s.take[i]) / Rate
	}
	for i, scale := 0, float32(1/math.Sqrt(energy)); i < len(s.take); i++ {
		s.take[i] *= scale
	}
	return s.take
}
