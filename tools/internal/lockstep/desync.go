package lockstep

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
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
		if strings.IndexByte(string(d.sections), byte(i)) >= 0 {
			names = append(names, digest.Section)
		}
	}
	return fmt.Sprintf("at tick %d, in %s", d.tick, strings.Join(names, ", "))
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
	d := desync{tick: m.tick}
	for i, digest := range digests { // which are more or fewer, if a system has woken in only one world
		if 8*i >= len(m.body) || digest.Hash != binary.LittleEndian.Uint64(m.body[8*i:]) {
			d.sections = append(d.sections, byte(i))
		}
	}
	if d.sections == nil {
		g.agreed = m.tick
		return nil
	}
	g.desync, g.failure = &d, fmt.Errorf("desync: this world differed from the host's %s; they were the same at tick %d", d.describe(digests), g.agreed)
	g.warn(g.failure.Error())
	g.link.send(message{differsKind, d.tick, d.sections})
	return nil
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
