package pass

import "github.com/myriad-sim/myriad/gpu"

// Zeroed adds a buffer of zeros to a set.
func Zeroed(set *gpu.Set, name string, size int) *gpu.Buffer {
	b := set.Buffer(name, size)
	b.Fill(0)
	return b
}

// Renew gives a set's table new contents, of any size. Its passes stay bound to it, and the set keeps any failure.
func Renew(set *gpu.Set, name string, data []byte) {
	table := set.Buffers[name]
	if len(data) <= table.Size() {
		table.Fill(0)
		table.Write(0, data)
		return
	}
	larger := set.Table(name, data)
	set.Buffers[name] = table
	table.Swap(larger)
	larger.Close()
}

// Lend gives a buffer more names, for passes that use its memory at times in the tick when nothing else does.
func Lend(set *gpu.Set, buffer string, names ...string) *gpu.Buffer {
	for _, name := range names {
		set.Buffers[name] = set.Buffers[buffer]
	}
	return set.Buffers[buffer]
}
