package frontier

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A plot is dropped once nobody has wanted it for life, or after shortLife if its room is needed.
	life, shortLife = 30 * scenario.TicksPerSecond, 8 * scenario.TicksPerSecond
	sweepLength     = 64 // claims looked at in a tick, for those that have lapsed
	// A tick makes at least one in so many of the plots that are wanted near. A unit that outran them would
	// walk onto a guess, and be stuck there if it proved a cliff or a lake.
	backlogShare = 16
)

// need says how soon a plot must be made. Those underfoot never wait.
type need uint8

const (
	underfoot need = iota
	near
	afar
	met
)

type claim struct {
	plot   navmesh.Plot
	wanted scenario.Tick // last
	need   need
}

// claims are the plots that are made, or wait to be.
type claims struct {
	now     scenario.Tick
	list    []claim
	queues  [met][]navmesh.Plot // by need; a plot whose need has risen is in several
	sweep   int                 // the place in list
	refused int                 // times that a plot underfoot found no room

	places     map[navmesh.Plot]int // in list
	made, room int
}

func newClaims(made []navmesh.Plot, room int) claims {
	c := claims{room: room}
	for _, plot := range made {
		c.list = append(c.list, claim{plot: plot, need: met})
	}
	c.index()
	return c
}

func (c *claims) index() {
	c.places, c.made = map[navmesh.Plot]int{}, 0
	for i, claim := range c.list {
		if c.places[claim.plot] = i; claim.need == met {
			c.made++
		}
	}
}

func (c *claims) want(plot navmesh.Plot, n need) {
	i, known := c.places[plot]
	if !known {
		if n != underfoot && len(c.list) >= 2*c.room {
			return
		}
		i, c.places[plot], c.list = len(c.list), len(c.list), append(c.list, claim{plot: plot, need: n})
	}
	claim := &c.list[i]
	if claim.wanted = c.now; !known || n < claim.need && claim.need != met {
		claim.need, c.queues[n] = n, append(c.queues[n], plot)
	}
}

// settle returns the plots to drop and then those to make: all that are underfoot, and up to a budget of others.
func (c *claims) settle(budget int) (drop, fresh []navmesh.Plot) {
	budget = max(budget, len(c.queues[near])/backlogShare)
	for range min(sweepLength, len(c.list)) {
		if c.sweep = (c.sweep + 1) % len(c.list); c.list[c.sweep].need == met && c.now-c.list[c.sweep].wanted > life {
			if drop = append(drop, c.remove(c.sweep)); len(drop) == budget {
				break
			}
		}
	}
	for n := range met {
		for queue := &c.queues[n]; len(*queue) > 0 && (n == underfoot || len(fresh) < budget); *queue = (*queue)[1:] {
			plot := (*queue)[0]
			if i, known := c.places[plot]; !known || c.list[i].need != n {
				continue
			}
			if c.made == c.room {
				drop = c.evict(drop)
			}
			if i := c.places[plot]; c.made < c.room {
				c.list[i].need, c.list[i].wanted, c.made, fresh = met, c.now, c.made+1, append(fresh, plot)
				continue
			}
			if c.remove(c.places[plot]); n == underfoot {
				c.refused++
			} else {
				budget-- // for the search that has found nothing to evict
			}
		}
	}
	return drop, fresh
}

// evict removes the plot that has gone unwanted for longest, if that is long enough.
func (c *claims) evict(drop []navmesh.Plot) []navmesh.Plot {
	oldest, age := -1, scenario.Tick(shortLife)
	for i, claim := range c.list {
		if claim.need == met && c.now-claim.wanted > age {
			oldest, age = i, c.now-claim.wanted
		}
	}
	if oldest < 0 {
		return drop
	}
	return append(drop, c.remove(oldest))
}

func (c *claims) remove(i int) navmesh.Plot {
	gone, last := c.list[i], len(c.list)-1
	if gone.need == met {
		c.made--
	}
	c.list[i] = c.list[last]
	c.places[c.list[i].plot], c.list = i, c.list[:last]
	delete(c.places, gone.plot)
	return gone.plot
}

func (c *claims) keep(k *keep.Keeper, mesh *navmesh.Mesh) {
	k.Value("now", &c.now)
	k.Value("claims", &c.list)
	k.Value("underfoot", &c.queues[underfoot])
	k.Value("near", &c.queues[near])
	k.Value("afar", &c.queues[afar])
	k.Value("sweep", &c.sweep)
	if k.Value("refused", &c.refused); !k.Restored() {
		return
	}
	c.index()
	astray := func(c claim) bool {
		return !mesh.HasPlot(c.plot) || c.need > met || mesh.Made(c.plot) != (c.need == met)
	}
	k.Require(len(c.places) == len(c.list) && c.made == len(mesh.Plots()) && c.sweep >= 0 && !slices.ContainsFunc(c.list, astray), "a claim to a plot")
}
