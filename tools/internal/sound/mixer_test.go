package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// recording is samples of the left and the right by turns.
type recording []float32

// record plays a scene ten times a second.
func record(m *Mixer, seconds float64, s Scene) recording {
	r := make(recording, Channels*int(seconds*Rate))
	s.Over = time.Second / 10
	for piece := range slices.Chunk(r, Channels*Rate/10) {
		m.Play(s)
		m.Mix(piece)
	}
	return r
}

func heard(seconds float64, s Scene) recording {
	m := NewMixer()
	m.SetVolume(1)
	return record(m, seconds, s)
}

// lifeless is a scene in no phase of the day, so that nothing of the country is heard but a breath of wind.
func lifeless(sources ...Source) Scene { return Scene{Sources: sources, Phase: scenario.Night + 1} }

func decibels(power float64) float64 { return 10 * math.Log10(power) }

func (r recording) side(side int) float64 {
	sum := 0.0
	for i := side; i < len(r); i += Channels {
		sum += float64(r[i] * r[i])
	}
	return sum / float64(len(r)/Channels)
}

func (r recording) level() float64 { return decibels((r.side(0) + r.side(1)) / 2) }

// fourier fills out with the transform of every so many samples of x.
func fourier(out, x []complex128, stride int) {
	half := len(out) / 2
	if half == 0 {
		out[0] = x[0]
		return
	}
	fourier(out[:half], x, 2*stride)
	fourier(out[half:], x[stride:], 2*stride)
	for k := range half {
		turned := out[half+k] * turns[k*stride]
		out[k], out[half+k] = out[k]+turned, out[k]-turned
	}
}

var turns = func() (all [2 * len(spectrum{})]complex128) {
	for k := range all {
		all[k] = cmplx.Rect(1, -2*math.Pi*float64(k)/float64(len(all)))
	}
	return all
}()

// spectrum is the power at each pitch.
type spectrum [1024]float64

const hertzABin = float64(Rate) / 2048

func (r recording) spectrum() (s spectrum) {
	const size = 2 * len(s)
	for ; len(r) >= Channels*size; r = r[Channels*size:] {
		var x, out [size]complex128
		for i := range x {
			x[i] = complex(float64(r[Channels*i]+r[Channels*i+1])*(1-real(turns[i]))/2, 0)
		}
		fourier(out[:], x[:], 1)
		for k, value := range out[:len(s)] {
			s[k] += real(value * cmplx.Conj(value))
		}
	}
	return s
}

func (s spectrum) between(low, high float64) (power float64) {
	for _, p := range s[int(low/hertzABin):min(int(high/hertzABin), len(s))] {
		power += p
	}
	return power
}

// median is the pitch below which half the power lies.
func (s spectrum) median() (hertz float64) {
	for s.between(0, hertz) < s.between(0, Rate)/2 {
		hertz += hertzABin
	}
	return hertz
}

func TestEachCauseHasItsPitchAndNoClick(t *testing.T) {
	for cause, pitches := range [causes][2]float64{
		Feet: {90, 400}, Hooves: {60, 300}, Wheels: {80, 300}, Shouts: {500, 1300}, Flames: {120, 500}, Flights: {1800, 3500},
		Blows: {1000, 4000}, Battering: {140, 400}, Deaths: {500, 1200}, Collapses: {60, 300}, Bows: {100, 2000}, Engines: {60, 350},
		Arrows: {250, 1500}, Stones: {50, 300}, Lightning: {90, 1200}, Casts: {500, 2000}, Blasts: {80, 900}, Blessings: {800, 2300},
		birds: {2200, 5000}, crickets: {4000, 4800}, drops: {1500, 6000},
	} {
		var all recording
		for _, one := range recorded()[cause] {
			if peak := max(slices.Max(one), -slices.Min(one)); one[len(one)-1] != 0 || max(one[0], -one[0]) > peak/20 {
				t.Errorf("a take of cause %d runs from %v to %v, with a peak of %v", cause, one[0], one[len(one)-1], peak)
			}
			for _, x := range append(make(take, 700), one...) {
				all = append(all, x, x)
			}
		}
		median := all.spectrum().median()
		if median < pitches[0] || median > pitches[1] {
			t.Errorf("cause %d lies round %.0f Hz, and not within %v", cause, median, pitches)
		}
	}
}

func TestWhatIsFartherIsFainterAndDuller(t *testing.T) {
	level, brightness := math.Inf(1), math.Inf(1)
	for _, distance := range []float64{30, 120, 480} {
		r := heard(2, lifeless(Source{Blows, 60, distance, 0}))
		s := r.spectrum()
		high := decibels(s.between(5000, Rate) / s.between(1000, 2500))
		if r.level() > level-5 || high > brightness-2 {
			t.Errorf("at %v m it has %.1f dB and %.1f dB of high notes, after %.1f and %.1f", distance, r.level(), high, level, brightness)
		}
		level, brightness = r.level(), high
	}
}

func TestSoundComesFromItsSide(t *testing.T) {
	for pan, want := range map[float64][2]float64{-1: {8, 20}, 0: {-1.5, 1.5}, 0.5: {-8, -3}} {
		r := heard(2, lifeless(Source{Shouts, 100, 15, pan}))
		if lead := decibels(r.side(0) / r.side(1)); lead < want[0] || lead > want[1] {
			t.Errorf("at a pan of %v the left leads by %.1f dB", pan, lead)
		}
	}
}

func TestHostIsAsLoudAsAllItsMenOnFewVoices(t *testing.T) {
	levels := map[float64]float64{}
	for _, men := range []float64{60, 600} { // of whose steps the fewer are all played
		m := NewMixer()
		m.SetVolume(1)
		if levels[men] = record(m, 4, lifeless(Source{Feet, men, 20, 0})).level(); len(m.voices) > 60 {
			t.Errorf("%v men take %d voices", men, len(m.voices))
		}
	}
	if gain := levels[600] - levels[60]; math.Abs(gain-10) > 1.5 {
		t.Errorf("ten times the men are %.1f dB louder: %v", gain, levels)
	}
}

func TestMarchHasABeat(t *testing.T) {
	var beats [2]float64
	r := heard(5, lifeless(Source{Feet, 5000, 100, 0}))
	for i, x := range r {
		_, phase := math.Modf(1.9*float64(i/Channels)/Rate + 0.2)
		beats[int(2*phase)] += float64(x * x)
	}
	if beats[0] < 2*beats[1] {
		t.Errorf("on and off the beat it has %v", beats)
	}
}

func uproar(count float64) (all []Source) {
	for cause := range birds {
		for pan := -1.0; pan <= 1; pan += 0.25 {
			all = append(all, Source{cause, count, 4, pan}, Source{cause, count, 900, pan})
		}
	}
	return all
}

func TestLoudestBattleInAStormStaysInRange(t *testing.T) {
	r := heard(2, Scene{Sources: uproar(16_000_000), Wind: 1000, Rain: 1})
	if peak := max(slices.Max(r), -slices.Min(r)); !(peak <= 1) || r.level() < -15 {
		t.Errorf("it peaks at %v, with a level of %.1f dB", peak, r.level())
	}
	press := heard(3, lifeless(Source{Blows, 15, 10, 0}, Source{Shouts, 120, 10, 0}))
	if peak := slices.Max(press); peak > 0.9 || press.level() < -22 || press.level() > -12 {
		t.Errorf("the press of a melee peaks at %v, with a level of %.1f dB", peak, press.level())
	}
}

func TestBirdsSingByDayButNotInRainOrBattle(t *testing.T) {
	for name, c := range map[string]struct {
		scene        Scene
		fewest, most int
	}{
		"dawn": {Scene{Phase: scenario.Dawn}, 60, 120}, "day": {Scene{Phase: scenario.Day}, 20, 55}, "night": {Scene{Phase: scenario.Night}, 0, 0},
		"rain": {Scene{Phase: scenario.Day, Rain: 0.3}, 0, 0},
	} {
		d, songs := dice(1), 0
		for range 60 * Rate / block {
			songs += d.round(country(&c.scene, 0, &d)[0].Count * blockSeconds)
		}
		if songs < c.fewest || songs > c.most {
			t.Errorf("%s has %d songs a minute", name, songs)
		}
	}
	singing := func(s Scene) float64 { return decibels(heard(6, s).spectrum().between(1800, 6000)) }
	dawn, high := singing(Scene{Phase: scenario.Dawn}), singing(Scene{Phase: scenario.Dawn, Height: 800})
	if none := singing(lifeless()); dawn < none+20 || high > dawn-15 {
		t.Errorf("their band has %.0f dB at dawn, %.0f dB from high up and %.0f dB with no bird", dawn, high, none)
	}
	m := NewMixer()
	m.SetVolume(1)
	record(m, 3, lifeless(Source{Shouts, 500, 60, 0}))
	if songs := country(&Scene{Phase: scenario.Dawn}, m.din, &m.dice)[0].Count; songs > 0.3 {
		t.Errorf("beside a battle there are %v songs a second", songs)
	}
}

func TestWindRisesInLevelAndPitchAndRainHisses(t *testing.T) {
	level, pitch := math.Inf(-1), 0.0
	for _, speed := range []float64{0, 5, 18} {
		s := lifeless()
		s.Wind = speed
		r := heard(3, s)
		if r.level() < level+6 || r.spectrum().median() < 1.3*pitch || speed == 0 && r.level() > -48 {
			t.Errorf("%v m/s has %.1f dB round %.0f Hz", speed, r.level(), r.spectrum().median())
		}
		level, pitch = r.level(), r.spectrum().median()
	}
	if r := heard(3, Scene{Rain: 1}); r.level() < -36 || r.level() > -24 || r.spectrum().median() < 2500 {
		t.Errorf("rain has %.1f dB round %.0f Hz", r.level(), r.spectrum().median())
	}
}

func TestVolumeFadesToSilenceAndLeavesNothingOver(t *testing.T) {
	m, scene := NewMixer(), lifeless(Source{Shouts, 300, 20, 0}, Source{Collapses, 1, 50, 0})
	if r := record(m, 0.2, scene); r.side(0) != 0 {
		t.Error("a new one is not silent")
	}
	m.SetVolume(0.5)
	if half, full := record(m, 2, scene).level(), heard(2, scene).level(); math.Abs(full-half-12) > 1.5 {
		t.Errorf("it has %.1f dB at half the volume, and %.1f at all", half, full)
	}
	m.SetVolume(0)
	if r := record(m, 0.2, scene); r[:Channels*block].side(0) == 0 || r[Channels*Rate/10:].side(0) != 0 {
		t.Error("it stops with a click, or not within a tenth of a second")
	}
	m.SetVolume(1)
	r := make(recording, Rate/10)
	if m.Mix(r); r.side(0) != 0 {
		t.Error("it sounds before it has a new scene")
	}
	if level := record(m, 0.2, lifeless()).level(); level > -48 {
		t.Errorf("%.1f dB are left from before", level)
	}
}

func TestSamplesAreTheSameHoweverTheyAreAskedFor(t *testing.T) {
	var results [2]recording
	for i, size := range []int{Rate, 77} {
		m := NewMixer()
		m.SetVolume(1)
		m.Play(Scene{Sources: uproar(3), Over: time.Second / 4})
		results[i] = make(recording, Rate)
		for piece := range slices.Chunk(results[i], size) {
			m.Mix(piece)
		}
	}
	if !slices.Equal(results[0], results[1]) {
		t.Error("they differ")
	}
}

// BenchmarkMixing reports the share of one core that sound takes.
func BenchmarkMixing(b *testing.B) {
	for name, scene := range map[string]Scene{
		"meadow": {Phase: scenario.Dawn, Wind: 4},
		"melee":  {Sources: []Source{{Blows, 300, 60, 0}, {Shouts, 3000, 60, 0}, {Feet, 9000, 90, 0}, {Deaths, 20, 60, 0}}},
		"uproar": {Sources: uproar(1000), Rain: 1},
	} {
		b.Run(name, func(b *testing.B) {
			m := NewMixer()
			m.SetVolume(1)
			for b.Loop() {
				record(m, 1, scene)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
