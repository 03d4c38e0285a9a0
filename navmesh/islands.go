package navmesh

import (
	"image"
	"slices"
)

// An island is a connected set of regions. Its number depends on the order in which obstacles
// came and went, so numbers are only ever compared for equality.
type islandID int32

// unions is a forest in which each entry names its parent, and a root itself.
type unions[ID ~int32] []ID

func (u *unions[ID]) add() ID {
	*u = append(*u, ID(len(*u)))
	return ID(len(*u) - 1)
}

// root writes nothing to a flat forest, which may therefore be read from several goroutines.
func (u unions[ID]) root(id ID) ID {
	for u[id] != u[u[id]] {
		u[id] = u[u[id]]
		id = u[id]
	}
	return u[id]
}

func (u unions[ID]) join(a, b ID) {
	a, b = u.root(a), u.root(b)
	u[max(a, b)] = min(a, b)
}

type islands struct {
	ofRegion []islandID
	joined   unions[islandID]
}

// add numbers new regions, each an island of its own, and returns the first.
func (s *islands) add(count int) regionID {
	for range count {
		s.ofRegion = append(s.ofRegion, s.joined.add())
	}
	return regionID(len(s.ofRegion) - count)
}

func (s *islands) of(region regionID) islandID { return s.joined.root(s.ofRegion[region]) }

// joinAll joins the regions that meet across the edges of tiles.
func (r *regions) joinAll() {
	s := &r.islands
	join := func(a, b regionID) { s.joined.join(s.ofRegion[a], s.ofRegion[b]) }
	for index := range r.first {
		r.meetings(r.mesh.tileAt(index), east, join)
		r.meetings(r.mesh.tileAt(index), south, join)
	}
	for i := range s.joined {
		s.joined[i] = s.joined.root(islandID(i))
	}
}

type frontID int32

// A site is some changed tiles that adjoin, or whose fronts have met.
type siteID int32

// reached is a region that a front has come to.
type reached struct {
	tile   image.Point
	region regionID
}

// rejoining finds the islands again after some tiles have changed. A front spreads from each region
// in and beside them, and fronts that meet become one. A front rests once no other that is still
// spreading set out from the same old island and the same site, so the work is bounded by the way
// round each change, or by the smaller part of an island that it has cut in two.
type rejoining struct {
	*regions
	fronts  unions[frontID]
	sites   unions[siteID]
	origins []islandID  // by front
	siteOf  []siteID    // by front
	queues  [][]reached // by front; only roots have one
	owners  map[regionID]frontID
	visited []regionID
}

// rejoin takes tiles in order, and returns the number of regions that it visited.
func (r *regions) rejoin(changed []int) int {
	j := rejoining{regions: r, owners: map[regionID]frontID{}}
	var fresh []reached
	for _, index := range changed {
		t, site := r.mesh.tileAt(index), j.sites.add()
		for i := range regionID(r.labelsOf(t).count) {
			fresh = append(fresh, reached{t, r.first[index] + i})
			j.start(r.first[index]+i, site)
		}
	}
	for site, index := range changed {
		for _, toward := range sides {
			t := r.mesh.tileAt(index).Add(toward)
			if !r.mesh.hasTile(t) {
				continue
			}
			if other, isChanged := slices.BinarySearch(changed, r.mesh.tileIndex(t)); isChanged {
				j.sites.join(siteID(site), siteID(other))
			}
			j.startAllIn(t, siteID(site))
		}
	}
	for _, from := range fresh {
		j.spread(from)
	}
	for steps := 1; j.spreadRivals(steps); {
		steps *= 2
	}
	j.settle()
	return len(j.visited)
}

func (j *rejoining) start(region regionID, site siteID, queue ...reached) {
	j.owners[region], j.visited = j.fronts.add(), append(j.visited, region)
	j.origins, j.siteOf, j.queues = append(j.origins, j.islands.of(region)), append(j.siteOf, site), append(j.queues, queue)
}

func (j *rejoining) startAllIn(t image.Point, site siteID) {
	for i := range j.labelsOf(t).count {
		region := j.first[j.mesh.tileIndex(t)] + regionID(i)
		if front, owned := j.owners[region]; owned {
			j.sites.join(site, j.siteOf[front])
		} else {
			j.start(region, site, reached{t, region})
		}
	}
}

func (j *rejoining) spread(from reached) {
	for _, toward := range sides {
		j.meetings(from.tile, toward, func(own, beyond regionID) {
			if own != from.region {
				return
			}
			front := j.fronts.root(j.owners[own])
			if other, owned := j.owners[beyond]; owned {
				j.merge(front, j.fronts.root(other))
				return
			}
			j.owners[beyond], j.visited = front, append(j.visited, beyond)
			j.queues[front] = append(j.queues[front], reached{from.tile.Add(toward), beyond})
		})
	}
}

func (j *rejoining) merge(a, b frontID) {
	if a == b {
		return
	}
	long, short := j.queues[a], j.queues[b]
	if len(long) < len(short) {
		long, short = short, long
	}
	j.fronts.join(a, b)
	j.sites.join(j.siteOf[a], j.siteOf[b]) // the ground between them may be cut off at both
	j.queues[min(a, b)], j.queues[max(a, b)] = append(long, short...), nil
}

// spreadRivals moves each front that shares an old island and a site with another, and reports whether there were any.
func (j *rejoining) spreadRivals(steps int) bool {
	type claim struct {
		origin islandID
		site   siteID
	}
	holders, rivals := map[claim]frontID{}, make([]bool, len(j.fronts))
	for i, origin := range j.origins {
		front := j.fronts.root(frontID(i))
		if len(j.queues[front]) == 0 {
			continue
		}
		key := claim{origin, j.sites.root(j.siteOf[i])}
		if holder, held := holders[key]; held && holder != front {
			rivals[holder], rivals[front] = true, true
		}
		holders[key] = front
	}
	found := false
	for front, rival := range rivals {
		found = found || rival
		for step := 0; rival && step < steps && len(j.queues[front]) > 0; step++ {
			from := j.queues[front][0]
			j.queues[front] = j.queues[front][1:]
			j.spread(from)
		}
	}
	return found
}

// settle makes a new island of each front that has run out, and one of all that another set out from.
func (j *rejoining) settle() {
	s, apart := &j.islands, make([]islandID, len(j.fronts))
	for i, origin := range j.origins {
		switch front := j.fronts.root(frontID(i)); {
		case len(j.queues[front]) > 0:
			s.joined.join(origin, j.origins[front])
		case front == frontID(i):
			apart[front] = s.joined.add()
		}
	}
	for _, region := range j.visited {
		if front := j.fronts.root(j.owners[region]); len(j.queues[front]) == 0 {
			s.ofRegion[region] = apart[front]
		}
	}
}
