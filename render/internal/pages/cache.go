package pages

// A value is dropped when so many rounds have not used it.
const patience = 256

// Cache keeps a bounded number of values that can be made again. A round may use no more than that.
type Cache[K comparable, V any] struct {
	Most    int
	Dropped func(V) // may be nil
	entries map[K]*entry[V]
	round   int
}

type entry[V any] struct {
	value V
	used  int
}

// Begin starts a round.
func (c *Cache[K, V]) Begin() {
	c.round++
	c.dropBefore(c.round - patience)
}

func (c *Cache[K, V]) dropBefore(round int) {
	for k, e := range c.entries {
		if e.used < round {
			if delete(c.entries, k); c.Dropped != nil {
				c.Dropped(e.value)
			}
		}
	}
}

// Use returns a value if it is there, and keeps it for this round.
func (c *Cache[K, V]) Use(k K) (value V, ok bool) {
	e, ok := c.entries[k]
	if !ok {
		return value, false
	}
	e.used = c.round
	return e.value, true
}

// Add uses a new value. If it is full, it first drops those that have gone longest without use.
func (c *Cache[K, V]) Add(k K, value V) {
	if c.entries == nil {
		c.entries = map[K]*entry[V]{}
	}
	if len(c.entries) >= c.Most {
		oldest := c.round - 1
		for _, e := range c.entries {
			oldest = min(oldest, e.used)
		}
		c.dropBefore(oldest + 1)
	}
	c.entries[k] = &entry[V]{value, c.round}
}
