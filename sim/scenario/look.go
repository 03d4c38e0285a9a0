package scenario

// Role is what a clip of a model shows.
type Role int

// The roles.
const (
	IdleRole Role = iota
	WalkRole
	AttackRole
	DeathRole
)

// Look is how a type of unit is drawn. It has no effect on a battle, or on its hash.
type Look struct {
	Model   string // the path of a glTF file or, with BuiltIn, the name of a built-in unit type
	BuiltIn bool
	// Scale is the metres in one of the model's units. With 0, its longest side is 4.5 times the unit's radius.
	Scale float64
	Turn  float64 // degrees, anticlockwise from above, that bring the model's front to +Z
	// Clips has a name or an index for each Role. An empty one is guessed from the names.
	Clips  []string
	Stride float64 // metres walked in one cycle of the walk; 0 to measure it
	Impact float64 // seconds into the attack at which the blow lands; 0 to measure it

	Source      Source   // of the model
	ClipSources []Source // by Role
}
