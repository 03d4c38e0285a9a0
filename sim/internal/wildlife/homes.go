package wildlife

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// home is where one is, and which of its species' it was before they were sorted.
type home struct {
	at     navmesh.Point
	serial int
}

// settle sites the homes of each species, and the animals that start round them.
func (l *Land) settle(w *scenario.Wildlife) error {
	drinks := l.nearestDrinks()
	for id, species := range l.rules.Species {
		var homes []home
		var founders []twin.Arrival
		for i, herd := range l.rules.Herds {
			if herd.Species != id {
				continue
			}
			places := l.homesOf(i, herd, species.Breed)
			if len(places) < herd.Homes {
				return scenario.Faults{{Source: w.HerdSources[i], Cause: "there is too little dry, open ground for its homes"}}
			}
			for n := range herd.Count {
				founder := l.founder(i<<24+n, n/len(places), places[n%len(places)], herd, species.Breed)
				founder.Home = uint32(len(homes) + n%len(places))
				founders = append(founders, founder)
			}
			for _, p := range places {
				homes = append(homes, home{p, len(homes)})
			}
		}
		l.addSpecies(species.Breed, homes, founders, drinks)
	}
	return nil
}

// addSpecies puts its homes in an order that keeps neighbours near, in which the homeless look for another.
func (l *Land) addSpecies(breed twin.Breed, homes []home, founders []twin.Arrival, drinks []int32) {
	breed.FirstHome, breed.Homes = uint32(len(l.haunts)), uint32(len(homes))
	slices.SortFunc(homes, func(a, b home) int { return cmp.Or(cmp.Compare(hilbert(a.at), hilbert(b.at)), a.serial-b.serial) })
	numbers := make([]uint32, len(homes))
	for _, h := range homes {
		haunt := twin.Haunt{Position: twin.Pair(h.at)}
		if drink := drinks[l.patchAt(h.at)]; drink >= 0 {
			haunt.Spring = twin.Pair(l.placeOf(int(drink)))
		}
		if breed.Habits&(twin.Flies|twin.Swims) == 0 {
			haunt.Island[0] = int32(l.walk.Island(h.at))
		}
		numbers[h.serial], l.haunts = uint32(len(l.haunts)), append(l.haunts, haunt)
	}
	for i := range founders {
		founders[i].Home = numbers[founders[i].Home]
	}
	slices.SortStableFunc(founders, func(a, b twin.Arrival) int { return cmp.Compare(a.Home, b.Home) })
	l.breeds, l.founders = append(l.breeds, breed), append(l.founders, founders)
}

// hilbert returns how far along Hilbert's curve the patch of a point lies.
func hilbert(p navmesh.Point) (along uint32) {
	x, y := uint32(p.X/patchSide), uint32(p.Y/patchSide)
	for side := uint32(1) << 13; side > 0; side >>= 1 {
		east, south := min(x&side, 1), min(y&side, 1)
		along += side * side * (3*east ^ south)
		if south == 0 && east == 1 {
			x, y = ^y, ^x
		} else if south == 0 {
			x, y = y, x
		}
	}
	return along
}

// homesOf spreads them evenly, by steps of the plastic number's powers, and passes over any that would not be on dry ground.
// Herds take turns at four directions, since with the same steps each home of one has the same neighbour of another.
func (l *Land) homesOf(index int, herd ecology.Herd, breed twin.Breed) (places []navmesh.Point) {
	const triesEach, neverLands = 64, twin.Flies | twin.Ambient
	steps := [2]uint32{0xC13FA9A9, 0x91E10DA5}
	stepX, stepY := steps[index&1], steps[1-index&1]
	if index&2 != 0 {
		stepX = -stepX
	}
	low, size := herd.Area.Min, navmesh.Point{X: herd.Area.Max.X - herd.Area.Min.X, Y: herd.Area.Max.Y - herd.Area.Min.Y}
	u, v := uint32(l.roll(forHome, 2*index, 1<<32)), uint32(l.roll(forHome, 2*index+1, 1<<32))
	if herd.Centred {
		u, v = 1<<31, 1<<31
	}
	for tries := 0; len(places) < herd.Homes && tries < triesEach*(herd.Homes+16); tries++ {
		p := navmesh.Point{X: low.X + navmesh.Length(uint64(u)*uint64(size.X)>>32), Y: low.Y + navmesh.Length(uint64(v)*uint64(size.Y)>>32)}
		x, y := int(u>>16)-1<<15, int(v>>16)-1<<15
		if (!herd.Centred || x*x+y*y <= 1<<30) && l.holds(p) && (l.isDry(p) || breed.Habits&neverLands == neverLands) {
			places = append(places, p)
		}
		u, v = u+stepX, v+stepY
	}
	return places
}

// founder is the one of that rank in its home. Sexes alternate there, and unless told otherwise ages and needs are mixed.
func (l *Land) founder(serial, rank int, home navmesh.Point, herd ecology.Herd, breed twin.Breed) twin.Arrival {
	const whole = 1000
	at := footprint.Heading(l.roll(forPlace, 2*serial, 1<<16)).Step(home, navmesh.Length(l.roll(forPlace, 2*serial+1, int(herd.Spread)+1)))
	if !l.holds(at) || !l.isDry(at) || !l.walk.Sees(home, at) {
		at = home
	}
	need := func(share, which int) int32 {
		if share < 0 {
			share = whole - l.roll(forNeeds, 2*serial+which, whole/2)
		}
		return int32(share * twin.Brimful / whole)
	}
	a := twin.Arrival{
		Position: twin.Pair(at), Sex: herd.Sex, Age: herd.Age,
		Food: need(herd.Food, 0), Water: need(herd.Water, 1), Health: int32(herd.Health << 10 / whole),
	}
	if a.Sex == 0 {
		a.Sex = twin.Male + uint32(rank+serial%(1<<24)%herd.Homes)%2
	}
	switch {
	case breed.Habits&twin.Ambient != 0:
		a.Food, a.Water, a.Age = twin.Brimful, twin.Brimful, breed.Growth
	case a.Age < 0:
		a.Age = int32(l.roll(forAge, serial, int(breed.Span[0])))
	}
	return a
}

// newcomers returns grown pairs for some homes of a species.
func (l *Land) newcomers(species, count, day int) []twin.Arrival {
	breed := l.breeds[species]
	arrivals := make([]twin.Arrival, count)
	for i := range arrivals {
		home := breed.FirstHome + uint32(l.roll(forRestocking, day<<32+species<<24+i/2, int(breed.Homes)))
		arrivals[i] = twin.Arrival{
			Position: l.haunts[home].Position, Home: home, Sex: twin.Male + uint32(i+day)%2,
			Age: breed.Growth, Food: twin.Brimful, Water: twin.Brimful, Health: 1 << 10,
		}
	}
	return arrivals
}
