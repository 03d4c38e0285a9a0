package memory

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestTheLeastLimitHolds(t *testing.T) {
	const machine = "MemTotal:    8000 kB\nMemFree: 1 kB\nSwapTotal:  1000 kB\n"
	for want, files := range map[int]map[string]string{
		math.MaxInt: {},
		9000 << 10: {
			"proc/meminfo": machine, "proc/self/limits": "Max data size  unlimited  unlimited  bytes\nMax stack size 5 5 bytes",
			"proc/self/cgroup": "4:memory:/\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "9223372036854771712\n",
		},
		5000: {"proc/meminfo": machine, "proc/self/limits": "Max address space  5000  unlimited  bytes\n"},
		7000 + 1000<<10: {
			"proc/meminfo": machine, "proc/self/cgroup": "0::/job/step\n",
			"sys/fs/cgroup/job/step/memory.max": "max\n", "sys/fs/cgroup/job/memory.max": "7000\n",
		},
		6000: {"proc/self/cgroup": "5:cpu:/x\n4:memory:/unseen\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "6000\n"},
	} {
		root := fstest.MapFS{}
		for name, text := range files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := limitIn(root); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
