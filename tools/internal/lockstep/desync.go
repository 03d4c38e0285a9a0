package lockstep

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// desync is a check at which a guest's world was not the host's.
type desync struct {
	tick     scenario.Tick
	sections []byte // indices of digests
}

func (d desync) describe(digests []sim.Digest) string {
	var names []string
	for i, digest := range digests {
		if slices.Contains(d.sections, byte(i)) {
			names = append(names, digest.Section)
		}
	}
	return fmt.Sprintf("at tick %d, in %s", d.tick, cmp.Or(strings.Join(names, ", "), "a section that only one of them has"))
}

// check compares the guest's world with the host's digests of the same tick.
func (g *Guest) check(m message) error {
	if g.desync != nil {
		return nil
	}
	digests, err := g.world.Digests()
	if err != nil {
		return err
	}
	if len(m.body)%8 != 0 {
		return breach("a hash that breaks off")
	}
	var own, hosts []uint64
	for _, digest := range digests {
		own = append(own, digest.Hash)
	}
	for hash := range slices.Chunk(m.body, 8) {
		hosts = append(hosts, binary.LittleEndian.Uint64(hash))
	}
	if slices.Equal(own, hosts) {
		g.agreed = m.tick
		return nil
	}
	d := desync{m.tick, unmatched(own, hosts)}
	g.desync, g.failure = &d, fmt.Errorf("desync: this world differed from the host's %s; they were the same at tick %d", d.describe(digests), g.agreed)
	g.warn(g.failure.Error())
	g.link.send(message{differsKind, d.tick, unmatched(hosts, own)})
	return nil
}

// unmatched returns the indices of the hashes that the other world lacks. A system that has woken in only one
// world gives that more sections and shifts the rest, so places count only if the numbers are the same.
func unmatched(hashes, others []uint64) (indices []byte) {
	for i, hash := range hashes {
		if len(hashes) == len(others) && hash != others[i] || !slices.Contains(others, hash) {
			indices = append(indices, byte(i))
		}
	}
	return indices
}

// keepStates writes the guest's world, and the host's save of the same tick if that has come.
func (g *Guest) keepStates(hosts []byte) {
	tick := g.world.Tick()
	own, err := g.stage.Keep("guest", tick, g.world.Save)
	text := fmt.Sprintf("this world's state at tick %d is in %s", tick, own)
	if err == nil && hosts != nil {
		var theirs string
		theirs, err = g.stage.Keep("host", tick, func(out io.Writer) error {
			_, err := out.Write(hosts)
			return err
		})
		text += ", and the host's in " + theirs
	}
	if err != nil {
		text = "the states of the desync were not written: " + err.Error()
	}
	g.desync = nil
	g.warn(text)
}

// noteDesync has a guest sent the host's state. The guest runs on to the tick of that, so that the two can be compared.
func (h *Host) noteDesync(v *visitor, m message) error {
	digests, err := h.world.Digests()
	if err != nil {
		return errors.New("the host's world has failed") // as its next tick will tell
	}
	if v.seat.desyncs++; v.seat.desyncs <= mostDesyncs {
		text := fmt.Sprintf("desync: the world of %s differed from the host's %s; that player is sent the host's state, and writes both",
			v.seat.name, desync{m.tick, m.body}.describe(digests))
		h.warnings, h.notices, v.wantsSave = append(h.warnings, text), append(h.notices, text), true
		return nil
	}
	return breachf("word of more than %d desyncs", mostDesyncs)
}
