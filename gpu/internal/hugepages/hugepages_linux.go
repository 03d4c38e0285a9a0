// Package hugepages backs a software driver's large buffers with pages of 2 MiB. Passes gather from
// all over them, and with small pages a large battle spends a tenth of its time on finding those.
package hugepages

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Size is that of a page. Less memory has no use for one.
const Size = 2 << 20

// Use asks for them under memory whose contents are undefined, and may be lost. A refusal costs only speed.
func Use(memory []byte) {
	skipped := int(-uintptr(unsafe.Pointer(unsafe.SliceData(memory))) % Size)
	if whole := (len(memory) - skipped) / Size * Size; whole > 0 {
		pages := memory[skipped:][:whole]
		if unix.Madvise(pages, unix.MADV_HUGEPAGE) == nil {
			_ = unix.Madvise(pages, unix.MADV_DONTNEED) // drops the small pages that the driver has cleared
		}
	}
}
