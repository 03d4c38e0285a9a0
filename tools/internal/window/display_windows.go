//go:build !headless

package window

const advice = "Install the driver from your GPU's maker"

// display names the one that a window would open on.
func display() (string, error) { return "the desktop", nil }
