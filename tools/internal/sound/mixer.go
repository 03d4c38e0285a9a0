package sound

import (
	"math"
	"sync"
	"time"
)

// Mixer turns scenes into sound. One goroutine may tell it of them while another mixes, and neither waits for the other's work.
type Mixer struct {
	told struct {
		sync.Mutex
		scenes []Scene
		volume float64
	}

	dice   dice
	takes  [causes][]take
	scene  Scene
	steady [causes]throng
	voices []voice
	air    air
	echo   echo
	blocks int

	din, power float64 // the recent mean squares of the battle, and of all
	squeeze    float64 // the gain that keeps a loud passage down
	volume     float64 // as a gain, which follows what it was told

	mixed [Channels * block]float32
	ready []float32 // the part of that which has not been taken
}

// NewMixer returns a silent one. The first takes some tenths of a second to make.
func NewMixer() *Mixer { return &Mixer{dice: 0x2545F4914F6CDD1D, takes: recorded(), squeeze: 1} }

// Play keeps the scene's sources, which must not change afterwards.
func (m *Mixer) Play(s Scene) {
	const mostWaiting = 16 // for a device that has stopped
	m.told.Lock()
	defer m.told.Unlock()
	m.told.scenes = append(m.told.scenes[max(len(m.told.scenes)-mostWaiting, 0):], s)
}

// SetVolume takes a share from 0 to 1, whose steps sound about even. At 0 all ends, and nothing sounds again before the next scene.
func (m *Mixer) SetVolume(volume float64) {
	m.told.Lock()
	defer m.told.Unlock()
	m.told.volume = volume * volume
}

// Mix fills in the next samples, each from -1 to 1. How they are cut into calls makes no difference.
func (m *Mixer) Mix(samples []float32) {
	for len(samples) > 0 {
		if len(m.ready) == 0 {
			m.mixBlock()
			m.ready = m.mixed[:]
		}
		n := copy(samples, m.ready)
		samples, m.ready = samples[n:], m.ready[n:]
	}
}

func (m *Mixer) mixBlock() {
	m.told.Lock()
	scenes, volume := m.told.scenes, m.told.volume
	m.told.scenes = nil
	m.told.Unlock()
	// After a silence it waits for a new scene: the last may be of another battle.
	if m.volume == 0 && (volume == 0 || len(scenes) == 0) {
		clear(m.mixed[:])
		return
	}
	for _, s := range scenes {
		m.take(s)
	}
	m.goOn()
	var b bus
	sounding := m.voices[:0]
	for i := range m.voices {
		if m.voices[i].play(&b) {
			sounding = append(sounding, m.voices[i])
		}
	}
	m.voices = sounding
	m.echo.answer(&b)
	m.air.blow(&b, &m.scene, &m.dice)
	m.master(&b, volume)
	m.blocks++
}

// throng is the sources of one cause.
type throng struct {
	sources       []Source
	energies      []float64 // of each, in that of one at usualDistance
	count, energy float64
}

func (t *throng) add(s Source) {
	energy := s.Count * math.Pow(carry(s.Distance), 2)
	t.sources, t.energies, t.count, t.energy = append(t.sources, s), append(t.energies, energy), t.count+s.Count, t.energy+energy
}

// take starts what has happened in a scene, and notes what goes on.
func (m *Mixer) take(s Scene) {
	// However short the scene, a lone event is not left out.
	const fewest, longest = 2, time.Second
	var all [causes]throng
	for _, source := range s.Sources {
		if source.Count > 0 {
			all[source.Cause].add(source)
		}
	}
	over := min(s.Over, longest).Seconds()
	for cause, r := range recipes {
		if r.rate == 0 {
			m.start(&all[cause], 1, max(r.most*over, fewest), over)
		}
	}
	m.scene, m.steady = s, all
}

// goOn starts this block's share of what goes on.
func (m *Mixer) goOn() {
	const stepsASecond, inStep = 1.9, 0.85
	for cause, r := range recipes {
		share := blockSeconds
		if Cause(cause) == Feet {
			share *= 1 + inStep*math.Cos(2*math.Pi*stepsASecond*blockSeconds*float64(m.blocks))
		}
		if r.rate > 0 {
			m.start(&m.steady[cause], r.rate*share, r.most*share, blockSeconds)
		}
	}
	for _, s := range country(&m.scene, m.din, &m.dice) {
		if m.dice.round(s.Count*blockSeconds) > 0 {
			m.voice(s, 1, blockSeconds)
		}
	}
}

// start plays so many takes for each of a throng, within some seconds. Where that comes to more than
// the most, the loudest sources get the takes, and each keeps the energy that it would have had.
func (m *Mixer) start(t *throng, each, most, within float64) {
	for i, s := range t.sources {
		wanted := each * s.Count
		played := wanted
		if each*t.count > most {
			played = min(wanted, most*t.energies[i]/t.energy)
		}
		for range m.dice.round(played) {
			energy := m.voice(s, math.Sqrt(wanted/played), within)
			m.din += energy / dinSeconds
		}
	}
}

// dinSeconds is how long the animals remember a noise.
const dinSeconds = 4

// voice starts a take, a little changed, at some moment within so many seconds. It returns its energy.
func (m *Mixer) voice(s Source, boost, within float64) (energy float64) {
	const mostVoices = 400
	d, takes := &m.dice, m.takes[s.Cause]
	gain := boost * ofDecibels(recipes[s.Cause].level+2.5*d.noise()) * carry(s.Distance)
	if len(m.voices) < mostVoices {
		m.voices = append(m.voices, newVoice(takes[d.below(len(takes))], gain, d.between(0.9, 1.1), s.Distance, s.Pan+0.12*d.noise(), int(d.between(0, within)*Rate)))
	}
	return gain * gain
}

// master squeezes what is loud, rounds off the peaks that are left, and moves to the volume without a click.
func (m *Mixer) master(b *bus, volume float64) {
	const (
		loud            = 0.01 // as a mean square: 20 dB under full scale
		attack, release = blockSeconds / 0.04, blockSeconds / 0.6
		fade            = blockSeconds / 0.05
	)
	power := 0.0
	for _, x := range b {
		power += float64(x.left*x.left+x.right*x.right) / (Channels * block)
	}
	if power > m.power {
		m.power += attack * (power - m.power)
	} else {
		m.power += release * (power - m.power)
	}
	m.din = m.din*(1-blockSeconds/dinSeconds) + leastSignal
	squeeze := math.Pow(1+m.power/loud, -0.42)
	volume = min(max(volume, m.volume-fade), m.volume+fade)
	for i, x := range b {
		share := float64(i+1) / block
		before, after := m.squeeze+(squeeze-m.squeeze)*share, m.volume+(volume-m.volume)*share
		for side, sample := range [Channels]float32{x.left, x.right} {
			y := before * float64(sample)
			m.mixed[Channels*i+side] = float32(after * y / math.Sqrt(1+y*y))
		}
	}
	if m.squeeze, m.volume = squeeze, volume; volume == 0 {
		m.voices, m.echo = m.voices[:0], echo{}
	}
}
