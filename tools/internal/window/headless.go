//go:build headless

package window

import (
	"errors"
	"fmt"
	"unsafe"
)

var errHeadless = errors.New("this is a headless build, which has no window; 'make build' builds one that has")

// system is no window system at all.
type system struct{}

// Run says why there is no window.
func Run(settings Settings, _ func(*Window, Event), _ func(*Window) error) error {
	return fmt.Errorf("%w. %s", errHeadless, settings.Instead)
}

func (system) wake()                          {}
func (system) Attach() error                  { return errHeadless }
func (system) Function(string) unsafe.Pointer { return nil }
func (system) Detach()                        {}
func (system) Swap()                          {}
