package opengl

import (
	"os"
	"strings"
	"testing"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// windowless stands in for a window system, with a context from EGL.
type windowless struct{ context }

func (w *windowless) Attach() error {
	count, err := Count()
	if err == nil {
		w.context, err = openContext(count-1, false)
	}
	return err
}

func (*windowless) Function(name string) unsafe.Pointer { return procAddress(name) }

func (w *windowless) Detach() {
	w.Close()
	w.context = nil
}

func TestWindowsDeviceBelongsToOneGoroutineAndDetachesOnClosing(t *testing.T) {
	var window windowless
	d, err := OpenWindow(&window, false)
	if err != nil {
		t.Fatal(err)
	}
	if name, _ := os.ReadFile(workers.MainName); strings.TrimSpace(string(name)) == "myriad-compute" {
		t.Error("the process has kept the workers' name")
	}
	other := make(chan error)
	go func() { other <- d.Enter() }()
	if own, other := d.Enter(), <-other; own != nil || other == nil {
		t.Errorf("its own goroutine got %v, and another %v", own, other)
	}
	if d.Close(); window.context != nil {
		t.Error("the window is still attached")
	}
}
