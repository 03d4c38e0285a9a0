package scenario

// Site is how an army of buildings stands.
type Site struct{}

// readBuildings comes after the armies, and adds an army for each table.
func (m *muster) readBuildings(setting) {}
