package sound

import "math"

// block is the frames between which gains and filters change.
const (
	block        = 240
	blockSeconds = float64(block) / Rate
)

// bus is a block of the sum of some sounds, and of what they send to the echo.
type bus [block]struct{ left, right, echo float32 }

// usualDistance is that at which a recipe has its level, in metres.
const usualDistance = 10

// carry returns the share of its amplitude at that distance with which a sound arrives from another. It falls 5 dB
// at each doubling and not the 6 of open air, so that a battle can still be heard from where all of it is seen.
func carry(distance float64) float64 {
	const nearest, falloff = 4, 5.0 / 6
	return math.Pow(usualDistance/max(distance, nearest), falloff)
}

// voice is a take that is being played.
type voice struct {
	take              take
	wait              int    // frames until it starts
	at, step          uint64 // in samples, with fractionBits
	left, right, echo float32
	dulling, dulled   float32 // the air takes the high notes out of what is far
}

const fractionBits = 16

func newVoice(t take, gain, pitch, distance, pan float64, wait int) voice {
	const brightest, halfBright, halfEchoed = 16_000, 50, 80 // hertz, and metres
	left, right := sides(pan)
	return voice{
		take: t, wait: wait, step: uint64(pitch * (1 << fractionBits)), left: float32(gain * left), right: float32(gain * right),
		echo: float32(gain * (0.1 + 0.6*distance/(distance+halfEchoed))), dulling: float32(smoothing(brightest / (1 + distance/halfBright))),
	}
}

// play adds its next block, and reports whether it has more.
func (v *voice) play(b *bus) bool {
	first := min(v.wait, block)
	v.wait -= first
	at, dulled := v.at, v.dulled
	for i := first; i < block; i, at = i+1, at+v.step {
		whole := int(at >> fractionBits)
		if whole+1 >= len(v.take) {
			return false
		}
		x := v.take[whole] + (v.take[whole+1]-v.take[whole])*float32(at&(1<<fractionBits-1))*(1.0/(1<<fractionBits))
		dulled += v.dulling * (x - dulled + leastSignal)
		b[i].left += v.left * dulled
		b[i].right += v.right * dulled
		b[i].echo += v.echo * dulled
	}
	v.at, v.dulled = at, dulled
	return true
}

// leastSignal keeps what decays from becoming a subnormal float, which processors take a hundred times as long over.
const leastSignal = 1e-12

// echo is the country's answer: four delays that feed each other. It blurs many far sounds into one.
type echo struct {
	lines  [len(echoDelays)][1 << 13]float32
	dulled [len(echoDelays)]float32
	at     int
}

var echoDelays = [...]int{2039, 3181, 4513, 6007} // primes, so that they never fall together

func (e *echo) answer(b *bus) {
	const kept, dulling, mask = 0.3, 0.35, len(e.lines[0]) - 1
	for i := range b {
		for k, delay := range echoDelays {
			e.dulled[k] += dulling * (e.lines[k][(e.at-delay)&mask] - e.dulled[k])
		}
		p, q, r, s := e.dulled[0], e.dulled[1], e.dulled[2], e.dulled[3]
		for k, mixed := range [...]float32{p + q + r + s, p - q + r - s, p + q - r - s, p - q - r + s} {
			e.lines[k][e.at] = kept*mixed + 0.5*b[i].echo + leastSignal
		}
		b[i].left += p + s
		b[i].right += q + r
		e.at = (e.at + 1) & mask
	}
}
