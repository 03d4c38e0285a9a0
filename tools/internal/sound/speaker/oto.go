//go:build !headless

package speaker

import (
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/myriad-sim/myriad/tools/internal/sound"
)

// Sound is late by the sum of these. They must outlast a turn on a processor that a software driver keeps busy.
const (
	deviceBuffer = 60 * time.Millisecond
	ownBuffer    = 100 * time.Millisecond
)

const (
	sampleBytes  = 4
	bytesASecond = sound.Rate * sound.Channels * sampleBytes
)

// device is WASAPI on Windows, and on Linux PulseAudio or else ALSA, which oto looks for only as it runs.
type device struct {
	volume  atomic.Uint64 // the bits of a float
	changed chan struct{}
	mixer   atomic.Pointer[sound.Mixer] // nil until it is open, and once it has failed
	ended   chan struct{}
	start   sync.Once
}

// Open returns the one speaker that a process can have.
func Open() Speaker { return theDevice }

var theDevice = &device{changed: make(chan struct{}, 1), ended: make(chan struct{})}

func (d *device) SetVolume(volume float64) {
	if d.volume.Swap(math.Float64bits(volume)) == math.Float64bits(volume) {
		return
	}
	d.start.Do(func() { go d.run() })
	select {
	case d.changed <- struct{}{}:
	default:
	}
}

func (d *device) Playing() bool { return d.mixer.Load() != nil && d.volume.Load() != 0 }

func (d *device) Play(s sound.Scene) {
	if m := d.mixer.Load(); m != nil {
		m.Play(s)
	}
}

// run does all that may block. It returns once there is no device.
func (d *device) run() {
	defer close(d.ended)
	hushLibraries()
	output, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: sound.Channels, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer, ApplicationName: "Myriad",
	})
	if err != nil {
		return
	}
	if <-ready; output.Err() != nil {
		return
	}
	source := &stream{mixer: sound.NewMixer()}
	player := output.NewPlayer(source)
	player.SetBufferSize(int(ownBuffer * bytesASecond / time.Second))
	player.Play()
	d.mixer.Store(source.mixer)
	for d.sound(output, source) && output.Suspend() == nil {
		for d.volume.Load() == 0 {
			<-d.changed
		}
		if output.Resume() != nil {
			break
		}
	}
	d.mixer.Store(nil)
	_ = output.Suspend() // it fails only if it has stopped already
	player.Pause()
}

// sound follows the volume until that has been 0 for a while, so that a paused game can sleep. It reports false for a device
// that has failed, or that plays nothing: ALSA's null takes samples as fast as a processor can make them.
func (d *device) sound(output *oto.Context, source *stream) bool {
	const while, tooFast, tooOften = time.Second, 1.5, 2 // a true device may gulp once, to fill its buffers
	look := time.NewTicker(while)
	defer look.Stop()
	source.taken.Store(0)
	for began, gulps := time.Now(), 0; output.Err() == nil && gulps < tooOften; {
		volume := math.Float64frombits(d.volume.Load())
		source.mixer.SetVolume(volume)
		select {
		case <-d.changed:
			look.Reset(while)
		case now := <-look.C:
			if gulps++; float64(source.taken.Swap(0))/bytesASecond < tooFast*now.Sub(began).Seconds() {
				gulps = 0
			}
			if began = now; volume == 0 {
				return true
			}
		}
	}
	return false
}

// stream is a mixer's samples as bytes.
type stream struct {
	mixer   *sound.Mixer
	samples [sound.Channels * sound.Rate / 100]float32
	taken   atomic.Int64 // bytes
}

// Read gives little at a time, since oto asks for a whole buffer whenever it has room for any.
func (s *stream) Read(into []byte) (int, error) {
	samples := s.samples[:min(len(into)/sampleBytes, len(s.samples))]
	s.mixer.Mix(samples)
	s.taken.Add(int64(sampleBytes * len(samples)))
	return binary.Encode(into, binary.LittleEndian, samples)
}
