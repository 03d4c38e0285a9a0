package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
)

// Hash waits for the device, and returns a hash of the whole state: the rules and the ground,
// every unit and flow field, the orders to come and the reports on their way. It changes nothing.
func (w *World) Hash() (uint64, error) {
	if w.err != nil {
		return 0, w.err
	}
	b := w.set.Buffers
	held := []*gpu.Buffer{b["kinds"], b["ground"], b["groundTiles"], b["groundCells"]}
	for _, name := range w.mesh.HeightBuffers() {
		held = append(held, b[name])
	}
	for _, s := range w.systems {
		held = append(held, s.Buffers()...)
	}
	onDevice, err := w.digest.Of(slices.Concat(held, w.store.State(), w.staff.Buffers()))
	if err != nil {
		return 0, err
	}
	state := binary.LittleEndian.AppendUint64(nil, onDevice)
	state = binary.LittleEndian.AppendUint64(state, w.scenario.Seed)
	state = w.rules.AppendState(w.court.AppendState(state))
	for _, s := range w.systems {
		state = s.AppendState(state)
	}
	if state, err = w.reports.AppendUnread(w.staff.AppendState(state)); err != nil {
		return 0, err
	}
	sum := sha256.Sum256(state)
	return binary.BigEndian.Uint64(sum[:]), nil
}
