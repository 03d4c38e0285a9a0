//go:build !headless

package window

import (
	"errors"
	"fmt"
	"os"
)

const advice = "Install your GPU's OpenGL driver, or Mesa (Debian and Ubuntu: apt install libgl1 libglx-mesa0 libgl1-mesa-dri)"

// display names the one that a window would open on.
func display() (string, error) {
	name := os.Getenv("DISPLAY")
	if name == "" && os.Getenv("WAYLAND_DISPLAY") != "" {
		return "", errors.New("there is no display for the window: on Wayland it needs XWayland, and DISPLAY is not set")
	}
	if name == "" {
		return "", errors.New("there is no display for the window: DISPLAY is not set")
	}
	return fmt.Sprintf("the display %q", name), nil
}
