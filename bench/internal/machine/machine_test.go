package machine

import (
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/myriad-sim/myriad/bench/report"
)

func TestAMachineIsNamedFromWhatLinuxSays(t *testing.T) {
	got := Describe(fstest.MapFS{
		"etc/os-release":            {Data: []byte("NAME=x\nPRETTY_NAME=\"Some Linux 1\"\n")},
		"proc/cpuinfo":              {Data: []byte("model\t\t: 85\nmodel name\t: Chip: the 2nd\n")},
		"proc/meminfo":              {Data: []byte("MemTotal:        2048 kB\n")},
		"proc/sys/kernel/osrelease": {Data: []byte("6.1\n")},
	})
	if want := (report.Machine{OS: "Some Linux 1", Kernel: "6.1", CPU: "Chip: the 2nd", Cores: runtime.NumCPU(), Memory: 2 << 20}); got != want {
		t.Errorf("got %+v", got)
	}
	if bare := Describe(fstest.MapFS{}); bare.OS != runtime.GOOS || bare.CPU != runtime.GOARCH {
		t.Errorf("with no files: %+v", bare)
	}
}
