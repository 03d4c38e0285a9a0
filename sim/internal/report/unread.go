package report

import "slices"

// Preview waits for the reports on their way, and shows each in turn as Receive would, with its
// attachments. They stay unread, and the last one received is put back.
func (r *Ring) Preview(visit func(*Report)) error {
	received, tick := slices.Clone(r.bytes), r.report.Tick
	defer func() {
		copy(r.bytes, received)
		r.report.Tick = tick
	}()
	for sent := max(r.sent, Lag) - Lag; sent < r.sent; sent++ {
		if err := r.slots[sent%Lag].Await(r.bytes); err != nil {
			return err
		}
		r.report.Tick = sent + 1
		visit(&r.report)
	}
	return nil
}

// AppendUnread appends the reports on their way, for a hash.
func (r *Ring) AppendUnread(state []byte) ([]byte, error) {
	err := r.Preview(func(*Report) { state = append(state, r.bytes...) })
	return state, err
}
