package landscape

// Stream returns how far a spot is from the middle of the nearest river, and that river's width, which is 0 if none is near.
func (s *Spot) Stream() (distance, width int64) { return s.reach.bank + s.reach.half, 2 * s.reach.half }
