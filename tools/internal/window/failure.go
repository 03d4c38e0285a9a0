//go:build !headless

package window

/*
// These are in the binding's own copy of GLFW.
extern int glfwInit(void);
extern int glfwGetError(const char **description);
extern void *glfwSetErrorCallback(void *callback);
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// start starts GLFW with the binding's error handler removed. That handler panics on some errors,
// prints others, hides a failure to start, and hands one thread's error to another.
// Without it, a call that fails returns nil or does nothing, and lastFailure says why.
func start() error {
	display := os.Getenv("DISPLAY")
	if display == "" && os.Getenv("WAYLAND_DISPLAY") != "" {
		return errors.New("there is no display for the window: on Wayland it needs XWayland, and DISPLAY is not set")
	}
	if display == "" {
		return errors.New("there is no display for the window: DISPLAY is not set")
	}
	C.glfwSetErrorCallback(nil)
	if C.glfwInit() == 0 {
		return fmt.Errorf("the display %q cannot be opened (%w)", display, lastFailure())
	}
	return nil
}

// lastFailure returns and forgets the calling thread's last error in GLFW.
func lastFailure() error {
	var description *C.char
	if C.glfwGetError(&description); description == nil {
		return errors.New("no reason was given")
	}
	return errors.New(C.GoString(description))
}
