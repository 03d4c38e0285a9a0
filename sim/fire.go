package sim

// MayBurn reports whether anything can be on fire. It is false until some type in the battle can
// ignite, which a technology may bring about, and then stays true.
func (w *World) MayBurn() bool { return w.fire.MayBurn() }
