// Package memory finds how much of it this process could ever have.
package memory

import (
	"io/fs"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"sync"
)

// Limit returns the least of the machine's memory with its swap, and of what a container, a batch job or
// ulimit allows, in bytes. Where Linux does not say, it is math.MaxInt.
var Limit = sync.OnceValue(func() int { return limitIn(os.DirFS("/")) })

func limitIn(root fs.FS) int {
	read := func(name string) string {
		text, _ := fs.ReadFile(root, name) // one that is missing sets no limit
		return string(text)
	}
	limit, machine := math.MaxInt, read("proc/meminfo")
	lower := func(bytes, more int) {
		if bytes > 0 && bytes < limit-more {
			limit = bytes + more
		}
	}
	swap := numberAfter(machine, "SwapTotal:") << 10
	lower(numberAfter(machine, "MemTotal:")<<10, swap)
	for _, label := range []string{"Max data size", "Max address space"} {
		lower(numberAfter(read("proc/self/limits"), label), 0)
	}
	for line := range strings.Lines(read("proc/self/cgroup")) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(rest, ":")
		file := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller]
		for more := file != "" && path.IsAbs(group); more; group = path.Dir(group) {
			lower(numberAfter(read(path.Join("sys/fs/cgroup", controller, group, file)), ""), swap)
			more = group != "/"
		}
	}
	return limit
}

// numberAfter returns 0 if the label is missing, or is followed by a word such as "unlimited".
func numberAfter(text, label string) int {
	_, rest, _ := strings.Cut(text, label)
	for word := range strings.FieldsSeq(rest) {
		if number, err := strconv.Atoi(word); err == nil {
			return number
		}
		break
	}
	return 0
}
