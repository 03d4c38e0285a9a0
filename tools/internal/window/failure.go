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
)

// start starts GLFW with the binding's error handler removed. That handler panics on some errors,
// prints others, hides a failure to start, and hands one thread's error to another.
// Without it, a call that fails returns nil or does nothing, and lastFailure says why.
func start() error {
	name, err := display()
	if err != nil {
		return err
	}
	C.glfwSetErrorCallback(nil)
	if C.glfwInit() == 0 {
		return fmt.Errorf("%s cannot be opened (%w)", name, lastFailure())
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
