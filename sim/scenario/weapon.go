package scenario

// MissileLook is what a missile is drawn as.
type MissileLook uint8

// The looks.
const (
	Arrow MissileLook = iota
	FireArrow
	Stone
	Bolt
	Lightning
)

const missileLookKey = "missile.look"

var missileLookNames = []string{Arrow: "arrow", FireArrow: "fire_arrow", Stone: "stone", Bolt: "bolt", Lightning: "lightning"}

// Weapon is what a unit shoots, and how.
type Weapon struct{}

var weaponFields = []unitField{}

// readMaxMissiles comes after the armies and the buildings.
func (m *muster) readMaxMissiles(setting) {}
