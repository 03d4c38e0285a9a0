// Package platform does what Linux and Windows do differently with files, locks and other programs.
package platform

import "errors"

// ErrLocked is the error of a file whose lock is taken.
var ErrLocked = errors.New("the file is locked")
