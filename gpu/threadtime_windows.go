package gpu

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

// threadTime returns how long the calling thread has had a processor, which Windows counts in steps of up to 16 ms.
func threadTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, ended, kernel, user int64
	_, _, _ = getThreadTimes.Call(uintptr(windows.CurrentThread()), // a thread may always ask about itself
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&ended)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(kernel+user) * unit
}
