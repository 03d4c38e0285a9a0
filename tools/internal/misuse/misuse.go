// Package misuse tells bad input, which the user can mend, from every other failure.
package misuse

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Error marks a failure as the fault of the command line.
type Error struct{ Cause error }

func (e Error) Error() string { return e.Cause.Error() }

func (e Error) Unwrap() error { return e.Cause }

// Flag returns the error of a flag with a bad value.
func Flag(name, value string, cause error) error {
	return Error{fmt.Errorf("%s %s: %w", name, value, cause)}
}

// Is reports whether the command line or a file of the user's caused err. A full disk is neither's fault, whichever flag meets it.
func Is(err error) bool {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return false
	}
	return errors.As(err, new(Error)) || errors.As(err, new(scenario.Faults)) || errors.Is(err, gpu.ErrEditedShader)
}
