package replay

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// HashEvery is the ticks between a replay's hashes. All until a hash is written out with it.
const HashEvery = scenario.TicksPerSecond

// Recorder writes a replay as its battle is fought. It belongs to the goroutine of the world's device.
// After a failure it writes nothing, and returns the same error; what it wrote is a replay that is cut short.
type Recorder struct {
	out         *archive.Writer
	world       *sim.World
	first, tick scenario.Tick
	saved       scenario.Tick // when the last save was made
	saveSize    int
	page        []byte // of the log, to be written
	parts       []byte // the list that was last written
	tracer      tracer
	kept        int // bytes, towards mostKept
	err         error
}

// Record begins a replay with a save of the world as it is. It never changes the world.
func Record(out io.Writer, world *sim.World) (*Recorder, error) {
	r := &Recorder{out: archive.NewWriter(out, archive.Replay, sim.Revision), world: world, first: world.Tick(), tick: world.Tick()}
	if r.save(saveSection, world.Save); r.err != nil {
		return nil, r.err
	}
	return r, nil
}

// Order notes one that World.Submit has just accepted.
func (r *Recorder) Order(order scenario.Order) error {
	if r.err != nil {
		return r.err
	}
	var body []byte
	body, r.err = order.AppendBinary(nil)
	r.page = appendEntry(r.page, orderEntry, r.tick, body)
	return r.err
}

// Tick must follow each World.Step. At every HashEvery it waits for the device.
func (r *Recorder) Tick() error {
	if r.tick++; r.err == nil && r.tick != r.world.Tick() {
		r.err = fmt.Errorf("the recorder was told of tick %d, and the world is at %d", r.tick, r.world.Tick())
	}
	if r.err != nil || r.tick%HashEvery != 0 {
		return r.err
	}
	if r.hash(); r.tick-r.saved >= spacing(r.saved-r.first, r.saveSize) {
		r.save(snapshotSection, r.world.Snapshot)
	}
	return r.err
}

// spacing returns the ticks from one save to the next, which are the most that a seek runs. They rise
// with a save's size and with the age of the recording, or a huge or a long battle would fill a disk.
func spacing(age scenario.Tick, size int) scenario.Tick {
	const (
		least, mostForAge = 20 * scenario.TicksPerSecond, 300 * scenario.TicksPerSecond
		bytesATick        = 16 << 10
	)
	return max(least, min(age/32, mostForAge), scenario.Tick(size/bytesATick))
}

// Look notes the camera of a frame that lies from 0 to 1 tick before the world's present one. Of each tick the last is kept.
func (r *Recorder) Look(view scenario.Viewpoint, lag float64) {
	if k := (key{uint32(r.tick), float32(lag), poseOf(view)}); r.err == nil && k.drawable() {
		r.tracer.see(k)
	}
}

// Leap goes on with another world of the same battle, as when a player comes back to a network game.
// If that is at an earlier tick, what was recorded from there on is not played.
func (r *Recorder) Leap(world *sim.World) error {
	if r.err == nil && world.Tick() < r.first {
		r.err = fmt.Errorf("a replay that begins at tick %d cannot leap to %d", r.first, world.Tick())
	}
	r.tracer.settle()
	r.flush()
	ticks, _ := binary.Append(nil, binary.LittleEndian, leap{r.tick, world.Tick()}) // it has a fixed size
	r.keep(leapSection, ticks)
	r.world, r.tick, r.tracer = world, world.Tick(), tracer{}
	r.save(snapshotSection, world.Snapshot)
	return r.err
}

// Close ends the replay with a hash and a save, from which any later revision has the true result. It does not close the writer.
func (r *Recorder) Close() error {
	r.tracer.settle()
	if r.hash(); r.saved != r.tick {
		r.save(snapshotSection, r.world.Snapshot)
	}
	if r.err != nil {
		return r.err
	}
	r.err = errors.New("the recorder is closed")
	return r.out.End()
}

func (r *Recorder) hash() {
	if r.err != nil {
		return
	}
	hash, hashErr := r.world.Hash()
	digests, err := r.world.Digests()
	r.err = cmp.Or(hashErr, err)
	body := binary.LittleEndian.AppendUint64(nil, hash)
	var parts []byte
	for _, digest := range digests {
		body, parts = binary.LittleEndian.AppendUint16(body, uint16(digest.Hash)), append(parts, digest.Section+"\n"...)
	}
	if !bytes.Equal(parts, r.parts) {
		r.keep(partsSection, parts)
		r.parts = parts
	}
	r.page = appendEntry(r.page, hashEntry, r.tick, body)
	r.flush()
}

func (r *Recorder) flush() {
	r.keep(cameraSection, r.tracer.take())
	r.keep(logSection, r.page)
	r.page = r.page[:0]
}

// keep writes a section that a reader holds in memory, unless it is empty.
func (r *Recorder) keep(name string, data []byte) {
	if r.kept += len(data); r.kept > mostKept {
		r.err = cmp.Or(r.err, errTooLong)
	}
	if r.err == nil && len(data) > 0 {
		r.err = r.out.Add(archive.NewSection(name, sectionVersion, data).Padded())
	}
}

func (r *Recorder) save(name string, write func(io.Writer) error) {
	var data bytes.Buffer
	if r.err == nil {
		r.err = write(&data)
	}
	if r.err == nil {
		r.err = r.out.Add(archive.NewSection(name, sectionVersion, data.Bytes()))
	}
	r.saved, r.saveSize = r.tick, data.Len()
}
