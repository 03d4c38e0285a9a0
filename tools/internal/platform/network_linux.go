package platform

import "syscall"

// ErrRefused is the error of dialling a port where nobody listens.
const ErrRefused = syscall.ECONNREFUSED
