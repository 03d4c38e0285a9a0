package lockstep

import "time"

// bucket allows a rate, and a burst above it. It starts full.
type bucket struct {
	rate, burst float64
	used        float64
	at          time.Time // of the last call of reach
}

func (b *bucket) pass(seconds float64) { b.used = max(b.used-b.rate*seconds, 0) }

// reach lets the time pass since it was last called.
func (b *bucket) reach(now time.Time) *bucket {
	b.pass(now.Sub(b.at).Seconds())
	b.at = now
	return b
}

func (b *bucket) has(amount int) bool { return b.used+float64(amount) <= b.burst }

func (b *bucket) take(amount int) bool {
	has := b.has(amount)
	if has {
		b.used += float64(amount)
	}
	return has
}
