//go:build !headless

package speaker

// hushLibraries has nothing to do: WASAPI prints nothing.
func hushLibraries() {}
