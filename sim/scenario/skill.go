package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Magic is a scenario's skills.
type Magic struct {
	Skills     []Skill // by SkillID
	Sets       []SkillSet
	MaxSpells  int // in flight, or lately ended, at once
	MaxEffects int // that one unit can be under
}

// SkillID indexes a Magic's Skills.
type SkillID int

// MaxSkills is the most that a scenario may have, in all of its sets.
const MaxSkills = 256

// SkillSet is what a [skill.NAME] makes: Count skills from as many seeds. A unit whose type has
// the set has one of them: First, plus its id modulo Count.
type SkillSet struct {
	Name  string
	First SkillID
	Count int
}

// Targeting is how a skill is aimed.
type Targeting uint8

// The kinds of targeting.
const (
	SingleTarget Targeting = iota // it follows a unit
	AreaTarget                    // it lands on a place
	VectorTarget                  // it touches those along its way
)

var targetingNames = []string{"single", "area", "vector"}

// String returns its word in a scenario.
func (t Targeting) String() string { return targetingNames[t] }

// Trail is the shape of a spell's way.
type Trail uint8

// The trails.
const (
	Linear Trail = iota
	Sinusoidal
	Circular // three laps round where it was cast, of which the first leads outwards
)

var trailNames = []string{"linear", "sinusoidal", "circular"}

// String returns its word in a scenario.
func (t Trail) String() string { return trailNames[t] }

// Scope is whom one spell touches, of those within its area or its width.
type Scope uint8

// The scopes.
const (
	OneEnemy Scope = iota
	SomeEnemies
	AllEnemies
	OneAlly
	SomeAllies
	AllAllies
)

var scopeNames = []string{"one_enemy", "some_enemies", "all_enemies", "one_ally", "some_allies", "all_allies"}

// String returns its word in a scenario.
func (s Scope) String() string { return scopeNames[s] }

// Helps reports whether it is of allies, whose stats a skill raises. It lowers those of enemies.
func (s Scope) Helps() bool { return s >= OneAlly }

// Stat is something of a unit's that a skill can change.
type Stat uint8

// The stats.
const (
	Health Stat = iota
	Mana
	Might
	Agility
	Intellect
	Strength
	Defence
)

var statNames = []string{"health", "mana", "might", "agility", "intellect", "strength", "defence"}

// String returns its word in a scenario.
func (s Stat) String() string { return statNames[s] }

// Returns reports whether a change to it is taken back when the effect ends. Those that are not come with each iteration.
func (s Stat) Returns() bool { return s > Mana }

// StatChange is what a skill does to one stat.
type StatChange struct {
	Stat   Stat
	Amount Points // above 0
}

// Skill is what one seed has drawn from some ranges. A cast of it launches Splits spells.
type Skill struct {
	Seed  uint64
	Base  string // the name of the ranges
	Title string // generated, unless it was pinned

	Targeting Targeting
	Trail     Trail
	Scope     Scope
	targets   int  // the most that a spell touches, if its scope is of some
	centred   bool // an area lies round the caster
	Auto      bool // casters use it with no order

	Range   navmesh.Length
	Area    navmesh.Length // a radius
	Width   navmesh.Length // of a vector
	Height  navmesh.Length // that it rises to
	Speed   navmesh.Length // a second
	Sway    navmesh.Length // of a sinusoidal trail, to each side
	Waves   int
	Splits  int
	Spread  int // degrees between two of those
	Recasts int // times that a spell which has touched anybody flies on to another

	Duration   Tick
	Iterations int // spread evenly over that, the first as it touches
	Cost       Points
	Cooldown   Tick
	Changes    []StatChange // in the order of the stats

	Look SkillLook

	values []milli // by skillFields
}

// MostTargets returns how many units one of its spells may touch, or 0 for any number.
func (s *Skill) MostTargets() int {
	return [...]int{1, s.targets, 0}[s.Scope%OneAlly]
}

// Radius returns how far from the middle of its area, or from its way, a spell touches a body.
func (s *Skill) Radius() navmesh.Length {
	switch {
	case s.Targeting == VectorTarget:
		return s.Width / 2
	case !s.hasArea():
		return navmesh.Metre / 2
	}
	return s.Area
}

func (s *Skill) hasArea() bool {
	return s.Targeting == AreaTarget || s.Targeting == SingleTarget && s.MostTargets() != 1
}

// RoundCaster reports whether a cast bursts round its caster.
func (s *Skill) RoundCaster() bool { return s.centred && s.Targeting == AreaTarget }

// Reach returns how near a target must be for a caster to use it.
func (s *Skill) Reach() navmesh.Length {
	if s.RoundCaster() {
		return s.Area
	}
	return s.Range
}

// Lasts reports whether it leaves an effect on those that it touches.
func (s *Skill) Lasts() bool {
	return s.Iterations > 1 || s.Changes[len(s.Changes)-1].Stat.Returns()
}

// Amount returns by how much it changes a stat, or 0.
func (s *Skill) Amount(stat Stat) Points {
	for _, change := range s.Changes {
		if change.Stat == stat {
			return change.Amount
		}
	}
	return 0
}

// ShortestFlight returns the fewest ticks that a spell flies, which are enough for its trail to keep its shape.
func (s *Skill) ShortestFlight() Tick {
	const straight, eachWave, laps = 4, 8, 72
	return [...]Tick{Linear: straight, Sinusoidal: eachWave * Tick(s.Waves), Circular: laps}[s.Trail]
}

// LongestFlight returns about the most ticks that one does.
func (s *Skill) LongestFlight() Tick {
	way := max(s.Range, s.Reach())
	if s.Trail == Circular {
		way *= 3
	}
	return max(Tick((way+s.Height)*TicksPerSecond/s.Speed)+1, s.ShortestFlight())
}
