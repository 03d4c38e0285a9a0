// Package landscape generates ground from a seed. Each place is worked out by itself and in integers,
// so it is the same on every machine, whatever was asked before. Lengths are in millimetres, and all water lies at 0.
package landscape

const metre = 1000

// Wading is the depth of water that a walker can cross.
const Wading = 700

// The edges of a map, as bits.
const (
	North = 1 << iota
	East
	South
	West
)

// Recipe says what to generate. Shares are in thousandths.
type Recipe struct {
	Seed                  uint64
	Width, Height         int64
	Hills, Spread         int64 // how high the highest are, and how far apart
	Cliffs, Forest, Lakes int   // shares of the map
	Rivers, Fords         int64 // how far apart; 0 for none
	Sea                   int   // the edges that it lies along
	Deposits              int   // on a square kilometre
}

// Landscape is the ground of a recipe. Nothing changes it, so it may be read from several goroutines.
type Landscape struct {
	Recipe
	regions, lowlands noise
	hills, ruggedness noise
	waterline         int64 // the level of rolling at which lakes begin
	woods, wilds      noise
	treeline          int64 // that of growth at which trees do
	coast             coast
	cliffs            cliffs
	rivers            rivers
}

// Each noise and each random choice has a seed of its own.
const (
	forRegions = iota
	forLowlands
	forHills
	forRuggedness
	forWoods
	forWilds
	forCoast
	forFaults
	forLifts
	forMeanderX
	forMeanderY
	forSprings
	forTrees
	forDeposits
)

func (r *Recipe) seedFor(purpose uint32) uint32 {
	return scramble(scramble(scramble(uint32(r.Seed>>32)+hashOfY)+uint32(r.Seed)) + purpose*hashOfX)
}

// New lays out the rivers, which alone need the whole map.
func New(r Recipe) *Landscape {
	l := &Landscape{
		Recipe:     r,
		regions:    newNoise(r.seedFor(forRegions), 16*r.Spread, 1, 0),
		lowlands:   newNoise(r.seedFor(forLowlands), 3*r.Spread, 2, one/2),
		hills:      newNoise(r.seedFor(forHills), r.Spread, 6, one*44/100),
		ruggedness: newNoise(r.seedFor(forRuggedness), 2*r.Spread, 1, 0),
		woods:      newNoise(r.seedFor(forWoods), r.Spread*2/3, 5, one*55/100),
		wilds:      newNoise(r.seedFor(forWilds), 9*r.Spread, 1, 0),
		coast:      newCoast(&r),
		cliffs:     newCliffs(&r),
	}
	l.waterline = levelUnder(r.Lakes, r.Width, r.Height, l.rolling)
	l.treeline = levelUnder(1000-r.Forest, r.Width, r.Height, l.growth)
	l.rivers = newRivers(l)
	return l
}

// Spot is the ground at one point.
type Spot struct {
	Height int64 // below 0, that of the bed
	Woods  int   // from -255 to 255, and above 0 in a forest
	Rubble int   // likewise, under a cliff

	scarp scarp
	reach reach
}

// rolling has plains in some parts and hills in others.
func (l *Landscape) rolling(x, y int64) int64 {
	rugged := one/4 + ease(l.ruggedness.at(x, y), -one/4, one/4)*3/4
	return l.regions.at(x, y)*5/8 + l.lowlands.at(x, y)*5/8 + l.hills.at(x, y)*rugged>>fractionBits
}

// growth has copses in some parts and great forests in others.
func (l *Landscape) growth(x, y int64) int64 { return l.woods.at(x, y) + l.wilds.at(x, y)*3/4 }

// upland returns the height before cliffs, the sea and rivers.
func (l *Landscape) upland(x, y int64) int64 {
	const deepening = 3 // or lakes would be mostly shallows
	height := (l.rolling(x, y) - l.waterline) * l.Hills >> fractionBits
	switch {
	case l.Lakes == 0:
		return max(height, 0) + metre
	case height < 0:
		return height * deepening
	}
	return height
}

// At returns the ground at a point, which may lie off the map.
func (l *Landscape) At(x, y int64) Spot {
	s := Spot{scarp: l.cliffs.at(x, y), reach: l.rivers.nearest(x, y)}
	ashore, upland := l.coast.ashore(x, y), l.upland(x, y)
	s.Height = l.rivers.carve(mix(-seaDepth, upland+s.scarp.rise(), ashore), s.reach)
	s.scarp.lift = s.scarp.lift * ashore >> fractionBits * l.rivers.upValley(s.reach) >> fractionBits

	const full = 255
	dry := (s.Height - metre/2) * full / metre
	s.Rubble = int(max(min(s.scarp.rubble()*full>>fractionBits, dry, full), -full))
	s.Woods = -full
	if l.Forest > 0 {
		woods := (l.growth(x, y) - l.treeline) * 16 * full >> fractionBits
		if l.Forest == 1000 {
			woods = full
		}
		s.Woods = int(max(min(woods, dry, s.scarp.clearance()*full>>fractionBits, full), -full))
	}
	return s
}

// Barrier is what keeps walkers from crossing a square.
type Barrier int

// The barriers. Ford is water that is none.
const (
	NoBarrier Barrier = iota
	Deep
	Ford
	Cliff
)

// Square judges one by the spot at its centre, which it also returns. The squares along a river or a cliff join up, however narrow that is.
// Grain is the distance between samples of height, which smooths over a cliff that is no higher.
func (l *Landscape) Square(x, y, side, grain int64) (Spot, Barrier) {
	s := l.At(x, y)
	switch near := s.reach.bank < side; {
	case near && s.reach.ford < side/2+fordRadius && s.Height > -2*Wading:
		return s, Ford
	case near && s.reach.bank+s.reach.half < side && s.reach.depth() > 2*Wading, s.Height < -Wading:
		return s, Deep
	case s.scarp.lift > max(cliffWidth, grain)*5/4 && l.cliffs.cross(x, y, side, s.scarp):
		return s, Cliff
	}
	return s, NoBarrier
}
