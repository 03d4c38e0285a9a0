package report

import (
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep stores or restores the last report that was received, and those on their way, which stay unread.
func (r *Ring) Keep(state *keep.State) {
	k := state.Section("reports")
	k.Value("sent", &r.sent)
	k.Value("tick", &r.report.Tick)
	r.keepParts(k, "received")
	received := slices.Clone(r.bytes)
	defer copy(r.bytes, received)
	first := max(r.sent, Lag) - Lag
	for tick := first; tick < r.sent && k.Err() == nil; tick++ {
		if !k.Restores() {
			k.Fail(r.slots[tick%Lag].Await(r.bytes))
		}
		if r.keepParts(k, "unread"+strconv.Itoa(int(tick-first))); k.Restored() {
			k.Fail(r.resend(int(tick % Lag)))
		}
	}
}

func (r *Ring) keepParts(k *keep.Keeper, prefix string) {
	for _, a := range r.parts {
		a.keep(k, prefix)
	}
}

// resend puts the ring's bytes on their way again.
func (r *Ring) resend(slot int) error {
	b, err := r.set.Device.NewBuffer("restored report", len(r.bytes))
	if err != nil {
		return err
	}
	defer b.Close()
	b.Write(0, r.bytes)
	r.slots[slot].Start(b)
	return nil
}
