package pages

import "testing"

func TestACacheStaysBoundedAndDropsWhatGoesUnused(t *testing.T) {
	held := map[int]bool{}
	c := Cache[int, int]{Most: 10, Dropped: func(value int) { delete(held, value) }}
	for round := range 100 {
		c.Begin()
		for _, k := range []int{-1, 3 * round, 3*round + 1, 3*round + 2} {
			if _, kept := c.Use(k); !kept && k == -1 && round > 0 {
				t.Fatalf("round %d lost what every round uses", round)
			} else if !kept {
				c.Add(k, k)
				held[k] = true
			}
		}
		if len(held) > c.Most {
			t.Fatalf("it holds %d", len(held))
		}
	}
	for range patience + 1 {
		c.Begin()
		c.Use(-1)
	}
	if len(held) != 1 {
		t.Errorf("it still holds %v", held)
	}
}
