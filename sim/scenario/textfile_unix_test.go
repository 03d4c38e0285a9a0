//go:build unix

package scenario

import (
	"os"
	"syscall"
	"testing"
)

func TestPipeAndDeviceAreRefusedWithoutWaiting(t *testing.T) {
	inFolder(t, nil)
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"pipe", os.DevNull} {
		_, err := Load(name)
		wantFaults(t, err, name+": is a device, pipe or socket")
	}
	wantRefused(t, edited(t, "size = [200, 120]", "file = 'pipe'"), `s.toml:4: map.file = 'pipe': "pipe": is a device, pipe or socket`)
}
