package scenario

// Fuel is how a type burns.
type Fuel struct{}

var fuelFields = []unitField{}
