package hugepages

import (
	"bytes"
	"testing"

	"golang.org/x/sys/unix"
)

func TestMemoryAroundTheBufferKeepsItsContents(t *testing.T) {
	all, err := unix.Mmap(-1, 0, 8*Size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unix.Munmap(all) }()
	for _, span := range [][2]int{{0, 0}, {100, 200}, {1, Size + 1}, {Size - 1, 5*Size + 1}, {4096, 7*Size + 12345}} {
		copy(all, bytes.Repeat([]byte{7}, len(all)))
		Use(all[span[0]:span[1]])
		if kept := bytes.Count(all[:span[0]], []byte{7}) + bytes.Count(all[span[1]:], []byte{7}); kept != len(all)-(span[1]-span[0]) {
			t.Errorf("%v: only %d bytes outside it are kept", span, kept)
		}
	}
}
