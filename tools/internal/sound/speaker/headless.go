//go:build headless

package speaker

// Open returns None, as this build has no window to sound.
func Open() Speaker { return None{} }
