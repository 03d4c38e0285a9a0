package platform

import "golang.org/x/sys/windows"

// ErrRefused is the error of dialling a port where nobody listens.
const ErrRefused = windows.WSAECONNREFUSED
